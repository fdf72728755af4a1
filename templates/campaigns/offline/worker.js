// Shows the copies that pages have kept of themselves (static/js/copies.js) when the server
// cannot be reached, and their cards (static/js/needed/cards.js). It stores nothing itself, and
// leaves taps and the stream alone.

const PATIENCE = 4000;
const POLICY = "{{ policy|escapejs }}";
const ENTRANCE = /^\/(c\/\w+\/)?$/;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(request, pathname));
  else if (request.headers.get("HX-Target") === "dialog") event.respondWith(dialog(request));
  else if (pathname.startsWith("/static/")) {
    event.respondWith(fetch(request).catch(async () => (await kept(pathname)) ?? Response.error()));
  }
});

const kept = (path) => caches.match(path, { ignoreVary: true });

async function navigate(request, path) {
  const reply = fetch(request).catch(() => null);
  const spare = ENTRANCE.test(path) ? await toNewestCopy(path) : await page(path);
  const tooSlow = new Promise((resolve) => spare && setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([reply, tooSlow]);
  if (answer?.status === 404 && answer.headers.has("Haversack-Outcome")) await forget(path);
  // From 502 on, it is a proxy that answers for a server that does not.
  if (answer && answer.status < 502) return answer;
  return spare ?? answer ?? (await page("{% url 'offline' %}")) ?? Response.error();
}

async function dialog(request) {
  const reply = fetch(request).catch(() => null);
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([reply, tooSlow]);
  if (answer && answer.status < 502) return answer;
  return (await card(request)) ?? (await reply) ?? Response.error();
}

async function card(request) {
  const { pathname, search } = new URL(request.url);
  const cards = await kept(`${new URL(request.headers.get("HX-Current-URL")).pathname}?cards`);
  const html = (await cards?.json())?.[pathname + search];
  // A page takes a dialog only with a revision.
  return html && new Response(html, { headers: { "Haversack-Revision": cards.headers.get("Revision") } });
}

async function forget(path) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path, { ignoreSearch: true });
}

async function page(path) {
  const copy = await kept(path);
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": POLICY };
  return copy && new Response(copy.body, { headers });
}

async function toNewestCopy(within) {
  let newest = { at: 0 };
  for (const name of (await caches.keys()).filter((each) => each.startsWith("copy:"))) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      const at = Number((await cache.match(url))?.headers.get("Copied"));
      if (at > newest.at && new URL(url).pathname.startsWith(within)) newest = { at, url };
    }
  }
  return newest.url && Response.redirect(newest.url);
}
