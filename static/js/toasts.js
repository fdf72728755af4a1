// Messages: what a tap did, or why it did not.

import { $, $$, here, make, on, parse, passing, say } from "./page.js";

const LINGER = 12_000;
const MOMENT = 3000;
const GLANCE = 4000;
const toasts = $("#toasts");
const home = toasts.parentElement;
toasts.dataset.guest = "";
let leftHomeAt = 0;
let saidAt = 0;
let lastMoment = 0;

// A modal dialog makes the rest of the page inert, so the toasts go where the reader is.
export function followDialogs() {
  const top = $("#prompt[open]") ?? $("#dialog[open]") ?? $("dialog[open]");
  const place = top ? ($(".dialog-head", top) ?? top) : home;
  if (toasts.parentElement === place) return;
  if (toasts.parentElement === home) leftHomeAt = Date.now();
  else $(".refused:not([data-stays])", toasts)?.remove();
  // What was said before has nothing to do with a new dialog, and waits until that closes.
  for (const old of $$(".toast", toasts)) old.hidden = Boolean(top);
  place.append(toasts);
}

// It takes the screen but not the focus, so typing goes on beneath it. A tap ends it early.
export function showMoment(within) {
  const templates = $$("[data-moment]", within);
  for (const each of templates) each.remove();
  const template = templates.sort((a, b) => b.dataset.moment - a.dataset.moment)[0];
  // One's own arrives with the tap's reply and may come with the news too.
  if (!template || Number(template.dataset.moment) <= lastMoment) return;
  lastMoment = Number(template.dataset.moment);
  $(".moment")?.remove();
  const moment = template.content.firstElementChild;
  moment.dataset.guest = "";
  moment.popover = "manual";
  moment.onmousedown = (event) => event.preventDefault();
  moment.onclick = () => moment.remove();
  // Outside a modal dialog it would be inert, and let the tap through to a hidden control.
  toasts.after(moment);
  moment.showPopover?.();
  setTimeout(moment.onclick, MOMENT);
}

// Back may bring the page to life again, long after.
window.addEventListener("pagehide", clearPassing);

// Before htmx empties a dialog, which would disarm their buttons.
export function leaveDialog() {
  clearPassing();
  home.append(toasts);
}

export function clearPassing() {
  for (const old of $$(".toast:not([data-stays])", toasts)) old.remove();
}

// It waits while it is read. A phone's last touch hovers on, though nobody points.
function linger(element, time = LINGER) {
  const read = matchMedia("(hover: hover)").matches ? ":hover, :focus-within" : ":focus-within";
  const waits = () => element.matches(`${read}, .unfolded, [hidden]`);
  setTimeout(() => (waits() ? linger(element) : element.remove()), time);
}

// For newer news, once there has been time for a glance. Returns how long that is yet.
export function giveWay() {
  // One that offers something to do keeps its time.
  const own = $(".toast:not([data-stays], :has([type=button]:not(.square)))", home);
  const time = own ? Math.max(saidAt + GLANCE - Date.now(), 0) : 0;
  if (own) linger(own, time);
  return time;
}

// One that stays must be dismissed; any other gives way to the next. Only the newest shows.
// `made` is the time of the tap that it answers: a dialog opened since has nothing to do with it.
export function toast(content, { stays = false, kind = "", made = Infinity } = {}) {
  const close = make("button", { type: "button", className: "plain square", textContent: "×" });
  close.setAttribute("aria-label", say("close"));
  close.dataset.dismiss = "";
  const element = make("div", { className: `toast ${kind}` }, ...content, close);
  clearPassing();
  saidAt = Date.now();
  if (stays) element.dataset.stays = "";
  else linger(element);
  followDialogs();
  element.hidden = toasts.parentElement !== home && made < leftHomeAt;
  $(".said", element)?.setAttribute("tabindex", 0);
  toasts.append(element);
  htmx.process(element);
  showMoment(element);
  return element;
}

export const note = (text, options) => toast([make("p", { className: "said" }, text)], options);

export const toastOnNextPage = (message, options) =>
  passing.set("toast", { html: message.innerHTML, options });

export function unfold(message, open) {
  message.classList.toggle("unfolded", open);
  $("[aria-expanded]", message)?.setAttribute("aria-expanded", open);
}

function foldOthers({ target }) {
  for (const message of $$(".unfolded", toasts)) if (!message.contains(target)) unfold(message, false);
}

on("click", "#toasts :is(.said, [aria-expanded])", ({ parentElement: message }) =>
  unfold(message, !message.matches(".unfolded")),
);
on("focusin", "#toasts .said:focus-visible", (said) => unfold(said.parentElement, true));
document.addEventListener("focusin", foldOthers);
document.addEventListener("click", foldOthers, true);

on("click", "[data-dismiss]", (button) => setTimeout(() => button.closest(".toast")?.remove()));

const carried = passing.get("toast");
passing.remove("toast");
// The player may have gone elsewhere before that page came.
const isMeant = ({ to = here } = {}) =>
  new URL(to, location).pathname === here || performance.getEntriesByType("navigation")[0]?.redirectCount;
if (carried && isMeant(carried.options)) toast([parse(carried.html)], carried.options);
