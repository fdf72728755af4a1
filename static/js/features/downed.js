// A fall brings the downed screen into view.

import { $, listen } from "../page.js";

const isDown = () => Boolean($("#tab-play .downed"));
let wasDown = isDown();

listen("revision", () => {
  if (isDown() && !wasDown) $("[data-tab=play]").click();
  wasDown = isDown();
});
