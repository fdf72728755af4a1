// Says whether everything is saved, and what is still on its way.

import { $, listen, make, say } from "./page.js";
import { waiting } from "./queue.js";
import { unread } from "./refusals.js";

const badge = $("#sync-state");
const list = make("ul", { className: "waiting" });
let online = navigator.onLine && !document.body.dataset.copied;
let refused = false;

function show() {
  const taps = waiting();
  const idle = refused || unread().length ? "refused" : online ? "saved" : "offline";
  const text = taps.length ? (online ? "pending" : "offlinePending") : idle;
  badge.dataset.state = taps.length ? "pending" : idle;
  // Screen readers would read out the same words again.
  const words = say(text, { count: taps.length });
  if (badge.textContent !== words) badge.textContent = words;
  list.replaceChildren(...taps.map((tap) => make("li", {}, say("waiting", { action: tap.label }))));
}

if (badge) {
  $("#toasts").prepend(list);
  listen("queued", show);
  listen("answered", ({ outcome }) => {
    refused = !["saved", "ask", "discarded"].includes(outcome);
    show();
  });
  listen("refusal-read", () => {
    refused = false;
    show();
  });
  listen("connection", (up) => {
    online = up;
    show();
  });
  window.addEventListener("storage", show);
  show();
}
