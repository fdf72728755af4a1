// The swap style "morph": updates in place, so that focus, scrolling and typing survive.

import { isBeingEdited, isField } from "./fields.js";

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    if (!target.matches("[data-panel]")) morphChildren(target, fragment);
    // Without its fingerprint, a panel that is only partly updated will be sent again.
    else if (!morph(target, fragment.firstElementChild)) target.dataset.panel = "";
    htmx.process(target);
    return true;
  },
});

// Returns false if it left out a field that is being edited.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return true;
  }
  if (isField(old) && isBeingEdited(old)) return old.isEqualNode(fresh);
  if (old.isEqualNode(fresh)) return true;
  copyAttributes(old, fresh);
  // A search or preview fills its own results.
  const whole = old.hasAttribute("data-keep") || morphChildren(old, fresh);
  if (isField(old)) showDefault(old);
  return whole;
}

function copyAttributes(old, fresh) {
  const isReaders = (name) =>
    name === "aria-busy" || (name === "open" && old.matches("details, dialog"));
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isReaders(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isReaders(name)) old.setAttribute(name, value);
  }
}

function showDefault(field) {
  if (field.tagName === "SELECT") {
    for (const option of field.options) option.selected = option.defaultSelected;
  } else if (field.type === "checkbox" || field.type === "radio") {
    field.checked = field.defaultChecked;
  } else if (field.type !== "file") {
    field.value = field.defaultValue;
  }
}

// A button is never reused for another action: a finger may be on its way down.
const IDENTITY = ["id", "name", "hx-post", "hx-get", "data-open"];
const identity = (node) => [node.nodeName, ...IDENTITY.map((a) => node.getAttribute?.(a))].join();
const isGuest = (node) => node.hasAttribute?.("data-guest");

function morphChildren(old, fresh) {
  const spare = byIdentity(old.childNodes);
  const pairs = [...fresh.childNodes].map((node) => {
    const twins = spare.get(identity(node)) ?? [];
    const at = twins.findIndex((twin) => !isGuest(twin));
    return [at < 0 ? null : twins.splice(at, 1)[0], node];
  });
  for (const node of [...spare.values()].flat()) if (!isGuest(node)) node.remove();
  let whole = true;
  let place = old.firstChild;
  for (const [twin, node] of pairs) {
    // Moving an element would blur it, so the others move around the one with the focus.
    if (twin && (twin === place || twin.contains(document.activeElement))) place = twin.nextSibling;
    else old.insertBefore(twin ?? node, place);
    if (twin) whole = morph(twin, node) && whole;
  }
  return whole;
}

function byIdentity(nodes) {
  const groups = new Map();
  for (const node of nodes) {
    const key = identity(node);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(node);
  }
  return groups;
}
