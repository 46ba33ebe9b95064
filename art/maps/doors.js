// Doors, and what locks them.
import { M } from "../kit/materials.js";
import { dots } from "../kit/parts.js";
import { slab } from "./props.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Doors } from "./look.js" */

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {Material} material */
const post = (x, y, width, height, material) => [
  slab(x, y, width, height, material, 2),
  slab(x, y, width - 1, height - 1, material, 3),
  slab(x, y, width, 2, material, 4),
];

/** @param {Material} leaf @param {Material} frame @returns {Doors} */
export const plankDoors = (leaf, frame) => ({
  facing: [
    slab(3, 4, 14, 13, leaf, 3),
    [3, 7, 10, 14].map((x) => [slab(x, 4, 1, 13, leaf, 4), slab(x + 2, 4, 1, 13, leaf, 2)]),
    [6, 14].map((y) => slab(3, y, 14, 1, M.iron, 2)),
    slab(9, 4, 1, 13, leaf, 0),
    [7, 10].map((x) => slab(x, 10, 2, 2, M.gold, 4)),
    [0, 17].map((x) => post(x, 2, 3, 16, frame)),
    post(0, 1, 20, 3, frame),
  ],
  side: [
    slab(7, 2, 6, 16, leaf, 3),
    slab(7, 2, 2, 16, leaf, 4),
    slab(12, 2, 1, 16, leaf, 2),
    [6, 14].map((y) => slab(7, y, 6, 1, M.iron, 2)),
    slab(7, 10, 6, 1, leaf, 1),
    [5, 13].map((x) => slab(x, 9, 2, 2, M.gold, 4)),
    [0, 16].map((y) => post(6, y, 8, 4, frame)),
  ],
});

const PADLOCK = dots(
  5,
  4,
  [
    "..######..",
    ".##SSSs##.",
    ".#S####s#.",
    "##S####s##",
    "#YYYYYYYG#",
    "#YGG##GGg#",
    "#YGG##GGg#",
    "#YGGG#GGg#",
    "#Gggggggg#",
    "##########",
  ],
  { "#": [M.ink, 2], S: [M.steel, 5], s: [M.steel, 3], Y: [M.gold, 5], G: [M.gold, 3], g: [M.brass, 2] },
);

/** Laid over any door. The padlock is in the middle, so that half of it is in sight from either side. @type {Doors} */
export const LOCKS = {
  facing: [
    [7, 13].map((y) => [slab(1, y, 18, 3, M.ink, 2), slab(1, y, 18, 2, M.steel, 2), slab(1, y, 18, 1, M.steel, 4)]),
    PADLOCK,
  ],
  side: [[4, 14].map((x) => [slab(x, 1, 2, 18, M.steel, 2), slab(x, 1, 1, 18, M.steel, 4)]), PADLOCK],
};
