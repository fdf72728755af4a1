// A button that names a state in `at` may be redrawn between the two halves of a double tap.
// The second half still means the state that the first one saw.

import { on } from "../page.js";

const DOUBLE_TAP = 400;
let first = {};

on("htmx:configRequest", "button", (_, { detail: { path, formData, triggeringEvent } }) => {
  if (!formData.has("at")) return;
  // Not every phone counts its clicks.
  const again = triggeringEvent?.detail > 1 || matchMedia("(pointer: coarse)").matches;
  const now = performance.now();
  if (again && path === first.path && now - first.when < DOUBLE_TAP) formData.set("at", first.at);
  else first = { path, at: formData.get("at"), when: now };
});
