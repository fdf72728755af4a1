// An app on an iPhone's home screen shows a download in its own place, with no way back.
// So the file goes to the share sheet, which can also save it.

import { make, on, say } from "../page.js";
import { note, toast } from "../toasts.js";

async function fetchFile(address) {
  const reply = await fetch(address);
  const naming = reply.headers.get("Content-Disposition");
  const [, encoded, plain] = naming.match(/filename(?:\*=utf-8''(.+)|="(.+)")/);
  const [type] = reply.headers.get("Content-Type").split(";");
  return new File([await reply.blob()], plain ?? decodeURIComponent(encoded), { type });
}

// Sharing must follow a tap closely, so a file that was slow to come asks for another.
function share(file) {
  navigator.share({ files: [file] }).catch(({ name }) => {
    if (name === "AbortError") return;
    const again = make("button", { type: "button", onclick: () => share(file) }, say("share"));
    again.dataset.dismiss = "";
    toast([make("p", { className: "said" }, file.name), again]);
  });
}

on("click", "a[download]", (link, event) => {
  // A plain-http address cannot share. A window of its own can at least be closed.
  if (!navigator.share) return link.setAttribute("target", "_blank");
  event.preventDefault();
  fetchFile(link.href).then(share, () => note(say("noFile"), { kind: "refused" }));
});
