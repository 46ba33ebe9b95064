import { rampOf } from "../kit/materials.js";
import { paint } from "../kit/paint.js";
import { dither, Picture } from "../kit/picture.js";
import { Cave, isRock, TILE } from "./cave.js";
import { chance, mix, noise } from "./patterns.js";
import { CHEST, crystals, FACING_DOOR, LITTER, numeral, SIDE_DOOR, splinter, STEPS } from "./props.js";
import { terrainAt } from "./terrain.js";

/** @import { Material } from "../kit/materials.js" */
/** @typedef {Cave["cells"][number]} Cell */

export { TILE };

/** @type {Material[]} */
const [AMETHYST, AQUA, DAYLIGHT] = [
  [284, 90, 66],
  [186, 90, 54],
  [40, 90, 66],
];
/** The odds of litter, by how many walls a cell has. Passages stay clear. */
const CLUTTER = [0.07, 0.34];
const [GLOW_REACH, GLOW_STEPS] = [40, 5];

/** Neighbours mostly share a colour. @param {Cell} cell */
const gemOf = ({ x, y }) => (noise(x, y, 5 * TILE, 12) > 0.55 ? AQUA : AMETHYST);

/** @param {string} colour */
const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {Picture} picture @param {number} x @param {number} y @param {(level: number, channel: number) => number} change */
function retouch(picture, x, y, change) {
  const colour = picture.get(x, y);
  if (!colour) return;
  const levels = channelsOf(colour).map((level, channel) => Math.min(255, Math.round(change(level, channel))));
  picture.set(x, y, `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`);
}

/** A pool of light, in dithered steps. @param {Picture} picture @param {Cave} cave @param {Cell} cell @param {Material} material */
function shine(picture, cave, cell, material) {
  const tint = channelsOf(rampOf(material)[3]);
  const [middleX, middleY] = [cell.x + TILE / 2, cell.y + TILE * 0.65];
  for (let y = middleY - GLOW_REACH; y < middleY + GLOW_REACH; y++)
    for (let x = middleX - GLOW_REACH; x < middleX + GLOW_REACH; x++) {
      const near = Math.max(0, 1 - Math.hypot(x - middleX, (y - middleY) * 1.15) / GLOW_REACH);
      const strength = near ** 1.3 * GLOW_STEPS * (cave.depthAt(x, y) > 2 ? 0.3 : 1);
      const steps = Math.floor(strength) + Number(dither(x, y, (strength % 1) * 2 - 1));
      if (steps)
        retouch(picture, x, y, (level, channel) =>
          mix(level, (tint[channel] * (level + 110)) / 190, (0.6 * steps) / GLOW_STEPS),
        );
    }
}

/** Rubble gathers by the walls, and splinters show in the cliffs. @param {Cave} cave @param {Cell} cell */
function dressingOf(cave, cell) {
  const { x, y, mark } = cell;
  const [roll, kind] = [chance(x, y, 21), chance(x, y, 22)];
  if (isRock(mark)) return roll < 0.2 && cave.markAt(x, y + TILE) === "." && splinter(gemOf(cell), kind);
  const walls = [-TILE, TILE].flatMap((step) => [cave.markAt(x + step, y), cave.markAt(x, y + step)]).filter(isRock);
  return mark === "." && roll < (CLUTTER[walls.length] ?? 0) && LITTER[Math.floor(kind * LITTER.length)];
}

/** @param {Cave} cave @param {Cell} cell */
function featureOf(cave, cell) {
  const { x, y, mark } = cell;
  if (/[1-9A-F]/.test(mark)) return numeral(parseInt(mark, 16));
  if (mark === "*") return crystals(gemOf(cell), chance(x, y, 23));
  if (mark === "+") return isRock(cave.markAt(x - TILE, y)) ? FACING_DOOR : SIDE_DOOR;
  return mark === "$" ? CHEST : mark === "@" && STEPS;
}

/** @param {Picture} picture @param {Cell} cell @param {import("../kit/parts.js").Parts} parts */
function place(picture, { x, y, mark }, parts) {
  if (!parts) return;
  const sprite = paint(TILE, TILE, parts);
  if (mark === "$" || mark === "+")
    sprite.pixels.forEach((_colour, index) =>
      retouch(picture, x + 2 + (index % TILE), y + 2 + Math.floor(index / TILE), (level) => level * 0.68),
    );
  picture.stamp(sprite, x, y);
}

/** A cave seen from above, with `TILE` pixels to each letter of a text map. @param {string[]} lines */
export function drawMap(lines) {
  const cave = new Cave(lines);
  const picture = new Picture(cave.width, cave.height).plot((x, y) => terrainAt(cave, x, y));
  for (const cell of cave.cells) place(picture, cell, dressingOf(cave, cell));
  for (const cell of cave.cells) {
    if (cell.mark === "*") shine(picture, cave, cell, gemOf(cell));
    if (cell.mark === "@") shine(picture, cave, cell, DAYLIGHT);
  }
  for (const cell of cave.cells) place(picture, cell, featureOf(cave, cell));
  return picture;
}
