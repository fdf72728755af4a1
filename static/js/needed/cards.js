// Keeps a sheet's cards beside its copy. The worker shows one when its dialog cannot be fetched.

import { grant } from "../page.js";

const AFTER_LOADING = 1500;
const BETWEEN_FETCHES = 60_000;
const key = `${location.pathname}?cards`;
let earliest = Date.now() + AFTER_LOADING;
let planned = false;

// It never opens the cache itself, which would bring back one that signing out has deleted.
async function keep(cache) {
  const [kept, { revision }] = [await cache.match(key), document.body.dataset];
  if (kept?.headers.get("Revision") === revision) return;
  const headers = { "Haversack-Grant": grant, "If-None-Match": kept?.headers.get("ETag") ?? '""' };
  const reply = await fetch(`${location.pathname}cards/`, { headers, cache: "no-store" });
  earliest = Date.now() + BETWEEN_FETCHES;
  if (!reply.ok) return;
  const cards = new Response(await reply.text(), { headers: { ETag: reply.headers.get("ETag"), Revision: revision } });
  // The copy may have been dropped meanwhile, with its character.
  if (await cache.match(location.pathname)) await cache.put(key, cards);
}

export function keepCards(cache) {
  if (planned) return;
  planned = true;
  setTimeout(() => {
    planned = false;
    keep(cache).catch(() => {});
  }, earliest - Date.now());
}
