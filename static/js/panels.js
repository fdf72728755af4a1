// Keeps the page's panels at the campaign's latest revision.

import { morph } from "./morph.js";
import { $, $$, announce, on } from "./page.js";
import { request, shownPanels } from "./requests.js";

export const revision = () => Number(document.body.dataset.revision);

// `askedAt` is the revision that was shown when the request left.
export function showPanels(reply, askedAt) {
  const fresh = Number(reply.dataset.revision);
  if (!(fresh >= revision())) return;
  const moved = fresh > revision();
  // The server left out what was shown then, and another reply has changed that since.
  if (moved && askedAt !== revision()) queueMicrotask(refresh);
  document.body.dataset.revision = fresh;
  for (const panel of $$("[data-panel]", reply)) {
    const old = document.getElementById(panel.id);
    if (!old) continue;
    // Without its fingerprint, a panel that is only partly updated will be sent again.
    if (!morph(old, panel)) old.dataset.panel = "";
    htmx.process(old);
  }
  if (moved) announce("revision", fresh);
}

let running = null;
let again = false;

// Resolves with whether the server answered.
export function refresh() {
  again = Boolean(running);
  running ??= fetchPanels().finally(() => {
    running = null;
    if (again) refresh();
  });
  return running;
}

async function fetchPanels() {
  const askedAt = revision();
  const address = location.pathname + location.search;
  const { status, outcome, reply } = await request("GET", address, { headers: shownPanels() });
  if (outcome === "shut-out") announce("shut-out");
  else if (outcome === "refused" && !document.body.dataset.leaving) location.reload();
  else if (reply && status === 200) showPanels(reply, askedAt);
  // A hotspot's login page is an answer too, but not the server's.
  return Boolean(reply) && status < 500;
}

on("focusout", "[data-panel='']", () => setTimeout(() => $("[data-panel='']") && refresh(), 200));
