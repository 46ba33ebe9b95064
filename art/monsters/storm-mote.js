import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const SPARK = [48, 100, 56];
const ARCS = [
  ["M6 2L4 5H7L4 8", "M22 21L20 24H24L21 28"],
  ["M25 4L23 7H25L24 9", "M3 21L5 23L2 25L3 27"],
  ["M8 2L5 4L7 6L3 8", "M24 21L22 23L24 25L19 29"],
  ["M2 4L5 6L2 8", "M15 29L19 27V29L23 26"],
];

/** A stroke of lightning that runs in at the crown and out at the tail. @param {number} lean */
const bolt = (lean) => [
  `M${21 + lean} 2L11 6L14 8L9 12H18L21 7L17.5 5.5z`,
  `M12 20L7 25.5H11.5L${6 - lean} 32.5L19 23.5H14.5L17 20z`,
].map((path) => [
  fill(path, M.fire, { tone: 4 }),
  move({ x: -1, y: -0.4 }, fill(path, SPARK, { tone: 4, clip: true })),
]);

/** @param {number} beat */
const body = (beat) => [
  bolt(SWAY[beat] * 2),
  fill("M8 12L4 11L7 16L4 19L10 19H19L24 18L21 15L24 11L19 12z", SPARK, { tone: 3 }),
  fill(oval(14, 15.5, 7, 6), SPARK, { tone: 3 }),
  fill(oval(14, 15, 6, 4.9), SPARK, { tone: 5 }),
  marks(10, 11, `
    .........
    .w#...w#.
    .##...##.
    .##...##.
    .bb...bb.
    oo......oo
    ....##...
    ....#p...`, { b: [M.blue, 3], o: [M.fire, 4] }),
];

export default creature(27, 32, (beat) => [
  move({ y: -(SWELL[beat] >> 1) }, body(beat)),
  ARCS[beat].map((arc) => line(arc, M.cyan, 1.1, { glow: true, tone: 3 })),
]);
