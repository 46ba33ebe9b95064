import { creature, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { aglow, marks, twinkle } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const HIDE = [18, 42, 40];
/** @type {Material} */
const FLINT = [218, 16, 56];
/** The middle and the size of each cobble, back to front. */
const COBBLES = [
  [11, 20, 3.6],
  [16, 15.5, 4.2],
  [22.5, 12, 4.8],
  [37, 12, 4.2],
  [30, 10, 5.6],
  [19, 20, 3.2],
  [26, 17.5, 3.8],
  [33.5, 17, 3.4],
  [24.5, 24, 2.2],
];

/** @param {number[]} cobble @param {number} index */
const flint = ([x, y, size], index) =>
  move(
    { x, y, wide: size / 5, tall: size / 5, turn: ((index * 23) % 50) - 30 },
    fill("M-5 -1L-2 -6L3 -4L5 1L3 4H-3z", FLINT, { tone: 1, edge: true }),
    fill("M-5 -1L-2 -6L3 -4L2 1L-3 2z", FLINT, { tone: 3 }),
    fill("M-5 -1L-2 -6L2 -4.4L0 -1.5z", FLINT, { tone: 4 }),
  );

/** @param {number} x */
const trotter = (x) => [fill(`M${x} 42h4l1.5 3h-5.5z`, M.iron), marks(x + 3, 43, "# #")];

/** @param {Material} hide */
const hindLeg = (hide) => [
  fill("M8 25Q13 19 19 25Q21 31 16 35L13 38L14 42H10L8.5 36.5L10 34Q6 30 8 25z", hide, { fur: true }),
  trotter(10),
];

/** @param {Material} hide */
const foreleg = (hide) => [
  fill("M29 26Q34 21 38 27Q38 33 36 37L36 42H32L31.5 37Q28 32 29 26z", hide, { fur: true }),
  trotter(32),
];

const trunk = fill("M7 25Q8 14 24 11Q38 7 44 17L44 32L38 36L30 35L27 37L25 35L22 36L20 34Q9 34 7 25z", HIDE, {
  fur: true,
});

const head = [
  fill("M52 29Q56 26 55 21Q59 25 56 29z", M.bone, { tone: 3 }),
  fill("M42 32L54 33Q54 37 49 37.5L44 37L41 38z", shaded(HIDE)),
  fill("M38 20Q42 13 47 18Q50 24 57 27L57 34Q50 35 46 34L40 35.5L40 33L36.5 32L38 29L35.5 26z", [24, 48, 50], {
    edge: true,
  }),
  fill(oval(57.5, 30.5, 2.6, 4), M.pink),
  fill("M39 21Q37 15 39.5 11Q44 14 44 19z", HIDE, { edge: true }),
  fill("M40.5 19L40 14.5L42.5 18z", M.pink, { tone: 2 }),
  marks(43, 21, "##.... .###.. .wwr## .wwr#. ..ss..", { s: [HIDE, 1] }),
  marks(56, 29, "#.# #.#", { "#": [M.wine, 1] }),
  line("M44.5 31.5Q47 34.5 55 34.5", HIDE, 1, { tone: 0 }),
  fill("M46.5 33Q52 32 52 24.5Q56 31 51.5 35Q48 37 46.5 33z", M.cream, { edge: true, shine: true }),
];

/** @param {number} flick */
const tail = (flick) => [
  line(`M8 23Q3 24 ${4 + flick} 18`, HIDE, 1.5),
  fill(`M${4 + flick} 20q-4 -3 0 -6q3 3 0 6`, M.leather),
];

/** Its hoof strikes them from the ground. */
const SPARKS = ["", "", "....... ....... ...y... .....y. ..o.ywy", "y...o.. ..y.... ....... o..y... ......."];

export default creature(63, 46, (beat) => [
  tail(SWAY[beat]),
  move({ x: 8 }, hindLeg(shaded(HIDE))),
  move({ x: 7 }, foreleg(shaded(HIDE))),
  trunk,
  hindLeg(HIDE),
  move({ turn: [0, -20, 8, 24][beat], y: [0, -1, -0.7, -1][beat], about: [33, 28] }, foreleg(HIDE)),
  COBBLES.map(flint),
  move({ y: beat >> 1 }, head),
  aglow(marks(23 - (beat - 2) * 3, 40, SPARKS[beat], { o: [M.fire, 3] })),
  twinkle(19, 5, M.gold, beat + 2),
]);
