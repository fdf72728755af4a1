// A finger never sees the tooltip of the header's Undo, so the menu shows it as an entry.

import { $, listen, on } from "../page.js";

listen("dialog", (dialog) => {
  const entry = $("#undo-named", dialog);
  if (!entry) return;
  const undo = $("#undo-last [data-ready]");
  entry.hidden = !undo;
  $("span", entry).textContent = undo?.title;
});

on("click", "#undo-named", () => $("#undo-last button").click());
