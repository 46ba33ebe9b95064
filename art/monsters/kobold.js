import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb } from "./parts/beast-shapes.js";
import { bareFoot } from "./parts/brute-limbs.js";
import { crease, flame, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SCALES, BELLY, CLAY } = { SCALES: [8, 72, 50], BELLY: [40, 75, 68], CLAY: [205, 35, 42] };

const WIDE_EYE = [".####.", "#yyyy#", "#wy#y#", "#yy#y#", ".#yy#."];

/** @param {number} yap */
const head = (yap) => [
  fill(limb("27 10 1.6, 26 6 1.2, 23 3 0.4"), shaded(M.bone)),
  fill("M21 13L12 11L15 15L13 18L21 19z", shaded(SCALES, 0.85)),
  fill(`M25 17H36L34 ${21 + yap}H26z`, M.wine, { tone: 1 }),
  fill(`M23 18L28 ${19.5 + yap}L36 ${20 + yap}Q32 ${25 + yap} 24 22z`, BELLY),
  fill("M18 15C18 7 29 6 31 12L37 13Q41 14 39 18L28 19L24 22Q18 21 18 15", SCALES),
  fill(limb("22 10 1.9, 19 6.5 1.4, 14 5 0.4"), M.bone),
  marks(24, 11, WIDE_EYE),
  marks(37, 13, ["##", ".#"]),
  marks(30, 19, ["w..w..w"]),
];

/** The pot is held as far from the face as it will go. @param {number} beat */
const firepotArm = (beat) => [
  line("M27 26L34 29L41 28", shaded(SCALES, 0.85), 2.8),
  flame(45, 17, beat, 0.75),
  fill(oval(45, 23, 4.6, 4.4), CLAY, { shine: true }),
  fill(box(42, 17, 6, 2), CLAY, { tone: 4 }),
  crease("M41 23L43 24.5L45 22.5L47 24.5L49 23", M.cream, 3),
  line("M41 28.5L46 28", SCALES, 2.6),
];

/** @param {number} wag */
const tail = (wag) => fill(limb(`20 32 3, 13 35 2.4, 7 33 1.7, ${4 + wag} 27 0.5`), SCALES, { scales: true });

const body = [
  line("M25 32L29 35L27 38", shaded(SCALES, 0.8), 3),
  bareFoot(26, 41, 8, shaded(SCALES, 0.8)),
  fill(oval(23, 28, 5.5, 7), SCALES, { scales: true }),
  fill(oval(25.5, 28.5, 2.8, 5), BELLY),
  crease("M23 26.5H28M23 29.5H28", BELLY, 2),
  fill(limb("20 33 3, 21 36 1.8, 18 38 1.4"), SCALES),
  bareFoot(16, 41, 8, SCALES),
  fill("M18 31H28L27 36L24 35L23 33H18z", CLAY),
];

const pickArm = [
  line("M18 32L8 18", M.wood, 2),
  fill("M2 24Q3 15 13 13Q7 18 2 24", M.steel, { shine: true }),
  line("M20 24L17 27L15 27", SCALES, 3, { edge: true }),
];

export default creature(51, 42, (beat) => [
  tail(SWAY[beat] * 2),
  move({ y: -SWAY[beat] }, firepotArm(beat)),
  body,
  pickArm,
  move({ y: SWELL[beat] >> 1 }, head(beat % 2)),
]);
