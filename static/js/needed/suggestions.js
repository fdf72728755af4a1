// Shows a field's <datalist> as buttons beneath it.

import { $$, make, on } from "../page.js";

const box = make("span", { className: "suggestions" });
box.dataset.guest = "";
// The field keeps the focus, and the keypad stays.
box.onmousedown = (event) => event.preventDefault();

function choose(field, value) {
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  box.remove();
}

function suggest(field) {
  const typed = field.value.trim().toLowerCase();
  const values = (field.list ? $$("option", field.list) : []).map((option) => option.value);
  const button = (value) =>
    make("button", { type: "button", tabIndex: -1, onclick: () => choose(field, value) }, value);
  box.replaceChildren(...values.filter((value) => value.toLowerCase().includes(typed)).map(button));
  field.after(box);
}

on("focusin", "input[list]", suggest);
on("input", "input[list]", suggest);
on("focusout", "input[list]", () => box.remove());
