// A phone's photo is many times larger than a portrait needs, and than the server takes.

import { make } from "../page.js";

const SIDE = 1024;

export async function shrink(field) {
  const [file] = field.files;
  const picture = await createImageBitmap(file);
  const scale = SIDE / Math.max(picture.width, picture.height);
  if (scale >= 1 && file.size < 2 ** 20) return;
  const [width, height] = [picture.width, picture.height].map((n) => Math.ceil(n * Math.min(scale, 1)));
  const canvas = make("canvas", { width, height });
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" })
    .drawImage(picture, 0, 0, width, height);
  // A JPEG has no transparency to lose.
  const type = file.type === "image/jpeg" ? file.type : "image/png";
  const small = await new Promise((resolve) => canvas.toBlob(resolve, type));
  if (!small) return;
  const chosen = new DataTransfer();
  chosen.items.add(new File([small], file.name, { type }));
  field.files = chosen.files;
}
