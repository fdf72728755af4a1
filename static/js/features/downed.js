// When someone else reveals death saves, every screen says what they showed.

import { $, listen } from "../page.js";
import { toast } from "../toasts.js";

let seen = Number(document.body.dataset.revision);

listen("revision", () => {
  const reveal = $("[data-reveal]");
  if (!(Number(reveal?.dataset.reveal) > seen)) return;
  seen = Number(reveal.dataset.reveal);
  toast([reveal.firstElementChild.cloneNode(true)], { stays: true });
});
