// The server's questions for dice. Each is kept until it is answered or visibly put aside.

import { fill } from "./dialogs.js";
import { $, grant, lasting, make, parse, say, stored } from "./page.js";
import { upgraded } from "./released.js";
import { toast } from "./toasts.js";

const dialog = $("#prompt");
const prefix = `prompt:${grant}:`;
// Questions wait their turn, as the taps did that raised them.
const questions = [];
let current = null;

export function ask({ key, label, made }, html) {
  const question = { key, label, made, html };
  lasting.set(prefix + key, question);
  questions.push(question);
  next();
}

function next() {
  if (current || dialog.open || !questions.length) return;
  current = questions.shift();
  fill(dialog, parse(upgraded(current.html)));
}

export function answerPrompt() {
  const question = current;
  current = null;
  if (question) lasting.remove(prefix + question.key);
  return question;
}

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  const unanswered = answerPrompt();
  if (unanswered) {
    const onclick = () => ask(unanswered, unanswered.html);
    const again = make("button", { type: "button", onclick }, say("rollNow"));
    again.dataset.dismiss = "";
    toast([make("p", { className: "said" }, say("notRolled", { action: unanswered.label })), again]);
  }
  next();
});

// Only once the modules that listen for dialogs have loaded.
window.addEventListener("DOMContentLoaded", () => {
  if (grant) questions.push(...stored(prefix).sort((a, b) => a.made - b.made));
  next();
});
