// Turns buttons and forms with `data-tap` into queued taps, and shows how each one ended.

import { ask } from "./dialogs.js";
import { editedNames, edits, expect, same, settle } from "./fields.js";
import { $, $$, announce, lasting, listen, make, on, say } from "./page.js";
import { showPanels } from "./panels.js";
import { enqueue } from "./queue.js";
import { toast, toastOnNextPage } from "./toasts.js";

// By key: the element that each tap of this page came from.
const origins = new Map();
const words = (element) => element?.textContent.replace(/\s+/g, " ").trim();
const labelOf = (element) => element?.dataset.label ?? element?.ariaLabel ?? words(element);

function tap(origin, url, pairs, label) {
  const rolling = lasting.get("rolling") === "app" && !origin.closest("#prompt");
  const { key } = enqueue(url, rolling ? [...pairs, ["dice", "app"]] : pairs, label);
  origins.set(key, { origin, typed: origin.elements && [...new FormData(origin)] });
  origin.setAttribute("aria-busy", "true");
}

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

listen("answered", ({ tap: sent, outcome, reply }) => {
  const { origin, typed } = origins.get(sent.key) ?? {};
  origins.delete(sent.key);
  origin?.removeAttribute("aria-busy");
  const form = origin?.elements && origin.isConnected ? origin : null;
  const message = reply && $("[data-message]", reply);
  if (outcome === "shut-out") return announce("shut-out");
  if (outcome === "saved" || outcome === "ask") {
    if (form) finish(form, sent, typed);
    if (outcome === "ask") ask(fragmentOf($("[data-prompt]", reply)));
    else if (message && reply.dataset.goesTo) toastOnNextPage(message);
    else if (message) toast([...message.children]);
  } else if (outcome !== "discarded") {
    refuse(sent, form, reply, message);
  }
  if (reply?.dataset.goesTo) {
    document.body.dataset.leaving = "yes";
    location.assign(reply.dataset.goesTo);
  } else if (reply?.dataset.revision) showPanels(reply);
});

function fragmentOf(element) {
  const fragment = new DocumentFragment();
  fragment.append(...element.childNodes);
  return fragment;
}

function finish(form, sent, typed) {
  if (form.matches("[data-close-at-once]")) return;
  const untouched = same(typed, [...new FormData(form)]);
  if (form.matches("[data-edit]")) settle(form, sent.pairs);
  else if (untouched) form.reset();
  if (untouched && !form.closest("[data-stay]")) form.closest("dialog")?.close();
}

function refuse(sent, form, reply, message) {
  const parts = message ? [...message.children] : [];
  const inForm = form?.offsetParent && !form.matches("[data-close-at-once]") && message;
  let shown;
  if (inForm) {
    shown = make("div", { className: "problem", role: "alert" }, ...parts);
    shown.dataset.guest = "";
    form.append(shown);
    shown.scrollIntoView({ block: "nearest" });
  } else {
    const heading = make("p", { className: "what" }, say("notSaved", { action: sent.label }));
    shown = toast([heading, ...parts], { stays: true, kind: "refused" });
  }
  if (form) markFields(form, sent, reply);
  for (const offer of $$("[data-again]", shown)) {
    offer.onclick = () => {
      const pairs = [...sent.pairs, ...new URLSearchParams(offer.dataset.again)];
      tap(inForm ? form : offer, sent.url, pairs, sent.label);
      shown.remove();
    };
  }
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
