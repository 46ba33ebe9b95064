// The art as the files that the system ships, by their paths under assets/.
import { drawIcon } from "../../art/icons/draw.js";
import { ICON_MATERIALS, shadeIcon } from "../../art/icons/shade.js";
import { Picture, strip } from "../../art/kit/picture.js";
import { boxOf } from "../../art/maps/grid.js";
import { drawAreaPatch, drawPatch, drawThing, FURNITURE, LOOK_NAMES, THING_NAMES, TILE } from "../../art/maps/index.js";
import { drawRegion } from "../../art/maps/region.js";
import { spriteOf } from "../../art/maps/sprites.js";
import { paintThingsOn } from "../../art/maps/things/index.js";
import { readText } from "../paths.js";
import { fileIdOf } from "./file-id.js";
import { drawingsIn } from "./gallery.js";
import { pngOf, svgOf } from "./png.js";

/** @import { MapSketch } from "../../art/maps/index.js" */
/** @import { Files } from "../cache.js" */

/** Foundry smooths portraits and tokens, so they are enlarged to about this first. */
const STILL_SIZE = 256;
/** The folders whose drawings stand on a stage, and so ship as a sheet and a still. */
const FIGURES = ["monsters", "entities", "people"];
const ICON_SCALE = 4;
const REGION_SCALE = 3;
const PALETTE_SCALE = 3;
/** It shows off a look. */
const SAMPLE_ROOM = ["###+###", "#!...*#", "#..~~.#", "#^.~~$#", "#######"];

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

/** @param {Picture} picture */
const thumbnailOf = (picture) =>
  new Picture(picture.width / 2, picture.height / 2).plot((x, y) => picture.get(2 * x, 2 * y));

/** @param {MapSketch} sketch */
export const drawBare = (sketch) => drawPatch(sketch, boxOf(sketch.lines));

/**
 * Each map bare, with its areas. Worlds from before its doors and chests were tiles still show the SVG, which has them painted on.
 * @param {[slug: string, import("../packs/pictures.js").DrawnMap][]} maps @param {number} grid
 */
export function mapFiles(maps, grid) {
  /** @type {Files} */
  const files = { "maps/crater-country.png": pngOf(drawRegion(), REGION_SCALE) };
  for (const [slug, { sketch, areas }] of maps) {
    const picture = drawBare(sketch);
    files[`maps/${slug}-bare.png`] = pngOf(picture, grid / TILE);
    for (const [index, { area, box }] of areas.entries()) {
      const patch = drawAreaPatch(sketch, area, { left: box.x, top: box.y, columns: box.width, rows: box.height });
      files[`maps/${slug}-area-${index}.png`] = pngOf(patch, grid / TILE);
    }
    paintThingsOn(picture, sketch);
    // Only worlds from before maps had tiles show the doors in the picture. A later edition's name ends in its number.
    if (!/-\d+$/.test(slug)) files[`maps/${slug}.svg`] = svgOf(picture, grid / TILE, 1);
    files[`maps/${slug}-thumb.png`] = pngOf(thumbnailOf(picture));
  }
  return files;
}

/** The tiles of living scenes, and the pictures in the map maker's palette. @param {number} grid */
export function mapPieceFiles(grid) {
  /** @type {Files} */
  const files = {};
  for (const look of LOOK_NAMES) {
    for (const name of THING_NAMES) files[`things/${look}/${name}.png`] = pngOf(drawThing(look, name), grid / TILE);
    const sample = { lines: SAMPLE_ROOM, look, props: [] };
    files[`looks/${look}.png`] = pngOf(paintThingsOn(drawBare(sample), sample));
  }
  for (const [kind, { parts, width, height }] of Object.entries(FURNITURE))
    files[`props/${kind}.png`] = pngOf(spriteOf(parts || [], width, height), PALETTE_SCALE);
  return files;
}
