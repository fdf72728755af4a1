// Dialogs that are on the page (`data-open`) or fetched (`data-dialog`).

import { morphChildren } from "./morph.js";
import { $, $$, announce, listen, on, say } from "./page.js";
import { request } from "./requests.js";
import { clearPassing, followDialogs, note, toast } from "./toasts.js";

const fetched = $("#dialog");
let asked = 0;
let followed = 0;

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

export async function openDialog(url) {
  const mine = ++asked;
  const { status, outcome, content, reply } = await request("GET", url);
  if (mine !== asked) return;
  if (outcome === "shut-out") announce("shut-out");
  else if (status === 200) {
    for (const other of $$("dialog[open]:not(#dialog, #prompt)")) other.close();
    fetched.dataset.url = url;
    fill(fetched, content);
  } else if (reply) toast($("[data-message]", reply).children, { kind: "refused" });
  else note(say("noConnection"), { kind: "refused" });
}

// A fetched dialog that contains `data-live` follows the campaign as panels do.
listen("revision", async () => {
  if (!fetched.open || !$("[data-live]", fetched)) return;
  const mine = asked;
  const turn = ++followed;
  const { status, content } = await request("GET", fetched.dataset.url);
  if (status !== 200 || mine !== asked || turn !== followed || !fetched.open) return;
  morphChildren(fetched, content);
  htmx.process(fetched);
});

// The last task's Undo would seem to belong to the new dialog, and move its buttons as it fades.
on("click", "[data-dialog], [data-open]", (button) => button.closest("dialog") || clearPassing());
on("click", "[data-dialog]", (button, event) => {
  event.preventDefault();
  openDialog(button.dataset.dialog);
});
on("click", "[data-open]", (button) => show(document.getElementById(button.dataset.open)));
on("click", "[data-close]", (button) => button.closest("dialog").close());

// A press on the backdrop closes, unless that would lose something typed.
on("pointerdown", "dialog[open]", (dialog, { target, clientX: x, clientY: y }) => {
  const box = dialog.getBoundingClientRect();
  const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
  const texts = $$("input:not([type]), input[type=text], textarea", dialog);
  const typed = texts.some((field) => field.value !== field.defaultValue);
  if (target === dialog && outside && !typed) {
    dialog.addEventListener("click", () => dialog.close(), { once: true });
  }
});
document.addEventListener("close", followDialogs, true);
