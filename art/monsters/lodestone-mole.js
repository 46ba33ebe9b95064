import { creature, SWAY } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { VELVET, PAW } = { VELVET: [275, 16, 38], PAW: [5, 62, 74] };

const nail = [line("M0 0V-8", M.steel, 1.1, { tone: 3 }), line("M-1.4 -8h2.8", M.steel, 1.1, { tone: 5 })];
const spoon = [
  line("M0 0V-7", M.steel, 1.5, { tone: 4 }),
  fill(oval(0, -9, 2.7, 3.7), M.steel, { tone: 5 }),
  fill(oval(0, -9, 1.5, 2.4), M.steel, { tone: 2 }),
];
const FORK = "y.y.y y.y.y y.y.y yyyyy .yyy. ..y.. ..y.. ..y.. ..y.. ..y.. ..y.. ..y.. ..y..";

/** @param {Material} metal */
const horseshoe = (metal) => [
  line("M-2.3 -3.5Q-5 3 0 3.2Q5 3 2.3 -3.5", metal, 2.2, { tone: 4, edge: true }),
  line("M-3 0h.1M3 0h.1M0 3h.1", metal, 1.2, { tone: 2 }),
];

/** The ironmongery bristles along the lines of its pull. @param {number} quiver */
const bristles = (quiver) => [
  move({ x: 11, y: 39, turn: -100 + quiver }, nail),
  move({ x: 13, y: 31, turn: -65 - quiver }, spoon),
  move({ x: 14, y: 23, turn: -52 + quiver }, nail),
  move({ x: 19, y: 18, turn: -30 - quiver }, spoon),
  marks(22, 2 + Math.sign(quiver), FORK),
  move({ x: 31, y: 15, turn: 12 - quiver }, nail),
];

const body = [
  fill("M9 47L6 43L8 41Q7 28 13 21Q19 12 30 13Q40 13 42 22Q46 34 42 44Q38 50 25 49Q13 50 9 47z", VELVET, { fur: true }),
  fill(oval(34, 39, 8, 9), [28, 26, 56], { fur: true, merge: true }),
  move({ x: 15, y: 40, turn: 0 }, horseshoe(M.steel)),
  move({ x: 21, y: 23, turn: 180 }, horseshoe([20, 62, 50])),
  marks(12, 27, "www .s. .s. .s. .s. .s.", { s: [M.steel, 3] }),
  marks(21, 42, "w..... wsssss w.....", { s: [M.steel, 3] }),
];

const feet = [16, 33].map((x) => [
  fill(`M${x} 51Q${x} 46 ${x + 5} 47Q${x + 9} 48 ${x + 9} 51z`, PAW),
  marks(x + 5, 49, "s.s s.s", { s: [PAW, 1] }),
]);

/** @param {number} beat */
const head = (beat) => [
  fill(`M35 25H46Q44 ${30 + (beat % 2) * 3} 37 ${29 + (beat % 2) * 2}z`, M.wine, { tone: 1 }),
  fill("M27 21Q29 14 37 15Q42 16 50 20L50 24Q44 28 35 27Q28 28 27 21z", [290, 13, 46], { merge: true }),
  fill("M45 18L52 20V23L45 25.5Q43.5 22 45 18z", PAW, { merge: true }),
  fill(oval(52, 21 - (beat % 2), 2.6, 2.3), M.pink, { shine: true, edge: true }),
  marks(41, 25, "ww ww ww"),
  marks(
    31,
    14,
    `
    www........
    ..wwww...ww
    ...........
    ..yyyy...yy
    .yccccy.ycc
    yyc###yyy##
    .ycc#cy.yc#
    ..yyyy...yy
    ...........
    .#.........
    ..##.......
    ....#####..`,
    { c: [M.ice, 5] },
  ),
];

/** A spade of a hand, with its claws to the right. */
const hand = [
  [-3, 0, 3].map((y) =>
    fill(`M2 ${y - 1.4}Q7 ${y * 1.3 - 1.6} 9.5 ${y * 1.4 + 1}L2 ${y + 1.4}z`, M.cream, { tone: 4, edge: true }),
  ),
  fill(oval(0, 0, 3.8, 4.4), PAW),
];

export default creature(60, 52, (beat) => [
  bristles(SWAY[beat] * 7),
  line("M40 33L47 36", VELVET, 6),
  move({ x: 48, y: 36, turn: -25 + SWAY[beat] * 18 }, hand),
  body,
  feet,
  line("M24 31Q23 37 28 38", VELVET, 6.5, { edge: true }),
  move({ x: 30, y: 38, turn: 15 }, hand),
  head(beat),
]);
