import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { COAT, GINGER, SKY_IRON, BOOT } = {
  BOOT: [354, 62, 44],
  COAT: [212, 62, 44],
  GINGER: [16, 78, 46],
  SKY_IRON: [250, 28, 44],
};

const GLARE = ["###.......", ".####..###", ".ww#...###", ".ww#...###", "........#."];
const BELLOW = ["#wwyww#", "#rrrrr#", "#rpprr#", ".#www#."];

/** @param {number} beat */
const head = (beat) => [
  fill("M22 8L15 10L18 13L13 16L17 18L15 22L24 22z", GINGER, { fur: true }),
  fill(oval(27, 15, 7.5, 7.5), M.skin),
  fill(oval(29, 15, 5, 4), M.skin, { tone: 3 }),
  fill("M19 11L23 9L23 17L28 18L35 17L38 15L37 22L36 28L32 27L30 30L27 27L23 27L19 20z", GINGER, { fur: true }),
  crease("M25 9.5L32 13.5", M.ink, 2),
  marks(25, 12, GLARE),
  marks(28, 20, beat % 2 ? BELLOW : [BELLOW[0], BELLOW[3]]),
  fill(oval(32, 17.5, 2.2, 1.5), M.skin),
  marks(19, 16, ["ss", "ss", "y.", "yy"]),
  fill("M20 11L17 5L21 7L23 2L26 6L30 2L31 8z", M.gold, { shine: true, edge: true }),
  marks(24, 7, ["pp"]),
];

const sabreArm = [
  fill("M47 24C50 17 50 10 47 2C55 8 56 17 51 25z", SKY_IRON),
  line("M48.5 4C54 10 54 17 51 23", M.ice, 1, { tone: 4 }),
  line("M33 27L40 31L45 29", shaded(COAT), 6),
  line("M44 26.5L45 32", M.wine, 3),
  fill(oval(48.5, 28, 2.5), M.skin),
  line("M45.5 24L52 25C54 28 52 31 48 32", M.gold, 1.6),
];

const handOnHip = [
  line("M19 27L11 32L16 37", COAT, 5.5, { edge: true }),
  line("M17 34.5L14 39", M.wine, 3),
  fill(oval(19, 38, 2.4), M.skin),
  fill("M13 26C14 22 21 22 22 26L21 28H13z", M.gold, { shine: true, edge: true }),
  marks(13, 27, ["y.y.y.y.", "y.y.y.y."]),
];

const strongbox = [
  fill("M33 55V49Q33 46 36 46H47Q50 46 50 49V55z", M.wood),
  crease("M33 50.5H50", M.wood),
  fill(box(35, 46, 2, 9) + box(46, 46, 2, 9) + box(40, 49, 3, 4), M.gold, { tone: 3 }),
  marks(41, 50, ["#", "#"]),
];

const legs = [
  line("M29 40L38 38", M.white, 5.5, { tone: 3 }),
  crease("M31 42L35 41", M.white, 2),
  fill("M36 39H42V44L46 45V47H36z", BOOT, { shine: true, edge: true }),
  fill(box(35, 38, 8, 2), M.gold, { tone: 3 }),
  fill("M21 38H30L26 47H19z", M.white, { tone: 3, edge: true }),
  crease("M28 41L25.5 46", M.white, 2),
  fill("M19 48H25V52L29 53V55H19z", BOOT, { shine: true, edge: true }),
  fill(box(18, 47, 8, 2), M.gold, { tone: 3 }),
];

/** @param {number} flap */
const coatTails = (flap) => [
  fill(`M19 30L24 32L21 46L${8 - flap} 49z`, shaded(COAT, 0.55)),
  fill(`M19 25L25 26L22 39L${14 - flap} 50L${10 - flap} 46L${4 - flap} ${47 - flap}C10 42 16 36 19 25`, COAT),
  line(`M22 39L${14 - flap} 49L${10 - flap} 45.5L${5 - flap} ${46.5 - flap}`, M.gold, 1.2, { tone: 3 }),
];

const chest = [
  fill("M20 24H33C36 30 35 36 33 40H21z", M.wine),
  fill("M18 25L25 24C26 30 25 36 22 41L17 39z", COAT),
  crease("M24.5 27V35", M.gold, 3),
  line("M24 37.5H33", M.leather, 2.6),
  marks(28, 32, [".y.", "...", ".y.", "...", "yyy", "y#y", "yyy"]),
];

export default creature(57, 56, (beat) => [
  coatTails(SWAY[beat]),
  strongbox,
  legs,
  move({ y: SWELL[beat] }, sabreArm, twinkles([[52, 9]], beat)),
  chest,
  move({ y: 1 - (beat % 2) }, handOnHip, head(beat)),
]);
