// The server keeps UTC; people read their own clock.

import { $$, listen } from "./page.js";

const MINUTE = 60_000;
const UNITS = { day: 1440 * MINUTE, hour: 60 * MINUTE, minute: MINUTE };
const { lang } = document.documentElement;
// The page's language, as it is written in the reader's region.
const locale = navigator.languages.find((each) => each.startsWith(lang)) ?? lang;

export function ago(time) {
  const past = Math.max(Date.now() - time, 0);
  const unit = Object.keys(UNITS).find((name) => past >= UNITS[name]) ?? "minute";
  return new Intl.RelativeTimeFormat(locale).format(-Math.max(Math.floor(past / UNITS[unit]), 1), unit);
}

const clock = { hour: "numeric", minute: "2-digit" };
const day = { ...clock, weekday: "short", day: "numeric", month: "short" };
const formats = {};

function written(time) {
  const now = new Date();
  let [name, options] = ["today", clock];
  if (time.getFullYear() !== now.getFullYear()) [name, options] = ["old", { ...day, year: "numeric" }];
  else if (time.toDateString() !== now.toDateString()) [name, options] = ["day", day];
  return (formats[name] ??= new Intl.DateTimeFormat(locale, options)).format(time);
}

// The text is in a shadow root, so a panel that is drawn again does not put UTC back.
customElements.define(
  "local-time",
  class extends HTMLElement {
    static observedAttributes = ["datetime"];

    attributeChangedCallback(_name, _old, value) {
      (this.shadowRoot ?? this.attachShadow({ mode: "open" })).textContent = written(new Date(value));
    }
  },
);

listen("dialog", (dialog) => {
  const here = new Date(Date.now() - new Date().getTimezoneOffset() * MINUTE);
  for (const field of $$("[data-today]", dialog)) field.value ||= here.toISOString().slice(0, 10);
});
