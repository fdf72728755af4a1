// Says whether everything is saved, and what is still on its way.

import { $, listen, make, say } from "./page.js";
import { waiting } from "./queue.js";

const badge = $("#sync-state");
const list = make("ul", { className: "waiting" });
let online = navigator.onLine;
let refused = false;

function show() {
  const taps = waiting();
  const idle = refused ? "refused" : online ? "saved" : "offline";
  const text = taps.length ? (online ? "pending" : "offlinePending") : idle;
  badge.dataset.state = taps.length ? "pending" : idle;
  badge.textContent = say(text, { count: taps.length });
  list.replaceChildren(...taps.map((tap) => make("li", {}, say("waiting", { action: tap.label }))));
}

if (badge) {
  $("#toasts").prepend(list);
  listen("queued", show);
  listen("answered", ({ outcome }) => {
    refused = !["saved", "ask", "discarded"].includes(outcome);
    show();
  });
  listen("connection", (up) => {
    online = up;
    show();
  });
  window.addEventListener("storage", show);
  show();
}
