import { creature, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, move, oval } from "../kit/parts.js";
import { flame, marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const WAX = [355, 66, 50];

const skull = [
  fill("M4 24Q1 20 3 16Q5 12 12 12Q21 12 21 19L21.5 24L19 25V28H9V25.5z", M.bone, { shine: true }),
  fill(oval(13.5, 20.5, 6.5, 5), M.bone, { tone: 3 }),
  marks(
    7,
    18,
    `
    ###.......##.
    #####...####.
    ##cw#...#cw#.
    ##cc#...#cc#.
    .###..#..##..
    .....###.....
    s............
    .ss..........
    ..swswswswsw.
    ..swswswswsw.`,
    { s: [M.bone, 1] },
  ),
  marks(4, 18, ".s s. s. .s", { s: [M.bone, 1] }),
];

const jaw = [fill("M6 25L9 28H19V30Q14 32 9 30.5Q6 29 6 25z", M.bone), marks(10, 28, "#########")];

const candle = [
  fill("M9 8H12V9H14V12L17 14V16H16V15H13V17H12V15H9V16H8V18H6V14L9 12z", WAX, { tone: 3 }),
  marks(10, 9, "l l l", { l: [WAX, 5] }),
];

/** A bony fist, with its forefinger raised for silence. */
const hand = [
  fill("M17 24h2v5h5v4l-1 1h-5l-2 -2v-2h1z", M.white, { tone: 4, edge: true }),
  marks(
    16,
    24,
    `
    ........
    ..s.....
    .ss.....
    ..s.....
    ..s.....
    ...s.s..
    ...s.s..
    .sss.s..
    ........
    ..sssss.`,
    { s: [M.white, 2] },
  ),
];

export default creature(26, 35, (beat) => [
  move({ y: SWELL[beat] >> 1 }, jaw),
  skull,
  candle,
  flame(11, 8, beat),
  move({ x: [-2, -2, -1, 1][beat] }, hand),
]);
