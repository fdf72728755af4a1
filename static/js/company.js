// What the others do, in a quiet line; and what someone missed while they were away.

import { $, grant, inCampaign, lasting, listen, on, stream } from "./page.js";
import { revision } from "./panels.js";
import { request } from "./requests.js";

const AFTER_THE_PANELS = 200;
const LINGER = 8000;
const MOST_LINES = 3;
const MINUTE = 60_000;

const ticker = $("#ticker");
let told = revision();
let timer = null;

async function tellNews() {
  const after = told;
  if (revision() > after) {
    const { status, reply } = await request("GET", inCampaign(`news/?after=${after}`));
    if (status !== 200 || !reply) return (timer = null);
    told = Math.max(after, Number(reply.dataset.revision));
    for (const line of [...reply.children]) {
      ticker.append(line);
      setTimeout(() => line.remove(), LINGER);
    }
    while (ticker.children.length > MOST_LINES) ticker.firstChild.remove();
  }
  timer = revision() > told && told > after ? setTimeout(tellNews, AFTER_THE_PANELS) : null;
}

async function report() {
  const name = `seen:${grant}`;
  if (Math.abs(Date.now() - lasting.get(name)) < MINUTE || document.body.dataset.leaving) return;
  lasting.set(name, Date.now());
  const pairs = [["revision", revision()]];
  const { content } = await request("POST", inCampaign("seen/"), { pairs });
  const greeting = $("#greeting", content);
  if (!greeting) return;
  $("#greeting")?.remove();
  $("main").prepend(greeting);
}

if (stream) {
  listen("revision", () => (timer ??= setTimeout(tellNews, AFTER_THE_PANELS)));
  // One's own tap is no news.
  listen("answered", ({ outcome, reply }) => {
    const isEntry = outcome === "saved" && reply && $("[data-message]", reply);
    if (isEntry && Number(reply.dataset.revision) === told + 1) told += 1;
  });
  // The stream's pings keep this going for as long as the page is in view.
  listen("connection", (up) => up && !document.hidden && report());
  on("click", "[data-greeted]", () => $("#greeting").remove());
}
