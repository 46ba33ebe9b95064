// Open doors and portcullises, made from the pixels of a look's closed door, so that any look has them.
import { dimmed } from "../../kit/colours.js";
import { M } from "../../kit/materials.js";
import { paint } from "../../kit/paint.js";
import { Picture } from "../../kit/picture.js";
import { TILE } from "../grid.js";
import { slab } from "../props.js";
import { spriteOf } from "../sprites.js";

/** @import { Doors, Look } from "../look.js" */
/** @typedef {keyof Doors} Way */

/** Where every look's door has its frame, with the outline. @type {Record<Way, (x: number, y: number) => boolean>} */
const IS_FRAME = { facing: (x, y) => x < 3 || x > 16 || y < 4, side: (_x, y) => y < 4 || y > 15 };

/** @param {Picture} picture */
const outlined = (picture) =>
  new Picture(TILE, TILE).plot((x, y) => {
    const beside = picture.get(x - 1, y) ?? picture.get(x, y - 1) ?? picture.get(x + 1, y) ?? picture.get(x, y + 1);
    return picture.get(x, y) ?? (beside && dimmed(beside, 0.28));
  });

/** @param {Look} look @param {Way} way */
const doorOf = (look, way) => paint(TILE, TILE, look.doors[way], { outline: false });

/** @param {Picture} door @param {Way} way */
const frameOf = (door, way) =>
  new Picture(TILE, TILE).plot((x, y) => (IS_FRAME[way](x, y) ? door.get(x, y) : undefined));

/** Both leaves swing towards us, and are seen nearly edge on. @param {Picture} door */
function swungForward(door) {
  const leaves = new Picture(TILE, TILE);
  for (let step = 0; step < 3; step++)
    for (let y = 4; y < 17; y++) {
      const [left, right] = [door.get(3 + step * 2, y), door.get(16 - step * 2, y)];
      leaves.set(2 + step, y + step, left && dimmed(left, 0.8)).set(17 - step, y + step, right);
    }
  return leaves;
}

/** Both leaves swing east, and lie along the walls. @param {Picture} door */
function swungAside(door) {
  const leaves = new Picture(TILE, TILE);
  for (let along = 0; along < 9; along++)
    [7, 10, 12].forEach((x, across) => {
      const step = Math.floor(along * 0.75);
      leaves.set(10 + along, 3 + across, door.get(x, 4 + step)).set(10 + along, 14 + across, door.get(x, 15 - step));
    });
  return leaves;
}

/** @param {Look} look @param {Way} way */
export function openDoor(look, way) {
  const door = doorOf(look, way);
  const leaves = way === "facing" ? swungForward(door) : swungAside(door);
  return outlined(frameOf(door, way)).stamp(outlined(leaves));
}

/** A bar that ends in a point. @param {number} x @param {number} length */
const bar = (x, length) => [slab(x, 4, 1, length, M.steel, 4), slab(x + 1, 4, 1, length - 1, M.iron, 1)];

/** @param {number} y */
const rail = (y) => [slab(3, y, 14, 1, M.steel, 2), slab(3, y + 1, 14, 1, M.iron, 1)];

/** A hole in the floor that takes the point of a bar. @param {number} x @param {number} y */
const socket = (x, y) => [slab(x, y, 2, 1, M.ink, 2), slab(x, y + 1, 2, 1, M.steel, 2)];

/** Where each bar stands. */
const BARS = [5, 9, 13];

const GRILLES = {
  facing: {
    closed: [[2, 7, 12].map(rail), BARS.map((x) => bar(x, 14))],
    open: [rail(2), BARS.map((x) => [bar(x, 4), socket(x, 16)])],
  },
  side: {
    closed: [
      slab(7, 3, 6, 14, M.iron, 0),
      slab(8, 3, 4, 14, M.iron, 3),
      slab(8, 3, 1, 14, M.steel, 3),
      [6, 9, 12].map((y) => [slab(9, y, 3, 2, M.iron, 1), slab(9, y, 2, 2, M.steel, 3), slab(9, y, 1, 1, M.steel, 5)]),
    ],
    open: [6, 9, 12].map((y) => socket(9, y)),
  },
};

/** Iron bars in the frame of the look's door. @param {Look} look @param {Way} way @param {"closed" | "open"} state */
export const portcullis = (look, way, state) =>
  paint(TILE, TILE, GRILLES[way][state], { outline: false }).stamp(outlined(frameOf(doorOf(look, way), way)));

/** @param {Look} look @param {Way} way @param {Doors} [locks] */
export const closedDoor = (look, way, locks) => spriteOf([look.doors[way], locks?.[way]]);
