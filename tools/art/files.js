// The art as the files that the system ships, by their paths under assets/.
import { drawIcon } from "../../art/icons/draw.js";
import { ICON_MATERIALS, shadeIcon } from "../../art/icons/shade.js";
import { Picture, strip } from "../../art/kit/picture.js";
import { drawMap, TILE } from "../../art/maps/draw.js";
import { drawRegion } from "../../art/maps/region.js";

import { readText } from "../paths.js";
import { fileIdOf } from "./file-id.js";
import { drawingsIn } from "./gallery.js";
import { pngOf, svgOf } from "./png.js";

/** @import { Files } from "./cache.js" */

/** Foundry smooths portraits and tokens, so they are enlarged to about this first. */
const STILL_SIZE = 256;
/** The folders whose drawings stand on a stage, and so ship as a sheet and a still. */
const FIGURES = ["monsters", "entities", "people"];
const ICON_SCALE = 4;
const REGION_SCALE = 3;

/** A figure in the middle of a square. @param {Picture} frame */
function stillOf(frame) {
  const { left, top, width, height } = frame.bounds();
  const side = Math.max(width, height) + 2;
  const square = new Picture(side, side).stamp(frame, ((side - width) >> 1) - left, ((side - height) >> 1) - top);
  return pngOf(square, Math.ceil(STILL_SIZE / side));
}

/** Each folder also gives an index, which becomes its part of `art.json`. @param {import("./gallery.js").Folder} folder */
export async function drawingFiles(folder) {
  /** @type {Files} */
  const files = {};
  /** @type {Record<string, object>} */
  const index = {};
  for (const drawing of await drawingsIn(folder)) {
    const [id, frames] = [fileIdOf(folder, drawing.id), drawing.frames()];
    const [first] = frames;
    const isFigure = FIGURES.includes(folder);
    files[`${isFigure ? "sheets" : folder}/${id}.png`] = pngOf(strip(frames));
    if (isFigure) files[`sprites/${id}.png`] = stillOf(first);
    const { width, top } = first.bounds();
    const body = isFigure && { body: { width, height: first.height - top } };
    index[id] = { width: first.width, height: first.height, frames: frames.length, ...body, ...drawing.notes };
  }
  return { ...files, "index.json": JSON.stringify(index) };
}

/** @param {[path: string, look: string][]} icons Each look is an icon's name and colour, such as "slime green". */
export function iconFiles(icons) {
  /** @type {Record<string, { body: string } | undefined>} */
  const library = JSON.parse(readText("node_modules/@iconify-json/game-icons/icons.json")).icons;
  const drawn = icons.map(([path, look]) => {
    const [name = "", colour = "white"] = look.split(" ");
    const body = library[name]?.body;
    if (!body) throw new Error(`There is no icon named "${name}" in game-icons.`);
    if (!(colour in ICON_MATERIALS))
      throw new Error(`"${colour}" is not one of ${Object.keys(ICON_MATERIALS).join(", ")}.`);
    return [path, svgOf(drawIcon(name, colour) ?? shadeIcon(body, colour), ICON_SCALE)];
  });
  return Object.fromEntries(drawn);
}

/** @param {[path: string, { lines: string[], look?: string }][]} maps @param {number} grid */
export const mapFiles = (maps, grid) => ({
  ...Object.fromEntries(maps.map(([path, { lines, look }]) => [path, svgOf(drawMap(lines, look), grid / TILE)])),
  ...Object.fromEntries(
    maps.map(([path, { lines, look }]) => [path.replace(".svg", "-thumb.png"), pngOf(drawMap(lines, look))]),
  ),
  "maps/crater-country.png": pngOf(drawRegion(), REGION_SCALE),
});
