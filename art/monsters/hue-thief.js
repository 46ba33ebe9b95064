import { creature, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { marking } from "./parts/beast-hide.js";
import { limb } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const COAT = [240, 7, 58];
const STOLEN = [M.red, M.fire, M.gold, M.slime, M.blue, M.violet];

const bristles = fill("M14 22C5 21 4 14 6 9Q6 5 2 4Q10 0 17 5C23 9 23 15 19 20z", M.cream);

/** Each colour runs down the bristles to its own length. */
const brush = [
  bristles,
  STOLEN.map((paint, order) =>
    marking(
      bristles,
      fill(
        `M${-10 + order * 4.6} -10h5L${10.5 + order * 2.3} ${17 - order * 0.8 + (order % 2)}h-${order ? 2.4 : 8}z`,
        paint,
      ),
    ),
  ),
  crease("M12 18L14 21M15.5 17L16.5 20", M.cream, 2),
  fill("M12.5 21.5L19 18.5L21 23L16 25.5z", M.brass, { shine: true, edge: true }),
];

const head = [
  fill("M37 12L41 4L42.5 14z", shaded(COAT)),
  fill("M30 14L31 3.5L36.5 10Q41 10 42 14L48 16Q46 20 40 21L33 22L28 19L30 17L28 16z", COAT, { edge: true }),
  fill("M29 18.5Q34 16 39 18H46.5Q45 20 40 21L33 22z", M.white, { tone: 3 }),
  fill("M31.5 11.5L31.7 7L34.5 11z", M.ink, { tone: 4 }),
  marks(
    34,
    13,
    `
    ##............
    .####.........
    .yy#y.......##
    ............##
    ..#...........
    ...########...
    ......w.......`,
  ),
];

export default creature(50, 34, (beat) => [
  fill(oval(7, 32, 5, 1), M.red, { tone: 3 }),
  fill(box(6, 31, 3, 2), M.gold, { tone: 3 }),
  fill(box(9, 31, 4, 2), M.blue, { tone: 3 }),
  line("M24 27L25 32H27M34 26L36 32H38", M.iron, 2),
  fill(limb("21 25 3.6, 27 24.5 3.2, 33 23 4.2"), COAT),
  fill(limb("22 25 3.2, 20 28 1.8, 18 30 1.2"), COAT),
  line("M18 30V32H20", M.iron, 2),
  fill(oval(35, 23.5, 3, 3.4), M.white),
  // One paw is up, for it goes on tiptoe.
  fill(limb("31 24 2.2, 31 28 1.4"), COAT),
  line("M31 29V32H32.5", M.iron, 2),
  line(`M37 25.5L40.5 ${25 + (beat % 2)}L41 ${28 + (beat % 2)}`, M.iron, 2),
  move({ turn: SWAY[beat] * 4, about: [18, 23], y: 1 }, brush),
  move({ y: beat >> 1 }, head),
  motes([[3, 8]], M.red, beat, 5),
  motes([[6, 19]], M.gold, beat + 1, 3),
  motes([[10, 23]], M.blue, beat + 2, 2),
]);
