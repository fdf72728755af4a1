// This browser's preferences. Its storage decides, also offline; the grant has the spare copy.

import { $$, grant, inCampaign, lasting, listen, on } from "./page.js";
import { send } from "./requests.js";

const NAMES = ["theme", "rolling"];
const chosen = (name) => lasting.get(name) ?? "";
const withGrant = { ...document.body.dataset };

function apply() {
  for (const choice of $$("[data-preference]")) choice.checked = choice.value === chosen(choice.name);
  document.documentElement.dataset.theme = chosen("theme");
}

let keeping = Promise.resolve();

async function keep() {
  const pairs = NAMES.map((name) => [name, chosen(name)]);
  if (!grant || pairs.every(([name, value]) => value === withGrant[name])) return;
  const { status } = await send(inCampaign("device/preferences/"), { pairs });
  if (status === 204) Object.assign(withGrant, Object.fromEntries(pairs));
}

const keepInTurn = () => (keeping = keeping.then(keep));

on("change", "[data-preference]", (choice) => {
  lasting.set(choice.name, choice.value);
  apply();
  keepInTurn();
});
listen("dialog", apply);
listen("connection", (up) => up && keepInTurn());

for (const name of NAMES) {
  if (lasting.get(name) === null && withGrant[name]) lasting.set(name, withGrant[name]);
}
apply();
