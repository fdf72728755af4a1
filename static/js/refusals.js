// A refusal that has no form to stand in is kept, across reloads, until someone dismisses it.
// Once there has been time to read it, it follows to no other page.

import { same } from "./fields.js";
import { $, $$, announce, grant, lasting, make, parse, say, stored } from "./page.js";
import { enqueue } from "./queue.js";
import { hasFiles } from "./requests.js";
import { toast } from "./toasts.js";

const prefix = `refusal:${grant}:`;
const TIME_TO_READ = 3000;
const LATE = 3000;
const shown = new Map();
const here = location.pathname;

export const unread = () =>
  stored(prefix).filter(({ page = here }) => page === here).sort((a, b) => a.sent.made - b.sent.made);

// A way out is the same tap again, with further fields.
export function offerAgain(element, sent, send) {
  for (const offer of $$("[data-again]", element)) {
    offer.onclick = () => {
      send([...sent.pairs, ...new URLSearchParams(offer.dataset.again)]);
      element.remove();
    };
  }
}

function forget(key) {
  lasting.remove(prefix + key);
  shown.get(key)?.remove();
  shown.delete(key);
}

// Folded, since someone else may be looking. It is the only place where they are left.
export function lostNotes(taps) {
  const notes = taps.flatMap((tap) => tap.notes ?? []).filter(Boolean);
  const texts = notes.map((note) => make("p", { className: "prose" }, note));
  return texts.length ? make("details", {}, make("summary", {}, say("typed")), ...texts) : "";
}

export function showRefusal(sent, html, page) {
  // Pressing the same button again should not pile up the same answer.
  for (const old of unread()) {
    const isSame = same([old.html, old.sent.label, old.sent.notes], [html, sent.label, sent.notes]);
    if (isSame) forget(old.sent.key);
  }
  if (!hasFiles(sent.pairs)) lasting.set(prefix + sent.key, { sent, html, page });
  const heading = make("p", { className: "what" }, say("notSaved", { action: sent.label }));
  const content = parse(html);
  const said = make("div", { className: "said" }, ...$$(".said", content));
  $(".said", said)?.removeAttribute("class");
  // Two lines are short, and whoever has just tapped knows what it was.
  if (Date.now() - sent.confirmed < LATE) said.append(heading);
  else said.prepend(heading);
  const options = { stays: true, kind: "refused", made: sent.made };
  const element = toast([said, lostNotes([sent]), content], options);
  shown.set(sent.key, element);
  setTimeout(() => {
    const isRead = element.offsetParent && !document.hidden && lasting.get(prefix + sent.key);
    if (isRead) lasting.set(prefix + sent.key, { sent, html, page: here });
  }, TIME_TO_READ);
  offerAgain(element, sent, (pairs) => enqueue({ ...sent, pairs, key: undefined }));
  element.addEventListener("click", ({ target }) => {
    if (!target.closest("button")) return;
    forget(sent.key);
    announce("refusal-read");
  });
}

if (grant) for (const { sent, html, page } of unread()) showRefusal(sent, html, page);
