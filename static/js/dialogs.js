// Dialogs that are on the page (`data-open`), and the one that htmx fills (`hx-target="#dialog"`).

import { typedIn } from "./fields.js";
import { $, $$, announce, on, parse, say } from "./page.js";
import { answerOf } from "./requests.js";
import { clearPassing, followDialogs, leaveDialog, note, toast } from "./toasts.js";

const OPENER = "[hx-target='#dialog']:not([hidden])";
const FOLLOWER = "[hx-target='#dialog'][hidden]";
const fetched = $("#dialog");
let newest = null;

export function show(dialog) {
  dialog.setAttribute("aria-label", $("h2", dialog)?.textContent ?? "");
  if (!dialog.open) dialog.showModal();
  ($("[autofocus]", dialog) ?? $("[data-close]", dialog))?.focus();
  followDialogs();
  announce("dialog", dialog);
}

export function fill(dialog, content) {
  dialog.replaceChildren(content);
  htmx.process(dialog);
  show(dialog);
  dialog.scrollTop = 0;
}

on("htmx:beforeRequest", OPENER, (_, { detail }) => {
  newest = detail.xhr;
  // Not htmx's event: it does not arrive from a button that an update has removed meanwhile.
  newest.addEventListener("loadend", () => detail.xhr === newest && report(newest));
});
on("htmx:beforeRequest", FOLLOWER, (_, event) => fetched.open || event.preventDefault());

function report(xhr) {
  const { outcome, revision, status } = answerOf(xhr);
  const message = outcome && $("[data-message]", parse(xhr.responseText));
  if (outcome === "shut-out") announce("shut-out");
  else if (message) toast(message.children, { kind: "refused" });
  else if (status !== 200 || !revision) note(say("noConnection"), { kind: "refused" });
}

fetched.addEventListener("htmx:beforeSwap", ({ detail, target }) => {
  if (target !== fetched) return;
  const { xhr, requestConfig } = detail;
  const follows = requestConfig.elt.matches(FOLLOWER) && requestConfig.elt.isConnected;
  detail.shouldSwap &&= Boolean(answerOf(xhr).revision) && (follows || xhr === newest);
  if (detail.shouldSwap && !follows) leaveDialog();
});

fetched.addEventListener("htmx:afterSwap", ({ detail, target }) => {
  if (target !== fetched || detail.xhr !== newest) return;
  for (const other of $$("dialog[open]:not(#dialog, #prompt)")) other.close();
  show(fetched);
  fetched.scrollTop = 0;
});

// The last task's Undo would seem to belong to the new dialog, and move its buttons as it fades.
on("htmx:trigger", OPENER, (button) => button.closest("dialog") || clearPassing());
on("click", "[data-open]", (button) => button.closest("dialog") || clearPassing());
on("click", "[data-open]", (button) => show(document.getElementById(button.dataset.open)));
on("click", "[data-close]", (button) => button.closest("dialog").close());

function isOnBackdrop({ target, clientX: x, clientY: y }) {
  if (!target.matches("dialog")) return false;
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

// A press that begins and ends on the backdrop closes, unless that would lose something typed.
let beganOnBackdrop = false;
on("pointerdown", "dialog", (_, event) => (beganOnBackdrop = isOnBackdrop(event)));
on("click", "dialog", (dialog, event) => {
  if (beganOnBackdrop && isOnBackdrop(event) && !typedIn(dialog).length) dialog.close();
});
document.addEventListener("close", followDialogs, true);
