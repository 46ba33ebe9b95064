import { creature, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { marks, twinkle } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { COAT, RUFF, GLASS } = { COAT: [222, 22, 50], RUFF: [210, 26, 84], GLASS: [258, 30, 18] };

const tail = fill("M16 20Q8 18 4.5 24Q2 28 2 35L4 33L5 34.5Q8 31 8.5 27L10 27.5Q11 24 16 23z", COAT, { fur: true });

/** Thigh forward to the knee, shin back to the hock, and a long foot. @param {Material} coat */
const hindLeg = (coat) =>
  fill("M14 22Q19 18 23 23Q25 29 21.5 33L14 38.5L14 44Q17 44 17 47H11L10 37L15 32Q12 27 14 22z", coat);

/** @param {Material} coat */
const foreleg = (coat) =>
  fill("M35 23Q40 19 43 25Q43 30 40.5 34L41.5 42L42.5 44Q45 44 45 47H39.5L38 42L35.5 34Q33.5 29 35 23z", coat);

const trunk = [
  fill("M13 22Q17 17.5 25 19Q31 17 38 16L46 24Q44 34 37 34Q31 34 26 28Q22 26.5 16 29z", COAT),
  fill("M14 21Q18 17.5 25 19L36 16V22L32 21L30 23L27 21.5L24 23L21 21z", shaded(COAT), { merge: true }),
  line("M26.5 24v2.5M29.5 24v4.5M32.5 27v3.5", COAT, 1, { tone: 1 }),
];

/** Black glass shows by its glint. @param {number[]} root @param {number} turn @param {number} length */
const splinter = ([x, y], turn, length) =>
  move(
    { x, y, turn },
    fill(`M-2.6 0L-2 ${-length / 2}L0 ${-length}L2.6 -2L1 1z`, GLASS, { tone: 3 }),
    line(`M.6 -2L.2 ${3 - length}`, [255, 70, 74], 1, { tone: 3, clip: true }),
  );

const ruff = [
  splinter([34, 19], -56, 13),
  splinter([37, 16], -36, 15),
  splinter([42, 14], -16, 13),
  fill(
    "M48 12L40 11L41 13L34 14L36.5 17L31 20L35 22L32.5 26.5L37.5 26L37.5 32L41 29.5L43.5 36L46 31L49 32L52 22z",
    RUFF,
    { edge: true },
  ),
  fill("M38 23L45 22L46 29L43.5 33L42 27L39 29z", RUFF, { tone: 3 }),
  line("M41 26l-1 2M45 27l-.5 3", RUFF, 1, { tone: 2 }),
  splinter([42, 19], -50, 8),
  splinter([42, 24], -82, 7),
];

/** @param {number} gape */
const head = (gape) => [
  fill("M51 14L54.5 6.5L56 16z", shaded(COAT)),
  fill(`M51 21H61L59 ${25 + gape}L51 25z`, M.wine, { tone: 0 }),
  move({ y: gape }, marks(55, 24, "ppp..w"), fill("M49 22L54 25H62Q61 27.5 57 27.5L50 27z", RUFF, { tone: 3 })),
  fill(
    "M45 17L46.5 5.5Q50 8.5 51.5 13Q56 13.5 57 17L64 18Q64.5 22 61 22H54L51 26L45.5 26L47 23.5L43.5 22L45.5 20z",
    COAT,
    { edge: true },
  ),
  fill("M47 24Q51 19.5 56 20H63.5L62 22H54L51 26H47z", RUFF, { tone: 3 }),
  fill("M47 14.5L47.3 9L50 14z", M.wine, { tone: 2 }),
  marks(
    50,
    15,
    `
    ###...........
    .yy##.........
    .yy#y#........
    ........s...ns
    ............##
    ..............
    ..##..........
    ....#w...w.w..
    ...........w..`,
    { s: [COAT, 1], n: [COAT, 4] },
  ),
];

export default creature(66, 48, (beat) => {
  const breath = SWELL[beat] >> 1;
  return [
    move({ turn: SWELL[beat] * 9, about: [15, 22], x: 2 }, tail),
    move({ turn: -14, about: [18, 24], x: 5, y: -1.8 }, hindLeg(shaded(COAT))),
    move({ turn: -14, about: [39, 25], x: 3, y: 0.2 }, foreleg(shaded(COAT))),
    trunk,
    hindLeg(COAT),
    move({ x: -1 }, foreleg(COAT)),
    move({ y: breath }, ruff, head(SWELL[beat])),
    twinkle(31, 8, M.violet, beat),
  ];
});
