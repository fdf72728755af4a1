// Shows the server's question for dice, which waits at the head of the queue.

import { fill } from "./dialogs.js";
import { $, listen, make, parse, say } from "./page.js";
import { discard, find, insert, isFromElsewhere, waiting } from "./queue.js";
import { clearPassing, toast } from "./toasts.js";

const dialog = $("#prompt");
let current = null;
let putAside = null;

export function ask(tap) {
  current = tap;
  putAside = null;
  // An earlier tap's Undo would seem to belong to the question.
  clearPassing();
  fill(dialog, parse(tap.question));
}

export function answerPrompt() {
  const tap = current;
  current = null;
  return tap;
}

// On another page than its own, the waiting list offers it.
listen("asked", (tap) => current || tap.key === putAside || isFromElsewhere(tap) || ask(tap));

dialog.addEventListener("close", () => {
  const tap = !dialog.open && answerPrompt();
  if (!tap) return;
  putAside = tap.key;
  // The taps behind it may count on the roll, so only the waiting list's button lets them pass.
  // It also stays if real dice were typed for it, which would be lost with it.
  const rolled = tap.pairs.some(([name, value]) => value && /^(die|sum)\./.test(name));
  if (waiting().length > 1 || rolled) return;
  discard(tap);
  const again = make("button", { type: "button", onclick: () => ask(insert(tap)) }, say("rollNow"));
  again.dataset.dismiss = "";
  toast([make("p", { className: "said" }, say("notRolled", { action: tap.label })), again]);
});

// It was discarded, or another tab has answered it.
function closeIfSettled() {
  if (!current || find(current.key)?.question) return;
  current = null;
  dialog.close();
}

listen("answered", closeIfSettled);
window.addEventListener("storage", closeIfSettled);
window.addEventListener("pageshow", closeIfSettled);
