// Follows the campaign's revision. The stream says only that something changed.

import { announce, lasting, grant, listen, stream } from "./page.js";
import { refresh, revision } from "./panels.js";

const SILENCE = 40_000;
const POLL = 3000;

let source = null;
let watchdog = null;
let latest = 0;

function close() {
  source?.close();
  source = null;
  clearTimeout(watchdog);
}

function heard() {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE);
}

function open() {
  close();
  // A browser allows six connections to a host, so only the tabs in view hold one.
  if (document.hidden) return;
  source = new EventSource(stream);
  source.onmessage = ({ data }) => {
    heard();
    announce("connection", true);
    latest = Number(data);
    // After a restore from a backup, the server is behind the page.
    if (latest < revision()) document.body.dataset.revision = latest;
    else if (latest === revision()) return;
    catchUp();
  };
  source.addEventListener("ping", heard);
  source.addEventListener("revoked", () => announce("shut-out"));
  source.onerror = lost;
  // A stream that says nothing is stuck behind a proxy, or behind other tabs.
  watchdog = setTimeout(lost, POLL);
}

async function catchUp() {
  if (!(await refresh())) lost();
}

// Without a stream, each try to open it again also polls.
async function lost() {
  close();
  announce("connection", await refresh());
  if (!source) watchdog = setTimeout(open, POLL);
}

if (stream) {
  open();
  document.addEventListener("visibilitychange", open);
  window.addEventListener("online", open);
  window.addEventListener("offline", lost);
  window.addEventListener("pageshow", (event) => event.persisted && open());
  window.addEventListener("pagehide", close);
  listen("shut-out", () => {
    close();
    for (const key of lasting.keys()) if (key.includes(grant)) lasting.remove(key);
    if (!document.body.dataset.leaving) location.reload();
  });
}
