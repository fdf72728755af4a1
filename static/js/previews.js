// A form with an `output[data-preview]` shows what it would do, as the server works it out.

import { $, $$, listen, on } from "./page.js";
import { request } from "./requests.js";

const PAUSE = 150;
const timers = new WeakMap();

function schedule(form) {
  const output = $("[data-preview]", form);
  if (!output) return;
  clearTimeout(timers.get(form));
  const timer = setTimeout(async () => {
    const url = output.dataset.preview || form.getAttribute("action");
    const options = { pairs: [...new FormData(form)], headers: { "Haversack-Preview": "1" } };
    const { status, content } = await request("POST", url, options);
    if (timers.get(form) === timer) output.replaceChildren(status === 200 ? content : "");
  }, PAUSE);
  timers.set(form, timer);
}

on("input", "form", schedule);
on("reset", "form", (form) => {
  clearTimeout(timers.get(form));
  timers.delete(form);
  $("[data-preview]", form)?.replaceChildren();
});
listen("dialog", (dialog) => $$("form:has([data-at-once])", dialog).forEach(schedule));
