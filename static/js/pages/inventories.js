// The filter lives in the page's address, so that every refresh and every tap's reply keeps it.
// Dragging is a shortcut for picking things and choosing their receiver.

import { $, $$, on } from "../page.js";
import { refresh } from "../panels.js";

const wish = $("#wish");
const picking = $("#picking");
let typing = null;

function follow() {
  const query = new URLSearchParams([...new FormData(wish)].filter(([, value]) => value));
  const address = `${location.pathname}?${query}`;
  history.replaceState(history.state, "", address);
  $("#refresher").setAttribute("hx-get", address);
  htmx.process($("#refresher"));
  refresh();
}

wish.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(follow, target.name === "q" ? 120 : 0);
});
wish.addEventListener("submit", (event) => event.preventDefault());
on("submit", "#moving", () => picking.reset());

// The button itself is a whole party's things away.
on("keydown", "#picking [name=stack]", (box, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!$(":checked", picking)) box.checked = true;
  $("#move-picked").click();
});

const DRAGGED = "application/x-haversack-stacks";
const unmark = () => $(".receiving")?.classList.remove("receiving");

on("dragstart", "li[draggable]", (row, { dataTransfer }) => {
  const own = $("input", row);
  const boxes = own.checked ? $$(":checked", picking) : [own];
  dataTransfer.setData(DRAGGED, new URLSearchParams(boxes.map(({ value }) => ["stack", value])));
  dataTransfer.effectAllowed = "move";
});

on("dragover", "[data-takes]", (column, event) => {
  if (!event.dataTransfer.types.includes(DRAGGED)) return;
  event.preventDefault();
  unmark();
  column.classList.add("receiving");
});
document.addEventListener("dragend", unmark);

on("drop", "[data-takes]", (column, event) => {
  event.preventDefault();
  const stacks = event.dataTransfer.getData(DRAGGED);
  const { takes } = column.dataset;
  if (new URLSearchParams(stacks).getAll("stack").every((each) => each.startsWith(takes))) return;
  const source = $("#move-picked");
  const opener = Object.assign(document.createElement("i"), { className: "unseen" });
  opener.setAttribute("hx-get", `${source.getAttribute("hx-get")}?${stacks}&to=${takes}`);
  opener.setAttribute("hx-target", "#dialog");
  $(".picked > i")?.remove();
  source.after(opener);
  htmx.process(opener);
  opener.click();
});
