// Messages under the thumb: what a tap did, or why it did not.

import { $, $$, make, on, parse, passing, say } from "./page.js";

const LINGER = 12_000;
const toasts = $("#toasts");
const home = toasts.parentElement;
toasts.dataset.guest = "";

// A modal dialog makes the rest of the page inert, so the toasts go where the reader is.
export function followDialogs() {
  const top = $("#prompt[open]") ?? $("#dialog[open]") ?? $("dialog[open]");
  if (top && toasts.parentElement !== top) top.append(toasts);
  else if (!top && toasts.parentElement !== home) home.prepend(toasts);
}

// Before htmx empties a dialog, which would disarm their buttons.
export const leaveDialog = () => home.prepend(toasts);

export function clearPassing() {
  for (const old of $$(".toast:not([data-stays])", toasts)) old.remove();
}

// One that stays must be dismissed; any other gives way to the next.
export function toast(content, { stays = false, kind = "" } = {}) {
  const close = make("button", { type: "button", className: "plain square", textContent: "×" });
  close.setAttribute("aria-label", say("close"));
  close.dataset.dismiss = "";
  const element = make("div", { className: `toast ${kind}` }, ...content, close);
  clearPassing();
  if (stays) element.dataset.stays = "";
  else setTimeout(() => element.matches(":hover, :focus-within") || element.remove(), LINGER);
  toasts.append(element);
  htmx.process(element);
  followDialogs();
  return element;
}

export const note = (text, options) => toast([make("p", { className: "said" }, text)], options);

export const toastOnNextPage = (message, options) =>
  passing.set("toast", { html: message.innerHTML, options });

on("click", "[data-dismiss]", (button) => setTimeout(() => button.closest(".toast")?.remove()));

const carried = passing.get("toast");
passing.remove("toast");
if (carried) toast([parse(carried.html)], carried.options);
