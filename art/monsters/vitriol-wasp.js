import { creature, SWAY } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { aglow, marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { ACID, GLASS, CHITIN } = { ACID: [92, 85, 48], GLASS: [160, 45, 36], CHITIN: [260, 20, 28] };

/** @param {number} turn @param {number} length @param {number} tone */
const wing = (turn, length, tone) =>
  move(
    { x: 25, y: 16, turn },
    fill(`M0 0Q-6 ${-length * 0.7} -1 ${-length}Q5 ${-length} 0 0z`, [195, 55, 80], { tone, edge: true }),
    line(`M0 -1L-.5 ${3 - length}`, M.ice, 0.9, { tone: 2 }),
  );

/** @param {number} beat */
const belly = (beat) => [
  fill("M10 32L17 31.5Q17.5 36 25 38.5Q14 39.5 10 32z", M.white, { tone: 3 }),
  fill(oval(12, 26, 8.5, 8), GLASS, { tone: 4 }),
  fill(oval(12, 26, 7.5, 7), GLASS, { tone: 2 }),
  move(
    { turn: SWAY[beat] * 20, about: [12, 26] },
    fill("M4.8 24Q8 22.5 12 24T19.2 24A7.5 7 0 1 1 4.8 24z", ACID, { glow: true }),
  ),
  marks(9, 29 - beat * 2, "....o ..... o....", { o: [ACID, beat < 2 ? 2 : 4] }),
  line("M6.8 24Q7.5 21.5 10 20.5", M.white, 1.2, { tone: 5 }),
  line("M9 33.5Q13 35 16.5 33", CHITIN, 2),
  line("M15 18.5Q19 19.5 20 23", M.gold, 2.6),
];

const thorax = [
  line("M19 21L23 19", CHITIN, 3),
  line("M24 22L22.5 26.5L23.5 31M26.5 22L27.5 26.5L28.5 30M29 21L31.5 26L34.5 27.5", M.gold, 1, { tone: 3 }),
  fill(oval(26, 18.5, 5.5, 4.8), M.gold, { fur: true }),
  line("M24 14.5Q22.5 18 24.5 22.5M28 14.5Q26.5 18 28.5 22", CHITIN, 1.6, { tone: 2 }),
];

/** @param {number} beat */
const head = (beat) => [
  marks(
    33,
    4 + (beat >> 1),
    "...aaa.... ..a....... .a......aa .a.....a.. .a....a... .a...a.... .a...a.... .a...a....",
    { a: [M.gold, 2] },
  ),
  fill("M30 15Q31 10.5 36 10.5Q42 11 41 18L39 21Q31 22 30 15z", M.gold, { edge: true, shine: true }),
  marks(
    32,
    12,
    `
    ##.......
    rr##....#
    rwrr#..#r
    rwrr#..rr
    rrrd...rd
    .dd......
    .........
    ....####.
    ....w..w.
    .....w.w.`,
    { d: [M.red, 2] },
  ),
];

export default creature(44, 41, (beat) => [
  wing([4, -30, -4, -40][beat], 14, 3),
  belly(beat),
  thorax,
  wing([-35, -66, -44, -76][beat], 17.5, 4),
  head(beat),
  beat > 0 && aglow(marks(25, 37 + beat, "a", { a: [ACID, 3] })),
]);
