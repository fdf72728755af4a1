// Small helps: copy buttons, number fields, and the phone's tabs.

import { $, $$, on, passing, say } from "./page.js";
import { note } from "./toasts.js";

on("click", "[data-copy]", async (button) => {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // The clipboard needs https; the older command also works on a plain LAN address.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  note(say(copied || document.execCommand("copy") ? "copied" : "copyByHand"));
});

// Typing over a number should replace it. A signed one has the full keyboard, for its minus.
on("focusin", "[inputmode=numeric], [inputmode=decimal], [data-signed]", (field) => field.select());

function showTab(name) {
  if (!$$("[data-tab]").some((tab) => tab.dataset.tab === name)) return;
  document.body.dataset.shownTab = name;
  for (const tab of $$("[data-tab]")) tab.ariaPressed = tab.dataset.tab === name;
  passing.set(`tab:${location.pathname}`, name);
}

on("click", "[data-tab]", (tab) => {
  showTab(tab.dataset.tab);
  scrollTo(0, 0);
});
// On a phone, a link to a part of the sheet has to bring its tab forward.
on("click", "a[href^='#tab-']", (link, event) => {
  const tab = $(`[data-tab=${link.hash.replace("#tab-", "")}]`);
  if (!tab?.offsetParent) return;
  event.preventDefault();
  tab.click();
});
showTab(location.hash.slice(1) || passing.get(`tab:${location.pathname}`));
