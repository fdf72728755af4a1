// Keeps the page's panels at the campaign's latest revision. They arrive out of band.

import { $, announce, leave, on } from "./page.js";
import { answerOf, shownPanels } from "./requests.js";

const refresher = $("#refresher");
// The revision that was shown when the refresher's request left.
let refreshedAt = 0;

export const revision = () => Number(document.body.dataset.revision);

// Whether to show a reply's panels: replies may overtake each other.
function accept(fresh, askedAt) {
  if (!fresh || fresh < revision()) return false;
  if (fresh > revision()) {
    // The server left out what was shown then, and another reply has changed that since.
    if (askedAt !== revision()) queueMicrotask(refresh);
    queueMicrotask(() => announce("revision", fresh));
  }
  document.body.dataset.revision = fresh;
  return true;
}

export function showPanels({ html, revision: fresh, askedAt }) {
  if (accept(fresh, askedAt)) htmx.swap(refresher, html, { swapStyle: "none" });
}

// Resolves with whether the server answered. A hotspot's login page names no revision.
export function refresh() {
  htmx.trigger(refresher, "refresh");
  return new Promise((resolve) => {
    const done = ({ detail }) => {
      const { revision: fresh, outcome, status } = answerOf(detail.xhr);
      resolve(Boolean(fresh || outcome) && status < 500);
    };
    refresher.addEventListener("htmx:afterRequest", done, { once: true });
  });
}

on("htmx:configRequest", "#refresher", (_, { detail }) => {
  refreshedAt = revision();
  Object.assign(detail.headers, shownPanels());
});

on("htmx:beforeSwap", "#refresher", (_, { detail }) => {
  const { outcome, revision: fresh } = answerOf(detail.xhr);
  if (outcome === "shut-out") announce("shut-out");
  else if (outcome === "refused" && !document.body.dataset.leaving) leave();
  detail.shouldSwap &&= accept(fresh, refreshedAt);
});

on("focusout", "[data-panel='']", () => setTimeout(() => $("[data-panel='']") && refresh(), 200));
