// What the others do, in a quiet line; and what someone missed while they were away.

import { $, grant, inCampaign, lasting, listen, on, parse, stream } from "./page.js";
import { revision } from "./panels.js";
import { answerOf, send } from "./requests.js";
import { giveWay, showMoment } from "./toasts.js";

const LINGER = 8000;
const MINUTE = 60_000;

let told = revision();

on("htmx:configRequest", "#ticker", (_, event) => {
  if (revision() > told) event.detail.parameters.after = told;
  else event.preventDefault();
});

on("htmx:afterSwap", "#ticker", (ticker, { detail }) => {
  told = Math.max(told, answerOf(detail.xhr).revision);
  const time = LINGER + ($("p", parse(detail.xhr.responseText)) ? giveWay() : 0);
  showMoment(ticker);
  for (const line of ticker.children) setTimeout(() => line.remove(), time);
});

async function report() {
  const name = `seen:${grant}`;
  if (Math.abs(Date.now() - lasting.get(name)) < MINUTE || document.body.dataset.leaving) return;
  lasting.set(name, Date.now());
  const pairs = [["revision", revision()]];
  const { html } = await send(inCampaign("seen/"), { pairs });
  const greeting = $("#greeting", parse(html));
  if (!greeting) return;
  $("#greeting")?.remove();
  $("main").prepend(greeting);
  htmx.process(greeting);
}

if (stream) {
  // One's own tap is no news.
  listen("answered", ({ outcome, reply, revision: fresh }) => {
    const isEntry = outcome === "saved" && reply && $("[data-message]", reply);
    if (isEntry && fresh === told + 1) told += 1;
  });
  // The stream's pings keep this going for as long as the page is in view.
  listen("connection", (up) => up && !document.hidden && report());
  on("click", "[data-greeted]", () => {
    $("#greeting").remove();
    send(inCampaign("welcome/dismiss/"), { pairs: [] });
  });
}
