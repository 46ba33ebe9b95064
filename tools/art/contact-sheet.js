// Draws some of the art on one page, to be looked at.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { strip } from "../../art/kit/picture.js";
import { drawingsIn } from "./gallery.js";
import { pngOf } from "./png.js";

const [PAGE_WIDTH, GAP] = [1560, 8];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: "contact-sheet.png" },
    scale: { type: "string", default: "3" },
    still: { type: "boolean" },
  },
});
const [folder, ...names] = positionals;
/** @param {string} name */
const isWanted = (name) => !names.length || names.includes(name);
const drawings =
  folder === "maps"
    ? (await import("./bundled-maps.js")).mapDrawings(isWanted)
    : await drawingsIn(/** @type {import("./gallery.js").Folder} */ (folder), isWanted);

const placed = [];
let [x, y, bottom] = [GAP, GAP, 0];
for (const { frames } of drawings) {
  const image = await loadImage(pngOf(strip(frames().slice(0, values.still ? 1 : undefined)), Number(values.scale)));
  if (x > GAP && x + image.width > PAGE_WIDTH) [x, y] = [GAP, bottom + GAP];
  placed.push({ image, x, y });
  [x, bottom] = [x + image.width + GAP, Math.max(bottom, y + image.height)];
}
const page = createCanvas(Math.max(...placed.map((one) => one.x + one.image.width)) + GAP, bottom + GAP);
const easel = page.getContext("2d");
easel.fillStyle = "#46566a";
easel.fillRect(0, 0, page.width, page.height);
for (const one of placed) easel.drawImage(one.image, one.x, one.y);
writeFileSync(values.out, page.encodeSync("png"));
console.log(drawings.map(({ id }) => id).join(", "));
