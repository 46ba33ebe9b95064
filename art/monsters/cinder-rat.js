import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { flame, marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const SOOT = [350, 9, 40];

/** @param {number} beat */
function tail(beat) {
  const tip = 5 + SWAY[beat];
  return [
    line(`M10 19.5C2 23 1 17 4 14Q${tip + 1} 12 ${tip + 0.5} 9`, M.pink, 1.8),
    marks(tip - 1, 9, ".rr .#r .##"),
    flame(tip, 9, beat),
  ];
}

const farLegs = line("M25 19L27.5 22L27.5 24.5H30", M.pink, 1.2, { tone: 2 });
const body = fill("M8 20Q7 15 11 12L11 9.5L14 10.5L15 8L18 10L20 8.5L22 11Q27 13 27 18Q24 23 15 23z", SOOT);
const nearLegs = [
  fill(oval(13, 19.5, 4.4, 3.8), SOOT),
  line("M11.5 23L11 24.5H15.5", M.pink, 1.2, { tone: 4 }),
  line("M22 18L21 21", SOOT, 3),
  line("M20.5 22.5L21 24.5H23.5", M.pink, 1.2, { tone: 4 }),
];

/** @param {number} beat */
const embers = (beat) =>
  marks(12, 11, "....o... .o..oy.. .yo..o.o ..o....o", { o: [M.fire, 3], y: [M.gold, 3 + SWELL[beat]] });

const head = [
  fill(oval(28, 9, 2.3, 3), shaded(SOOT)),
  fill("M22 14Q23 10 28 11Q32 13 35.5 16Q35 18 32 18L29 20Q23 20.5 22 14z", [20, 14, 56], { edge: true }),
  fill(oval(23.5, 9.5, 3.2, 3.6), SOOT, { edge: true }),
  fill(oval(24, 10, 1.9, 2.3), M.pink, { tone: 3 }),
  marks(
    26,
    12,
    `
    ##........
    yy##......
    yyr#....pp
    .yy.....pp
    ..........
    .#.#####..
    ..#..ww...
    .....w....`,
  ),
];

export default creature(38, 26, (beat) => [
  tail(beat),
  farLegs,
  body,
  nearLegs,
  embers(beat),
  move({ y: -(beat % 2) }, head),
]);
