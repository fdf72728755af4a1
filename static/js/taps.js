// Turns buttons and forms with `data-tap` into queued taps, and shows how each one ended.

import { editedNames, edits, expect, same, settle } from "./fields.js";
import { $, $$, announce, lasting, listen, make, on, say } from "./page.js";
import { showPanels } from "./panels.js";
import { answerPrompt, ask } from "./prompts.js";
import { enqueue, waiting } from "./queue.js";
import { offerAgain, showRefusal } from "./refusals.js";
import { toast, toastOnNextPage } from "./toasts.js";

// By key: the element that each tap of this page came from.
const origins = new Map();
const words = (element) => element?.textContent.replace(/\s+/g, " ").trim();
const labelOf = (element) => element?.dataset.label ?? element?.ariaLabel ?? words(element);

function tap(origin, url, pairs, label) {
  const asked = origin.closest("#prompt > form") ? answerPrompt() : null;
  const rolling = lasting.get("rolling") === "app" && !asked;
  // An answer keeps its question's key, so that answering in two tabs still applies once.
  const { key } = enqueue(url, rolling ? [...pairs, ["dice", "app"]] : pairs, label, asked?.key);
  origins.set(key, { origin, typed: origin.elements && [...new FormData(origin)] });
  origin.setAttribute("aria-busy", "true");
}

function release(key) {
  const source = origins.get(key) ?? {};
  origins.delete(key);
  source.origin?.removeAttribute("aria-busy");
  return source;
}

// While this tab slept, another may have sent its taps.
window.addEventListener("storage", () => {
  const keys = waiting().map(({ key }) => key);
  for (const key of origins.keys()) if (!keys.includes(key)) release(key);
});

on("click", "button[data-tap]", (button, event) => {
  event.preventDefault();
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
  const pairs = [...new URLSearchParams(button.dataset.values)];
  tap(button, button.dataset.tap, pairs, labelOf(button));
  if (!button.closest("[data-stay], .toast")) button.closest("dialog")?.close();
});

on("submit", "form[data-tap]", (form, event) => {
  event.preventDefault();
  const { submitter } = event;
  const dialog = form.closest("dialog");
  const isEdit = form.matches("[data-edit]");
  // A second press while the first is on its way is impatience, not a second wish.
  if (form.ariaBusy && !isEdit && !form.matches("[data-close-at-once]")) return;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const pairs = isEdit ? edits(form) : [...new FormData(form)];
  if (isEdit && !pairs.length) return form.closest("[data-stay]") || form.ariaBusy || dialog?.close();
  if (submitter?.name) pairs.push([submitter.name, submitter.value]);
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const texts = $$("input[type=text], input:not([type]), textarea", form);
  const typed = texts.filter((f) => f.value !== f.defaultValue).map((f) => f.value);
  const label = [submitter?.dataset.label ?? form.dataset.label ?? labelOf(submitter), ...typed];
  clearProblem(form);
  tap(form, url, pairs, label.filter(Boolean).join(" · "));
  if (form.matches("[data-close-at-once]")) {
    dialog?.close();
    form.reset();
  }
});

on("change", "form[data-autosave]", (form) => form.requestSubmit());

// Typing that was never left would be lost with the page.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) document.activeElement?.closest("form[data-autosave]")?.requestSubmit();
});

listen("answered", ({ tap: sent, outcome, reply, askedAt }) => {
  const { origin, typed } = release(sent.key);
  const form = origin?.elements && origin.isConnected ? origin : null;
  const message = reply && $("[data-message]", reply);
  if (outcome === "shut-out") return announce("shut-out", sent);
  if (outcome === "saved" || outcome === "ask") {
    if (form) finish(form, sent, typed);
    if (outcome === "ask") ask(sent, $("[data-prompt]", reply).innerHTML);
    else if (message && reply.dataset.goesTo) toastOnNextPage(message);
    else if (message) toast([...message.children]);
  } else if (outcome !== "discarded") {
    refuse(sent, form, reply, message);
  } else if (form) markFields(form, sent, null);
  // Signing out leaves by itself, once the offline copy is gone.
  if (document.body.dataset.leaving) return;
  if (reply?.dataset.goesTo) {
    document.body.dataset.leaving = "yes";
    location.assign(reply.dataset.goesTo);
  } else if (reply?.dataset.revision) showPanels(reply, askedAt);
});

function finish(form, sent, typed) {
  if (form.matches("[data-close-at-once]")) return;
  const untouched = same(typed, [...new FormData(form)]);
  if (form.matches("[data-edit]")) settle(form, sent.pairs);
  else if (untouched) form.reset();
  if (untouched && !form.closest("[data-stay]")) form.closest("dialog")?.close();
}

function refuse(sent, form, reply, message) {
  const inView = form?.checkVisibility?.() ?? form?.offsetParent;
  if (inView && !document.hidden && !form.matches("[data-close-at-once]") && message) {
    const problem = make("div", { className: "problem", role: "alert" }, ...message.children);
    problem.dataset.guest = "";
    form.append(problem);
    problem.scrollIntoView({ block: "nearest" });
    offerAgain(problem, sent, (pairs) => tap(form, sent.url, pairs, sent.label));
  } else showRefusal(sent, message?.innerHTML ?? "");
  if (form) markFields(form, sent, reply);
}

function markFields(form, sent, reply) {
  for (const name of editedNames(sent.pairs)) expect(form, name, null);
  if (!reply) return;
  const bad = $$("[data-bad-field]", reply).map((mark) => mark.dataset.badField);
  for (const field of form.elements) if (bad.includes(field.name)) field.ariaInvalid = "true";
  for (const moved of $$("[data-moved]", reply)) {
    expect(form, moved.dataset.moved, $$("data", moved).map((data) => data.value));
    // A form that saves by itself has no button for "save again".
    if (form.matches("[data-autosave]")) $(".problem", form)?.append(make("button", {}, say("send")));
  }
}

function clearProblem(form) {
  for (const problem of $$(".problem", form)) problem.remove();
  for (const field of form.elements) field.removeAttribute("aria-invalid");
}
