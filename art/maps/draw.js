import { paint } from "../kit/paint.js";
import { Picture } from "../kit/picture.js";
import { LOCKS } from "./doors.js";
import { CLIFF, isRock, Land, TILE } from "./land.js";
import { castShadow, shine } from "./light.js";
import { belfry } from "./looks/belfry.js";
import { cathedral } from "./looks/cathedral.js";
import { cave } from "./looks/cave.js";
import { glass } from "./looks/glass.js";
import { wood } from "./looks/wood.js";
import { chance, pick } from "./patterns.js";
import { CHEST, numeral } from "./props.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Cell } from "./land.js" */
/** @import { Look } from "./look.js" */

export { TILE };

/** @type {Record<string, Look | undefined>} */
const LOOKS = { cave, belfry, wood, glass, cathedral };
export const LOOK_NAMES = Object.keys(LOOKS);

/** @type {Material[]} */
const [DAYLIGHT, FIRELIGHT] = [
  [40, 90, 66],
  [30, 100, 60],
];
/** The odds of litter, by how many walls a cell has. Passages stay clear. */
const CLUTTER = [0.07, 0.34];
const CASTS_SHADOW = "$+=^";

/** @param {Land} land @param {Look} look @param {number} x @param {number} y */
function terrainAt(land, look, x, y) {
  const rise = land.riseAt(x, y);
  if (rise) return rise > CLIFF ? look.top(land, x, y) : look.face(land, x, y, rise);
  return land.wetnessAt(x, y) >= 0.5 ? look.liquid(land, x, y) : look.ground(land, x, y);
}

/** Litter gathers by the walls. @param {Land} land @param {Look} look @param {Cell} cell */
function dressingOf(land, look, cell) {
  const { x, y, mark } = cell;
  const [roll, kind] = [chance(x, y, 21), chance(x, y, 22)];
  if (isRock(mark)) return roll < 0.2 && land.markAt(x, y + TILE) === "." && look.ornament?.(cell, kind);
  if (mark === "~") return roll < 0.36 && look.flotsam && pick(look.flotsam, kind);
  const walls = [-TILE, TILE].flatMap((step) => [land.markAt(x + step, y), land.markAt(x, y + step)]).filter(isRock);
  return mark === "." && roll < (CLUTTER[walls.length] ?? 0) && pick(look.litter, kind);
}

/** @param {Land} land @param {Look} look @param {Cell} cell */
function featureOf(land, look, cell) {
  const { x, y, mark } = cell;
  if (/[1-9A-F]/.test(mark)) return numeral(parseInt(mark, 16));
  if (mark === "*") return look.feature(cell, chance(x, y, 23));
  if (mark === "^") return look.obstacle(cell, chance(x, y, 23));
  if (mark === "+" || mark === "=") {
    const way = isRock(land.markAt(x - TILE, y)) ? "facing" : "side";
    return [look.doors[way], mark === "=" && LOCKS[way]];
  }
  return { $: CHEST, "!": look.lamp, "@": look.entrance }[mark];
}

/** @param {Picture} picture @param {Cell} cell @param {import("../kit/parts.js").Parts} parts */
function place(picture, { x, y, mark }, parts) {
  if (!parts) return;
  const sprite = paint(TILE, TILE, parts);
  if (CASTS_SHADOW.includes(mark)) castShadow(picture, sprite, x, y);
  picture.stamp(sprite, x, y);
}

/** A place seen from above, with `TILE` pixels to each letter of a text map. @param {string[]} lines @param {string} name One of `LOOK_NAMES`. */
export function drawMap(lines, name = "cave") {
  const look = LOOKS[name];
  if (!look) throw new Error(`"${name}" is not one of ${LOOK_NAMES.join(", ")}.`);
  const land = new Land(lines, look.cut);
  const picture = new Picture(land.width, land.height).plot((x, y) => terrainAt(land, look, x, y));
  look.overgrow?.(picture, land);
  for (const cell of land.cells) place(picture, cell, dressingOf(land, look, cell));
  for (const cell of land.cells) {
    if (cell.mark === "*") shine(picture, land, cell, look.glowOf(cell));
    if (cell.mark === "@") shine(picture, land, cell, DAYLIGHT);
    if (cell.mark === "!") shine(picture, land, cell, FIRELIGHT);
  }
  for (const cell of land.cells) place(picture, cell, featureOf(land, look, cell));
  return picture;
}
