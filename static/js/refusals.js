// A refusal that has no form to stand in. If it answers a tap at once, it passes like any message.
// Any other is kept, across reloads, until someone dismisses it. Once there has been time to read
// it, it follows to no other page.

import { same } from "./fields.js";
import { $, $$, grant, here, lasting, listen, make, parse, say, stored } from "./page.js";
import { enqueue } from "./queue.js";
import { hasFiles } from "./requests.js";
import { toast } from "./toasts.js";

const prefix = `refusal:${grant}:`;
const TIME_TO_READ = 3000;
const LATE = 3000;
const shown = new Map();

// The newest tap, until it has to wait or its player turns to something else.
let watched = null;
const lookAway = () => (watched = null);
listen("queued", (tap) => (watched = tap.key));
listen("connection", (up) => up || lookAway());
listen("dialog", lookAway);
for (const type of ["click", "visibilitychange"]) document.addEventListener(type, lookAway, true);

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
  const isPrompt = Date.now() - sent.confirmed < LATE;
  const notes = lostNotes([sent]);
  const stays = !isPrompt || sent.key !== watched || document.hidden || Boolean(notes);
  if (stays && !hasFiles(sent.pairs)) lasting.set(prefix + sent.key, { sent, html, page });
  const heading = make("p", { className: "what" }, say("notSaved", { action: sent.label }));
  const content = parse(html);
  const said = make("div", { className: "said" }, ...$$(".said", content));
  $(".said", said)?.removeAttribute("class");
  // Two lines are short, and whoever has just tapped knows what it was.
  if (isPrompt) said.append(heading);
  else said.prepend(heading);
  const options = { stays, kind: "refused", made: stays ? sent.made : Infinity };
  const element = toast([said, notes, content], options);
  shown.set(sent.key, element);
  setTimeout(() => {
    const isRead = element.offsetParent && !document.hidden && lasting.get(prefix + sent.key);
    if (isRead) lasting.set(prefix + sent.key, { sent, html, page: here });
  }, TIME_TO_READ);
  offerAgain(element, sent, (pairs) => enqueue({ ...sent, pairs, key: undefined }));
  element.addEventListener("click", ({ target }) => target.closest("button") && forget(sent.key));
}

if (grant) for (const { sent, html, page } of unread()) showRefusal(sent, html, page);
