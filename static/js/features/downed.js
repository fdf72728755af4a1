// A fall brings the downed screen into view, and someone else's reveal shows on every screen.

import { $, listen } from "../page.js";
import { toast } from "../toasts.js";

const isDown = () => Boolean($("#tab-play .downed"));
let wasDown = isDown();
let seen = Number(document.body.dataset.revision);

listen("revision", () => {
  if (isDown() && !wasDown) $("[data-tab=play]").click();
  wasDown = isDown();

  const reveal = $("[data-reveal]");
  if (Number(reveal?.dataset.reveal) > seen) {
    seen = Number(reveal.dataset.reveal);
    toast([reveal.firstElementChild.cloneNode(true)]);
  }
});
