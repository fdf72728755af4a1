// What the other modules share: the page's identity, its strings, its storage and its events.

export const { campaign, grant, stream } = document.body.dataset;
export const here = location.pathname;

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

export function say(name, values = {}) {
  return $("#strings").dataset[name].replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
}

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Delegated, because panels and dialogs come and go.
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export const announce = (name, detail) =>
  document.dispatchEvent(new CustomEvent(`haversack:${name}`, { detail }));
export const listen = (name, handle) =>
  document.addEventListener(name.includes(":") ? name : `haversack:${name}`, (event) =>
    handle(event.detail, event),
  );

// A browser may refuse storage, or have none left. Then values last as long as the page.
function storage(name) {
  const spare = new Map();
  const attempt = (work, otherwise) => {
    try {
      return work(window[name]);
    } catch {
      return otherwise();
    }
  };
  return {
    get: (key) => spare.get(key) ?? attempt((s) => JSON.parse(s.getItem(key)), () => null),
    set(key, value) {
      spare.delete(key);
      attempt((s) => s.setItem(key, JSON.stringify(value)), () => spare.set(key, value));
    },
    remove(key) {
      spare.delete(key);
      attempt((s) => s.removeItem(key), () => {});
    },
    keys: () => [...new Set([...spare.keys(), ...attempt(Object.keys, () => [])])],
  };
}

export const lasting = storage("localStorage");
export const passing = storage("sessionStorage");

export const stored = (prefix) =>
  lasting.keys().filter((name) => name.startsWith(prefix)).map(lasting.get).filter(Boolean);

// Not randomUUID: plain-http addresses lack it.
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Without an address it reloads. From here on the page acts on no reply and keeps no copy.
export function leave(address) {
  document.body.dataset.leaving = "yes";
  if (address) location.assign(address);
  else location.reload();
}

// Back may bring the page to life again just as it was left.
window.addEventListener("pageshow", (event) => event.persisted && delete document.body.dataset.leaving);

export const parse = (html) => make("template", { innerHTML: html }).content;
export const inCampaign = (path) => `/c/${campaign}/${path}`;
