// When a grant ends, by signing out or by the GM's hand, this browser forgets what it kept for it.

import { dropCopies, dropGoneSheets, grantsWithCopies } from "./copies.js";
import { grant, inCampaign, lasting, leave, listen, make, say } from "./page.js";
import { waiting } from "./queue.js";
import { lostNotes } from "./refusals.js";
import { toastOnNextPage } from "./toasts.js";

const isSignOut = (tap) => tap.url === inCampaign("device/sign-out/");
let ended = false;

function forget(grantId) {
  for (const key of lasting.keys()) if (key.includes(`:${grantId}`)) lasting.remove(key);
  return dropCopies(grantId);
}

async function end(taps) {
  if (ended) return;
  ended = true;
  document.body.dataset.leaving = "yes";
  const lost = taps.filter((tap) => !isSignOut(tap));
  if (lost.length) {
    const action = lost.map((tap) => tap.label).join(", ");
    const text = make("p", { className: "said" }, say("notSaved", { action }));
    toastOnNextPage(make("div", {}, text, lostNotes(lost)), { stays: true, kind: "refused" });
  }
  await forget(grant);
  leave(taps.some(isSignOut) && "/");
}

window.addEventListener("pageshow", (event) => event.persisted && ended && leave());

listen("shut-out", (refused) => end([refused ?? [], waiting()].flat()));
listen("answered", ({ tap, outcome }) => outcome === "saved" && isSignOut(tap) && end([tap, ...waiting()]));

// A grant may have ended while none of its pages was open. This page's own learns so by its stream.
window.addEventListener("load", async () => {
  for (const kept of await grantsWithCopies()) {
    if (!(await dropGoneSheets(kept)) && kept.grant !== grant) forget(kept.grant);
  }
});
