// The extension "queue": every `hx-post` becomes a queued tap. This shows how each one ended.

import { editedNames, edits, expect, same, settle } from "./fields.js";
import { $, $$, announce, lasting, listen, make, on, say } from "./page.js";
import { showPanels } from "./panels.js";
import { answerPrompt, ask } from "./prompts.js";
import { enqueue, waiting } from "./queue.js";
import { offerAgain, showRefusal } from "./refusals.js";
import { toast, toastOnNextPage } from "./toasts.js";

const SAVES_ITSELF = "form[hx-trigger^=change]";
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

htmx.defineExtension("queue", {
  onEvent(name, { detail }) {
    if (name !== "htmx:configRequest" || detail.verb !== "post") return true;
    const { elt, path, formData, triggeringEvent } = detail;
    if (elt.matches("form")) submit(elt, path, [...formData], triggeringEvent?.submitter);
    else press(elt, path, [...formData]);
    // htmx sends nothing itself: it would neither keep the order nor try again.
    return false;
  },
});

function press(button, url, pairs) {
  tap(button, url, pairs, labelOf(button));
  if (!button.closest("[data-stay], .toast")) button.closest("dialog")?.close();
}

function submit(form, url, values, submitter) {
  const dialog = form.closest("dialog");
  const isEdit = form.matches("[data-edit]");
  // A second press while the first is on its way is impatience, not a second wish.
  if (form.ariaBusy && !isEdit && !form.matches("[data-close-at-once]")) return;
  const pairs = isEdit ? edits(form) : values;
  if (isEdit && !pairs.length) return form.closest("[data-stay]") || form.ariaBusy || dialog?.close();
  if (isEdit && submitter?.name) pairs.push([submitter.name, submitter.value]);
  const texts = $$("input[type=text], input:not([type]), textarea", form);
  const typed = texts.filter((f) => f.value !== f.defaultValue).map((f) => f.value);
  const label = [submitter?.dataset.label ?? form.dataset.label ?? labelOf(submitter), ...typed];
  clearProblem(form);
  tap(form, url, pairs, label.filter(Boolean).join(" · "));
  if (form.matches("[data-close-at-once]")) {
    dialog?.close();
    form.reset();
  }
}

// A preview is of what was typed, so it goes when that does.
on("reset", "form", (form) => {
  for (const preview of $$("output[hx-get]", form)) {
    htmx.trigger(preview, "htmx:abort");
    preview.replaceChildren();
  }
});

// Typing that was never left would be lost with the page.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) document.activeElement?.closest(SAVES_ITSELF)?.requestSubmit();
});

listen("answered", (answer) => {
  const { tap: sent, outcome, reply, goesTo } = answer;
  const { origin, typed } = release(sent.key);
  const form = origin?.elements && origin.isConnected ? origin : null;
  const message = reply && $("[data-message]", reply);
  if (outcome === "shut-out") return announce("shut-out", sent);
  if (outcome === "saved" || outcome === "ask") {
    if (form) finish(form, sent, typed);
    if (outcome === "ask") ask(sent, $("[data-prompt]", reply).innerHTML);
    else if (message && goesTo) toastOnNextPage(message);
    else if (message) toast([...message.children]);
  } else if (outcome !== "discarded") {
    refuse(sent, form, reply, message);
  } else if (form) markFields(form, sent, null);
  // Signing out leaves by itself, once the offline copy is gone.
  if (document.body.dataset.leaving) return;
  if (goesTo) {
    document.body.dataset.leaving = "yes";
    location.assign(goesTo);
  } else showPanels(answer);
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
    if (form.matches(SAVES_ITSELF)) $(".problem", form)?.append(make("button", {}, say("send")));
  }
}

function clearProblem(form) {
  for (const problem of $$(".problem", form)) problem.remove();
  for (const field of form.elements) field.removeAttribute("aria-invalid");
}
