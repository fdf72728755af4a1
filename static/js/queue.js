// Every write goes through here: in order, one at a time, and kept until the server has answered.

import { announce, grant, lasting, listen, make, say } from "./page.js";
import { hasFiles, request, shownPanels } from "./requests.js";
import { toast } from "./toasts.js";

const STALE = 3_600_000;
const MOST_FAILURES = 3;
const prefix = `tap:${grant}:`;
// Files cannot be stored, so an upload lasts only as long as its page.
const uploads = new Map();

let sending = false;
let retry = null;
let delay = 0;
let lastMade = 0;

export function waiting() {
  const stored = lasting.keys().filter((name) => name.startsWith(prefix)).map(lasting.get);
  return [...stored.filter(Boolean), ...uploads.values()].sort((a, b) => a.made - b.made);
}

function keep(tap) {
  if (hasFiles(tap.pairs)) uploads.set(tap.key, tap);
  else lasting.set(prefix + tap.key, tap);
}

function drop(tap) {
  uploads.delete(tap.key);
  lasting.remove(prefix + tap.key);
}

export function enqueue(url, pairs, label) {
  // Not randomUUID: plain-http addresses lack it.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const key = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  lastMade = Math.max(Date.now(), lastMade + 1, (waiting().at(-1)?.made ?? 0) + 1);
  const tap = { key, url, pairs, label, made: lastMade };
  keep(tap);
  announce("queued", tap);
  queueMicrotask(pump);
  return tap;
}

async function pump() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  try {
    for (let tap; (tap = waiting()[0]); ) {
      if (!(await send(tap))) {
        delay = Math.min(delay * 2 || 400, 5000);
        retry = setTimeout(pump, delay);
        break;
      }
      delay = 0;
    }
  } finally {
    sending = false;
  }
}

// Resolves with whether the tap has ended.
async function send(tap) {
  if (Date.now() - (tap.confirmed ?? tap.made) > STALE) {
    if (!(await stillWanted(tap))) return end(tap, { outcome: "discarded" });
    keep(Object.assign(tap, { confirmed: Date.now() }));
  }
  const headers = { ...shownPanels(), "Haversack-Key": tap.key };
  const answer = await request("POST", tap.url, { pairs: tap.pairs, headers });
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
  return end(tap, answer);
}

function end(tap, answer) {
  drop(tap);
  announce("answered", { tap, ...answer });
  return true;
}

function stillWanted(tap) {
  return new Promise((resolve) => {
    const choice = (name, wanted) => {
      const button = make("button", { type: "button", onclick: () => resolve(wanted) }, say(name));
      button.dataset.dismiss = "";
      return button;
    };
    const question = make("p", { className: "said" }, say("stale", { action: tap.label }));
    toast([question, choice("send", true), choice("discard", false)], { stays: true })
      .lastChild.remove();
  });
}

if (grant) {
  window.addEventListener("online", pump);
  window.addEventListener("load", pump);
  listen("connection", (up) => up && pump());
}
