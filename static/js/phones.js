// Where phones differ from a laptop. What only some of them need is fetched when they do.

import { $ } from "./page.js";

// An iPhone's keypad lies over the page, where other phones shorten it. Dialogs keep clear of it.
function keepClearOfKeypad({ type }) {
  const { height, offsetTop, scale } = visualViewport;
  const hidden = scale > 1.01 ? 0 : Math.max(document.documentElement.clientHeight - height, 0);
  const above = Math.min(offsetTop, hidden);
  document.documentElement.style.setProperty("--above", `${above}px`);
  document.documentElement.style.setProperty("--below", `${hidden - above}px`);
  if (hidden && type === "resize") $("dialog[open] :focus")?.scrollIntoView({ block: "nearest" });
}
visualViewport.addEventListener("resize", keepClearOfKeypad);
visualViewport.addEventListener("scroll", keepClearOfKeypad);

// The form hears of a picture only once that is small enough to send.
async function shrinkFirst(event) {
  const field = event.target;
  if (!field.matches("input[accept^='image/']") || !field.files.length) return;
  event.stopPropagation();
  // Whatever cannot be shrunk goes as it is, and the server says what is wrong with it.
  await import("./needed/photos.js").then(({ shrink }) => shrink(field)).catch(() => {});
  field.form.requestSubmit();
}
document.addEventListener("change", shrinkFirst, true);

if (navigator.standalone) import("./needed/downloads.js").catch(() => {});
// It claims to know <datalist>, but shows none.
if (/Android.*Firefox/.test(navigator.userAgent)) import("./needed/suggestions.js").catch(() => {});
