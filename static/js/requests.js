// Requests through htmx, with the reply handed back instead of swapped.

import { $, $$, grant, make, parse } from "./page.js";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (grant) detail.headers["Haversack-Grant"] ??= grant;
  // Read when it is sent: a queued tap may be older than the token.
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
  if (token && detail.verb !== "get") detail.headers["X-CSRFToken"] = token[1];
});

export const shownPanels = () => ({
  "Haversack-Shown": $$("[data-panel]").map((panel) => panel.dataset.panel).join(" ") + " -",
});

export function formData(pairs) {
  const data = new FormData();
  for (const [name, value] of pairs) data.append(name, value);
  return data;
}

export const hasFiles = (pairs) => pairs.some(([, value]) => value instanceof File);

// Resolves with status 0 if no reply came.
export async function request(verb, url, { pairs = [], headers = {} } = {}) {
  // A source of its own, since htmx drops a request whose element is busy or replaced.
  const source = make("span", { hidden: true });
  if (hasFiles(pairs)) {
    source.setAttribute("hx-encoding", "multipart/form-data");
    source.setAttribute("hx-request", '{"timeout": 300000}');
  }
  source.dataset.guest = "";
  document.body.append(source);
  let xhr;
  const handler = (_, info) => (xhr = info.xhr);
  await htmx.ajax(verb, url, { source, values: formData(pairs), headers, handler }).catch(() => {});
  source.remove();
  const content = parse(xhr?.responseText ?? "");
  return {
    status: xhr?.status ?? 0,
    outcome: xhr?.getResponseHeader("Haversack-Outcome"),
    content,
    reply: $("[data-reply]", content),
  };
}
