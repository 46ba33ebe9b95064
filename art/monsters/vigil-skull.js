import { creature, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, move, oval } from "../kit/parts.js";
import { flame, marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const WAX = [355, 62, 52];

const skull = [
  fill("M4 24Q1 20 3 16Q5 12 12 12Q21 12 21 19L21.5 24L19 25V28H9V25.5z", M.bone, { shine: true }),
  fill(oval(13.5, 20.5, 6.5, 5), M.bone, { tone: 3 }),
  marks(7, 18, `
    ###.......##.
    #####...####.
    ##cw#...#cw#.
    ##cc#...#cc#.
    .###..#..##..
    .....###.....
    s............
    .ss..........
    ..swswswswsw.
    ..swswswswsw.`, { s: [M.bone, 1] }),
  marks(4, 18, ".s s. s. .s", { s: [M.bone, 1] }),
];

const jaw = [fill("M6 25L9 28H19V30Q14 32 9 30.5Q6 29 6 25z", M.bone), marks(10, 28, "#########")];

const candle = [
  fill("M9 8H11V9H14V12L17 14V16H16V15H13V17H12V15H9V16H8V18H6V14L9 12z", WAX, { shine: true }),
  marks(10, 9, "l l l", { l: [WAX, 5] }),
];

/** A fist, with its forefinger raised for silence. */
const hand = [
  fill("M20 22h2v5h4l1 1v3l-1 1h-5l-3 -3l2 -1z", M.white, { tone: 3, edge: true }),
  marks(20, 22, "w...... w...... ss..... w...... w...... ...s.s. .ss.... ...s.s. ....... .sssss.", { s: [M.white, 1] }),
];

export default creature(30, 33, (beat) => [
  move({ y: SWELL[beat] >> 1 }, jaw),
  skull,
  candle,
  flame(11, 8, beat),
  move({ x: [0, -2, -3, 2][beat] }, hand),
]);
