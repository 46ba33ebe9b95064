// What lies, shines and stands on the terrain, in and near one patch.
import { FURNITURE } from "./furniture/index.js";
import { contains, grown, isRock, TILE } from "./grid.js";
import { chance, pick } from "./patterns.js";
import { spriteOf } from "./sprites.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Parts } from "../kit/parts.js" */
/** @import { Picture } from "../kit/picture.js" */
/** @import { MapSketch } from "./draw.js" */
/** @import { Box } from "./grid.js" */
/** @import { Cell, Land } from "./land.js" */
/** @import { Light } from "./light.js" */
/** @import { Look } from "./look.js" */
/** A sprite, and its top left pixel. @typedef {{ x: number, y: number, sprite: Picture, castsShadow: boolean }} Placed */

/** @type {Material[]} */
const [DAYLIGHT, FIRELIGHT] = [
  [40, 90, 66],
  [30, 100, 60],
];
/** The odds of litter, by how many walls a cell has. Passages stay clear. */
const CLUTTER = [0.07, 0.34];

/** Litter gathers by the walls. @param {Land} land @param {Look} look @param {Cell} cell */
function dressingOf(land, look, cell) {
  const { x, y, mark } = cell;
  const [roll, kind] = [chance(x, y, 21), chance(x, y, 22)];
  if (isRock(mark)) return roll < 0.2 && land.markAt(x, y + TILE) === "." && look.ornament?.(cell, kind);
  if (mark === "~") return roll < 0.36 && look.flotsam && pick(look.flotsam, kind);
  const walls = [-TILE, TILE].flatMap((step) => [land.markAt(x + step, y), land.markAt(x, y + step)]).filter(isRock);
  return mark === "." && roll < (CLUTTER[walls.length] ?? 0) && pick(look.litter, kind);
}

/** @param {Look} look @param {Cell} cell */
function featureOf(look, cell) {
  const { x, y, mark } = cell;
  if (mark === "*") return look.feature(cell, chance(x, y, 23));
  if (mark === "^") return look.obstacle(cell, chance(x, y, 23));
  return mark === "!" ? look.lamp : mark === "@" && look.entrance;
}

/** @param {Look} look @param {Cell} cell */
const glowOf = (look, cell) =>
  cell.mark === "*" ? look.glowOf(cell) : cell.mark === "!" ? FIRELIGHT : cell.mark === "@" && DAYLIGHT;

/** @param {Cell} cell @param {Parts} parts @returns {Placed[]} */
const onCell = ({ x, y, mark }, parts) => (parts ? [{ x, y, sprite: spriteOf(parts), castsShadow: mark === "^" }] : []);

/** Light comes from a little below the middle of a thing. @param {Box} box @param {Material | false | undefined} material @returns {Light[]} */
const lightOn = ({ left, top, columns, rows }, material) =>
  material ? [{ x: (left + columns / 2) * TILE, y: (top + rows / 2) * TILE + 3, material }] : [];

/** Those whose light or shadow could reach a patch. A kind that we don't know is left out. @param {MapSketch["props"]} props @param {Box} patch */
function furnitureNear(props, patch) {
  // The largest covers four squares, and light goes two more.
  const near = grown(patch, 6);
  return props
    .filter((prop) => contains(near, prop) && Object.hasOwn(FURNITURE, prop.kind))
    .map(({ kind, x, y }) => {
      const piece = FURNITURE[kind];
      return { ...piece, box: { left: x, top: y, columns: piece.width, rows: piece.height } };
    });
}

/** @param {ReturnType<typeof furnitureNear>[number]} piece @returns {Placed} */
const placed = ({ parts, width, height, isFlat, box }) => ({
  x: box.left * TILE,
  y: box.top * TILE,
  sprite: spriteOf(parts || [], width, height),
  castsShadow: !isFlat,
});

/** Each list is in an order that doesn't depend on the patch. @param {Land} land @param {Look} look @param {MapSketch["props"]} props */
export function sceneryOf(land, look, props) {
  const [cells, furniture] = [land.cells, furnitureNear(props, land.box)];
  const clear = cells.filter(({ x, y }) => {
    const square = { x: x / TILE, y: y / TILE };
    return contains(land.box, square) && !furniture.some(({ box }) => contains(box, square));
  });
  return {
    lying: [
      ...clear.flatMap((cell) => onCell(cell, dressingOf(land, look, cell))),
      ...furniture.filter(({ isFlat }) => isFlat).map(placed),
    ],
    lights: [
      ...cells.flatMap((cell) =>
        lightOn({ left: cell.x / TILE, top: cell.y / TILE, columns: 1, rows: 1 }, glowOf(look, cell)),
      ),
      ...furniture.flatMap(({ box, glows }) => lightOn(box, glows)),
    ],
    standing: [
      ...cells.flatMap((cell) => onCell(cell, featureOf(look, cell))),
      ...furniture.filter(({ isFlat }) => !isFlat).map(placed),
    ].sort((one, other) => one.y + one.sprite.height - other.y - other.sprite.height || one.x - other.x),
  };
}
