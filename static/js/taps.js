// The extension "queue": every `hx-post` becomes a queued tap. This shows how each one ended.

import { editedNames, edits, expect, same, settle, typedIn } from "./fields.js";
import { $, $$, announce, lasting, leave, listen, make, on, say } from "./page.js";
import { refresh, showPanels } from "./panels.js";
import { answerPrompt } from "./prompts.js";
import { enqueue, find, isFromElsewhere } from "./queue.js";
import { offerAgain, showRefusal } from "./refusals.js";
import { clearPassing, toast, toastOnNextPage } from "./toasts.js";

const SAVES_ITSELF = "form[hx-trigger^=change]";
const DOUBLE_TAP = 1000;
// By key: each waiting tap of this page, the element that it came from, and what that showed.
const origins = new Map();
const from = (element) => [...origins.values()].filter(({ origin }) => element.contains(origin));
const words = (element) => element?.textContent.replace(/\s+/g, " ").trim();
const labelOf = (element) => element?.dataset.label ?? element?.ariaLabel ?? words(element);

function tap(origin, wish) {
  const asked = origin.closest("#prompt form") && answerPrompt();
  const always = lasting.get("rolling") === "app" && !asked;
  const dice = always ? Object.entries({ dice: "app", chips: "ask" }) : [];
  // An answer keeps its question's key, so that answering in two tabs still applies once.
  const { key, label, notes } = asked ?? { ...wish, key: undefined };
  const sent = enqueue({ url: wish.url, pairs: [...wish.pairs, ...dice], key, label, notes });
  origins.set(sent.key, { sent, wish, origin, typed: origin.elements && [...new FormData(origin)] });
  origin.setAttribute("aria-busy", "true");
}

function release(key) {
  const source = origins.get(key) ?? {};
  origins.delete(key);
  if (source.origin && !from(source.origin).length) source.origin.removeAttribute("aria-busy");
  return source;
}

// While this page slept, another may have sent its taps.
function catchUp() {
  for (const { sent, origin, typed } of origins.values()) {
    if (find(sent.key)) continue;
    release(sent.key);
    if (typed && origin.isConnected) finish(origin, sent, typed);
  }
}
window.addEventListener("storage", catchUp);
window.addEventListener("pageshow", catchUp);

// A dialog that is closed while its tap waits opens empty the next time.
function letGo({ target: dialog }) {
  if (dialog.open) return;
  for (const form of $$("form:not([data-edit])", dialog)) clearProblem(form);
  for (const form of $$("[data-close-at-once]", dialog)) resetChoices(form);
  for (const { sent, origin, typed } of from(dialog)) {
    if (!typed || origin.matches("[data-edit]")) continue;
    release(sent.key);
    if (same(typed, [...new FormData(origin)])) origin.reset();
  }
}
document.addEventListener("close", letGo, true);

// They were for this once, and would be overlooked the next time. What was typed stays.
function resetChoices(form) {
  const typed = typedIn(form).map((field) => [field, field.value]);
  form.reset();
  for (const [field, value] of typed) field.value = value;
  if (typed.length) htmx.trigger(form, "input");
}

on("input", "form", (form) => {
  for (const source of from(form)) source.wish = null;
});

// The same again, with nothing typed since, is impatience. Only a form that stays and had nothing
// typed into it is a mere button, which counts each press that is no double tap.
function isImpatience(form, url, pairs) {
  const { wish, sent } = from(form).findLast(({ origin }) => origin === form) ?? {};
  if (!wish || !same([wish.url, wish.pairs], [url, pairs])) return false;
  const stays = !form.closest("dialog") || form.closest("[data-stay]");
  return !stays || typedIn(form).length > 0 || Date.now() - sent.confirmed < DOUBLE_TAP;
}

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
  tap(button, { url, pairs, label: labelOf(button), notes: [] });
  if (!button.closest("[data-stay], .toast")) button.closest("dialog")?.close();
}

function submit(form, url, values, submitter) {
  const dialog = form.closest("dialog");
  const isEdit = form.matches("[data-edit]");
  if (!isEdit && !form.matches("[data-close-at-once]") && isImpatience(form, url, values)) return;
  const pairs = isEdit ? edits(form) : values;
  if (isEdit && submitter?.name) pairs.push([submitter.name, submitter.value]);
  if (isEdit && !pairs.length) return form.closest("[data-stay]") || form.ariaBusy || dialog?.close();
  // The form is the new tap's now: an earlier one's refusal must not vanish with it.
  for (const { sent, origin } of from(form)) if (!isEdit && origin === form) release(sent.key);
  const typed = (tag) => typedIn(form).filter((f) => f.matches(tag)).map((f) => f.value);
  const name = submitter?.dataset.label ?? form.dataset.label ?? labelOf(submitter);
  const label = [name, ...typed("input")].filter(Boolean).join(" · ");
  clearProblem(form);
  // Notes may be long or private, so they are no part of the label.
  tap(form, { url, pairs, label, notes: typed("textarea") });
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
    if (message && goesTo) toastOnNextPage(message, { to: goesTo });
    // Another page's success would seem to be this one's. Only its dice are still awaited.
    else if (message && (!isFromElsewhere(sent) || $(".die", message))) {
      toast([...message.children], { made: sent.made });
    }
  } else if (outcome !== "discarded") {
    refuse(sent, form, reply, message);
  } else if (form) markFields(form, sent, null);
  // Signing out leaves by itself, once the offline copy is gone.
  if (document.body.dataset.leaving) return;
  if (goesTo) leave(goesTo);
  else if (answer.revision) showPanels(answer);
  // The server could not draw the panels.
  else if (outcome === "saved") refresh();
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
    // One message at a time.
    clearPassing();
    form.append(problem);
    problem.scrollIntoView({ block: "nearest" });
    offerAgain(problem, sent, (pairs) => tap(form, { ...sent, pairs }));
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
