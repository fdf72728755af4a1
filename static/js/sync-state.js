// Says whether everything is saved, and what is still on its way.

import { $, listen, make, say } from "./page.js";
import { ask } from "./prompts.js";
import { discard, waiting } from "./queue.js";
import { unread } from "./refusals.js";
import { clearPassing, unfold } from "./toasts.js";

// A tap that is answered sooner needs no list.
const QUICK = 400;
const REFUSAL = ".toast.refused, .problem:not(dialog:not([open]) *)";
const badge = $("#sync-state");
const button = (onclick, ...text) => make("button", { type: "button", onclick }, ...text);
const list = make("ul");
const more = button(null);
more.setAttribute("aria-expanded", false);
const heldText = make("p");
const rollNow = button(() => ask(waiting()[0]), say("rollNow"));
const drop = button(() => discard(waiting()[0]), say("discard"));
drop.className = "discard";
const said = make("div", { className: "said", tabIndex: 0 }, heldText, list);
const box = make("div", { className: "waiting", hidden: true }, said, rollNow, drop, more);
let online = navigator.onLine && !document.body.dataset.copied;
let refused = false;
let timer = null;

// Screen readers would read out the same words again.
function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

function reveal() {
  // Neither an earlier tap's success nor its refusal must stand for one that waits.
  clearPassing();
  $("#toasts").append(box);
  box.hidden = false;
}

function show() {
  const all = waiting();
  const taps = all.filter((tap) => !tap.question);
  const idle = (refused && $(REFUSAL)) || unread().length ? "refused" : online ? "saved" : "offline";
  // A question that was put aside is not saved either.
  const count = taps.length || (all.length && !$("#prompt[open]") ? 1 : 0);
  const text = count ? (online ? "pending" : "offlinePending") : idle;
  badge.dataset.state = count ? "pending" : idle;
  write(badge, say(text, { count }));

  const held = box.classList.toggle("held", Boolean(all[0]?.question));
  for (const part of [heldText, rollNow, drop]) part.hidden = !held;
  write(heldText, held ? say("held", { action: all[0].label }) : "");
  const lines = taps.map((tap) => say("waiting", { action: tap.label }));
  if (list.textContent !== lines.join("")) list.replaceChildren(...lines.map((l) => make("li", {}, l)));
  more.hidden = taps.length < 2;
  write(more, say("showAll", { count: taps.length }));
  if (count) timer ??= setTimeout(reveal, QUICK);
  else {
    clearTimeout(timer);
    timer = null;
    box.hidden = true;
    unfold(box, false);
  }
}

if (badge) {
  $("#toasts").prepend(box);
  listen("queued", show);
  listen("asked", show);
  document.addEventListener("close", () => setTimeout(show), true);
  new MutationObserver(show).observe($("#toasts"), { childList: true });
  listen("answered", ({ outcome }) => {
    refused = !["saved", "ask", "discarded"].includes(outcome);
    // By then the refusal is on the page.
    queueMicrotask(show);
  });
  listen("connection", (up) => {
    online = up;
    show();
  });
  window.addEventListener("storage", show);
  window.addEventListener("pageshow", show);
  show();
}
