// What every request says about its page, whether htmx sends it or the queue.

import { $$, grant, listen } from "./page.js";

function ownHeaders() {
  const release = { "Haversack-Release": document.body.dataset.release };
  return grant ? { ...release, "Haversack-Grant": grant } : release;
}

listen("htmx:configRequest", ({ headers }) => Object.assign(headers, ownHeaders()));

export const shownPanels = () => ({
  "Haversack-Shown": $$("[data-panel]").map((panel) => panel.dataset.panel || "none").join(" ") || "none",
});

export const hasFiles = (pairs) => pairs.some(([, value]) => value instanceof File);

function bodyOf(pairs) {
  const body = hasFiles(pairs) ? new FormData() : new URLSearchParams();
  for (const [name, value] of pairs) body.append(name, value);
  return body;
}

// For what no element on the page asks for. With `pairs` it posts. Status 0: no whole reply came.
export async function send(url, { pairs, headers } = {}) {
  // Read now: a queued tap may be older than the token.
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  const asHtmx = { "HX-Request": "true", "HX-Current-URL": location.href, "X-CSRFToken": token };
  // Not AbortSignal.timeout, which iOS 15 lacks.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), pairs && hasFiles(pairs) ? 300_000 : htmx.config.timeout);
  try {
    const response = await fetch(url, {
      method: pairs ? "POST" : "GET",
      body: pairs && bodyOf(pairs),
      headers: { ...asHtmx, ...ownHeaders(), ...headers },
      signal: patience.signal,
    });
    return {
      status: response.status,
      outcome: response.headers.get("Haversack-Outcome"),
      revision: Number(response.headers.get("Haversack-Revision")),
      goesTo: response.headers.get("HX-Redirect"),
      html: await response.text(),
    };
  } catch {
    return { status: 0, html: "" };
  } finally {
    clearTimeout(timer);
  }
}

// The same of a reply that htmx got.
export const answerOf = (xhr) => ({
  status: xhr.status,
  outcome: xhr.getResponseHeader("Haversack-Outcome"),
  revision: Number(xhr.getResponseHeader("Haversack-Revision")),
});
