// Where service workers are allowed, a sheet or party page keeps a copy of itself as last seen.
// The worker (templates/campaigns/offline/worker.js) shows it when the server cannot be reached.

import { $, $$, campaign, grant, listen, make, say } from "./page.js";
import { send } from "./requests.js";
import { ago } from "./times.js";

const PAUSE = 500;
const BETWEEN_CHECKS = 5000;
const SHEET = /\/sheet\/(\w+)\/$/;
const allowed = "serviceWorker" in navigator && "caches" in window;
const ours = `copy:${campaign}:${grant}`;
// No other page is worth a copy, and some show links.
const worthKeeping = grant && document.body.matches(".sheet-page, .party-page");
const copiedAt = Number(document.body.dataset.copied);
let connected = !copiedAt;
let timer = null;
let checking = null;

const cacheNames = async () => (allowed ? caches.keys().catch(() => []) : []);

export async function grantsWithCopies() {
  const names = (await cacheNames()).map((name) => name.split(":"));
  return names.filter(([kind]) => kind === "copy").map(([, campaign, grant]) => ({ campaign, grant }));
}

async function dropCaches(isUnwanted) {
  await Promise.all((await cacheNames()).filter(isUnwanted).map((name) => caches.delete(name)));
}

export const dropCopies = (grantId) => dropCaches((name) => name.endsWith(`:${grantId}`));

// A character may have been deleted while its own page was not open.
// Resolves with false if the whole grant has ended.
export async function dropGoneSheets({ campaign, grant }) {
  const cache = await caches.open(`copy:${campaign}:${grant}`);
  const copies = await cache.keys();
  const { outcome, html } = await send(`/c/${campaign}/readable/`, { headers: { "Haversack-Grant": grant } });
  if (html.startsWith('{"holders"')) {
    const { holders } = JSON.parse(html);
    const isGone = ({ url }) => SHEET.test(url) && !holders.includes(url.match(SHEET)[1]);
    await Promise.all(copies.filter(isGone).map((copy) => cache.delete(copy, { ignoreSearch: true })));
  }
  return outcome !== "shut-out";
}

async function checkOtherSheets() {
  checking = null;
  if (!(await cacheNames()).includes(ours)) return;
  const copies = await (await caches.open(ours)).keys();
  const isOther = ({ url }) => SHEET.test(url) && !url.endsWith(location.pathname);
  if (copies.some(isOther)) dropGoneSheets({ campaign, grant });
}

function snapshot(at) {
  const page = document.documentElement.cloneNode(true);
  page.removeAttribute("style");
  for (const passing of $$("[data-guest], :is(#dialog, #prompt, #ticker) > *", page)) passing.remove();
  for (const dialog of $$("dialog", page)) dialog.removeAttribute("open");
  for (const busy of $$("[aria-busy]", page)) busy.removeAttribute("aria-busy");
  $(".place", page).append(make("div", { id: "toasts", ariaLive: "polite" }));
  $("body", page).dataset.copied = at;
  return `<!doctype html>${page.outerHTML}`;
}

// Copies refer to the files of one release, so a new release or language starts afresh.
async function keepFrame() {
  const name = `frame:${new URL(".", import.meta.url).pathname}:${document.documentElement.lang}`;
  const isKept = (url) => caches.match(url, { cacheName: name, ignoreVary: true });
  if (!(await isKept("/offline/"))) await dropCaches((other) => other !== name);
  const files = $$("link[rel=stylesheet], link[rel=icon], script[src]").map((f) => f.href ?? f.src);
  const icons = new URL("../icons.svg", import.meta.url);
  // Some pages have files of their own.
  const wanted = [...files, icons, "/offline/"];
  const kept = await Promise.all(wanted.map(isKept));
  await (await caches.open(name)).addAll(wanted.filter((_url, at) => !kept[at]));
}

async function keepCopy() {
  const worker = navigator.serviceWorker;
  await keepFrame();
  if (!worker.controller) await worker.register("/worker.js");
  // The worker cannot tell who acts, so a campaign has the copies of one grant only.
  await dropCaches((name) => name.startsWith(`copy:${campaign}:`) && name !== ours);
  if (!connected || document.body.dataset.leaving) return;
  const at = Date.now();
  const copy = new Response(snapshot(at), { headers: { Copied: at } });
  const cache = await caches.open(ours);
  await cache.put(location.pathname, copy);
  if (SHEET.test(location.pathname)) (await import("./needed/cards.js")).keepCards(cache);
}

let keeping = Promise.resolve();

function keepSoon(pause = PAUSE) {
  clearTimeout(timer);
  // A full disk or a lost connection costs only the copy.
  timer = setTimeout(() => (keeping = keeping.then(keepCopy).catch(() => {})), pause);
}

function markAsCopy() {
  const mark = make("p", { id: "copy-age", className: "banner", role: "status" });
  mark.dataset.guest = "";
  const showAge = () => (mark.textContent = say("offlineCopy", { age: ago(copiedAt) }));
  showAge();
  setInterval(showAge, 60_000);
  $(".top").after(mark);
}

if (copiedAt) markAsCopy();
listen("revision", () => (checking ??= setTimeout(checkOtherSheets, BETWEEN_CHECKS)));
if (allowed && worthKeeping) {
  listen("connection", (up) => {
    connected = up;
    if (!up) return;
    $("#copy-age")?.remove();
    keepSoon();
  });
  listen("revision", () => keepSoon());
  document.addEventListener("visibilitychange", () => document.hidden && connected && keepSoon(0));
}
