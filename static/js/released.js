// All that exists only for what an earlier release has left on a phone.

import { $, grant, lasting, parse, stored } from "./page.js";

// The first release kept questions for dice beside the queue, as forms with `data-tap`.
for (const { key, label, made, html } of stored(`prompt:${grant}:`)) {
  const question = html.replace(/ action="([^"]*)" data-tap/, ' hx-post="$1"');
  const url = $("form", parse(question)).getAttribute("hx-post");
  lasting.set(`tap:${grant}:${key}`, { key, url, pairs: [], label, made, question });
  lasting.remove(`prompt:${grant}:${key}`);
}

// Its labels went on with whole notes.
for (const tap of stored(`tap:${grant}:`)) {
  const [label, ...notes] = tap.label.split(" · ");
  const isNote = tap.label.length > 80 || tap.pairs.some(([name]) => name === "private");
  if (isNote && !tap.notes) lasting.set(`tap:${grant}:${tap.key}`, { ...tap, label, notes });
}
