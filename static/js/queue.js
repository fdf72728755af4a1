// Every write goes through here: in order, one at a time, and kept until the server has answered.
// A tap that is asked for its dice keeps its place, with the `question`, and holds those behind it.

import { $, announce, grant, here, lasting, listen, make, newKey, parse, say, stored } from "./page.js";
import { revision } from "./panels.js";
import { hasFiles, send, shownPanels } from "./requests.js";
import { toast } from "./toasts.js";

const STALE = 3_600_000;
const MOST_FAILURES = 3;
// Longer than a request may take, so a page that is still sending keeps its taps.
const LEASE = 10_000;
const prefix = `tap:${grant}:`;
// Tabs share the queue. Each sends its own taps, and those that a closed tab left behind.
const thisPage = newKey();
const leaseOf = (page) => `lease:${grant}:${page}`;
// Files cannot be stored, so an upload lasts only as long as its page.
const uploads = new Map();

let sending = false;
let leaving = false;
let retry = null;
let delay = 0;
let lastMade = 0;

export const waiting = () =>
  [...stored(prefix), ...uploads.values()].sort((a, b) => a.made - b.made);

export const isFromElsewhere = ({ madeOn = here }) => madeOn !== here;

export const find = (key) => waiting().find((tap) => tap.key === key);

function keep(tap) {
  if (hasFiles(tap.pairs)) uploads.set(tap.key, tap);
  else lasting.set(prefix + tap.key, tap);
}

function drop(tap) {
  uploads.delete(tap.key);
  lasting.remove(prefix + tap.key);
}

const renewLease = () => leaving || lasting.set(leaseOf(thisPage), Date.now());
const isAnothers = ({ page }) =>
  page !== thisPage && Math.abs(Date.now() - lasting.get(leaseOf(page))) < LEASE;

// The answer to a question has that tap's key, and takes its place.
export function enqueue({ url, pairs, label, notes, key = newKey() }) {
  const now = Date.now();
  lastMade = Math.max(now, lastMade + 1, (waiting().at(-1)?.made ?? 0) + 1);
  const made = find(key)?.made ?? lastMade;
  return insert({ key, url, pairs, label, notes, made, confirmed: now, madeOn: here });
}

export function insert(tap) {
  renewLease();
  keep(Object.assign(tap, { page: thisPage }));
  announce("queued", tap);
  queueMicrotask(pump);
  return tap;
}

export function discard(tap) {
  end(tap, { outcome: "discarded" });
  pump();
}

async function pump() {
  if (sending || leaving) return;
  sending = true;
  clearTimeout(retry);
  try {
    for (let tap = waiting()[0]; tap; tap = waiting()[0]) {
      renewLease();
      if (isAnothers(tap) || !(await deliver(tap))) {
        delay = Math.min(delay * 2 || 400, 5000);
        retry = setTimeout(pump, delay);
        return;
      }
      delay = 0;
    }
    lasting.remove(leaseOf(thisPage));
  } finally {
    sending = false;
  }
}

// Resolves with whether the queue has moved on.
async function deliver(tap) {
  if (tap.page !== thisPage) keep(Object.assign(tap, { page: thisPage }));
  if (tap.question) {
    announce("asked", tap);
    return false;
  }
  if (Date.now() - (tap.confirmed ?? tap.made) > STALE) {
    const wanted = await stillWanted(tap);
    if (!wanted || !find(tap.key)) return end(tap, { outcome: "discarded" });
    keep(Object.assign(tap, { confirmed: Date.now() }));
  }
  const headers = { ...shownPanels(), "Haversack-Key": tap.key };
  const askedAt = revision();
  const answer = await send(tap.url, { pairs: tap.pairs, headers });
  const { status, outcome } = answer;
  // Only the app names an outcome: any other answer is a proxy's or a hotspot's.
  const unheard = outcome === "retry" || (!outcome && status !== 413);
  announce("connection", !unheard);
  if (unheard) return false;
  if (outcome === "failed" || outcome === "stale-token") {
    tap.failures = (tap.failures ?? 0) + 1;
    keep(tap);
    if (tap.failures < MOST_FAILURES) return false;
  }
  const reply = $("[data-reply]", parse(answer.html));
  return end(tap, { ...answer, askedAt, reply }, reply && $("[data-prompt]", reply)?.innerHTML);
}

function end(tap, answer, question) {
  // Another tab may have been asked first, and have answered since.
  if (!question) drop(tap);
  else if (find(tap.key)?.confirmed === tap.confirmed) keep({ ...tap, question });
  announce("answered", { tap, ...answer });
  return true;
}

function stillWanted(tap) {
  return new Promise((resolve) => {
    const choice = (name, wanted) => {
      const button = make("button", { type: "button", onclick: () => resolve(wanted) }, say(name));
      button.dataset.dismiss = "";
      button.classList.toggle("discard", !wanted);
      return button;
    };
    const question = make("p", { className: "said" }, say("stale", { action: tap.label }));
    toast([question, choice("send", true), choice("discard", false)], { stays: true })
      .lastChild.remove();
  });
}

if (grant) {
  window.addEventListener("online", pump);
  window.addEventListener("pageshow", () => {
    leaving = false;
    pump();
  });
  window.addEventListener("pagehide", () => {
    leaving = true;
    lasting.remove(leaseOf(thisPage));
  });
  // Another tab has ended a tap, or has closed.
  window.addEventListener("storage", ({ newValue }) => newValue === null && waiting()[0] && pump());
  listen("connection", (up) => up && pump());
}
