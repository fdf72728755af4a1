// Follows the campaign's revision. The stream says only that something changed.

import { announce, campaign, listen, stream } from "./page.js";
import { refresh, revision } from "./panels.js";

const SILENCE = 40_000;
const POLL = 3000;

// A browser allows six connections to a host. So a hidden tab holds no stream, and of the tabs
// in view one holds it and passes on what it hears.
const tabs = stream && new BroadcastChannel(`stream:${campaign}`);
let source = null;
let rank = 0;
let watchdog = null;

function close() {
  source?.close();
  source = null;
  rank = 0;
  clearTimeout(watchdog);
}

function leave() {
  if (source) tabs.postMessage({ left: true });
  close();
}

function open() {
  if (document.hidden) return leave();
  close();
  source = new EventSource(stream);
  source.onmessage = ({ data }) => pass(Number(data));
  source.addEventListener("ping", () => pass(null));
  source.addEventListener("revoked", () => announce("shut-out"));
  source.onerror = lost;
  // A stream that says nothing is stuck behind a proxy, or behind other tabs.
  watchdog = setTimeout(lost, POLL);
}

function pass(latest) {
  rank ||= Date.now() + Math.random();
  tabs.postMessage({ latest, rank });
  heard(latest);
}

function fromAnotherTab({ data }) {
  if (document.hidden) return;
  if (data.left) return source || open();
  if (data.broken) return source || lost();
  if (data.rank < rank) return;
  close();
  heard(data.latest);
}

async function heard(latest) {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE);
  announce("connection", true);
  if (latest === null || latest === revision()) return;
  // After a restore from a backup, the server is behind the page.
  if (latest < revision()) document.body.dataset.revision = latest;
  if (!(await refresh())) lost();
}

// Without a stream, each try to open it again also polls.
async function lost() {
  if (rank) tabs.postMessage({ broken: true });
  close();
  announce("connection", await refresh());
  if (source) return;
  clearTimeout(watchdog);
  watchdog = setTimeout(open, POLL);
}

if (stream) {
  tabs.onmessage = fromAnotherTab;
  open();
  document.addEventListener("visibilitychange", open);
  window.addEventListener("online", open);
  window.addEventListener("offline", lost);
  window.addEventListener("pageshow", (event) => event.persisted && open());
  window.addEventListener("pagehide", leave);
  listen("shut-out", leave);
}
