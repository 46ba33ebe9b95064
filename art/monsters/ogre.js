import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb, spots } from "./parts/beast-shapes.js";
import { bareFoot, fist } from "./parts/brute-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SKIN, PELT, ROAST, HAIR } = {
  SKIN: [46, 58, 52],
  PELT: [280, 26, 36],
  ROAST: [12, 62, 42],
  HAIR: [20, 30, 20],
};

const DULL_EYES = ["###........##", ".#####...####", "..ww##...#w#.", "..www#...ww.."];

/** @param {number} chew */
const head = (chew) => [
  fill(limb("50 10 2, 48 5 2.6, 43 4 1.6, 41 7 0.5"), HAIR, { fur: true }),
  line("M45 9L54 6.5", M.bone, 2),
  fill("M42 22C41 5 60 5 61 20L63 28H42z", SKIN, { edge: true }),
  fill(oval(54, 19, 6.5, 5), SKIN, { tone: 3 }),
  fill(oval(41, 20, 2.8, 3.6), SKIN),
  marks(40, 19, ["##", "#.", "..", "..", "ww", "ww"], { "#": [SKIN, 1] }),
  fill(box(47, 24, 15, 5), M.wine, { tone: 0 }),
  move(
    { y: chew },
    fill("M41 24L48 26.5H64C68 39 41 40 41 24", SKIN),
    crease("M47 27.5H63", SKIN, 2),
    marks(48, 22, ["w.............", "ww...........w", "ww..........ww", "ww..........ww", "wg...ww.w...wg"]),
    marks(51, 31, ["#..#..#..#", "..#..#..#."], { "#": [SKIN, 1] }),
  ),
  marks(47, 15, DULL_EYES),
  fill(oval(56.5, 21.5, 3.6, 2.5), shaded(SKIN, 1.05)),
];

const clubArm = [
  fill(limb("18 46 2, 15 30 3.6, 12 17 6, 12 10 7"), M.wood),
  crease("M10 8L10 17L13 27M15 12L15 21", M.wood),
  line("M6.5 20L17.5 18", M.iron, 2.6),
  fill("M6 8L1 8L5.5 12zM18 6L23 4L19 10zM18 13L23 14L18 16z", M.steel, { tone: 4 }),
  fill(limb("33 31 8, 26 42 6, 22 49 5, 17 44 4.4"), SKIN, { edge: true }),
  fist(17, 41, 5.5, SKIN),
  line("M23 35L33 41", M.iron, 2.6, { shine: true }),
];

const supperArm = [
  fill(limb("58 34 6.5, 68 46 5, 76 42 4.2"), shaded(SKIN, 0.85)),
  line("M77 49V30", M.bone, 3),
  fill(spots("75 51 2.2, 79 51 2.2"), M.bone),
  fill("M75 35C66 28 70 17 78 17C86 17 87 29 79 35z", ROAST, { shine: true }),
  fill(oval(77, 20, 6, 3.6), M.cream, { tone: 3 }),
  fill(oval(77, 20, 4.8, 2.6), M.pink, { tone: 3 }),
  fill(oval(77, 20, 1.5, 1), M.bone, { tone: 4 }),
  crease("M74 26L79 31M79 26L75 30", ROAST),
  fist(77, 40, 5, SKIN),
];

/** @param {number} breath */
const trunk = (breath) => [
  fill("M27 32C28 17 56 16 62 32L60 56H28z", SKIN),
  fill(oval(48, 50, 18 + breath * 0.5, 14), SKIN),
  crease("M54 53Q56 56 58 53", SKIN),
  marks(39, 45, ["..#..#..", "########", "..#..#.."], { "#": [ROAST, 3] }),
  fill("M28 55Q45 66 64 58L62 67L58 65L54 72L49 68L44 72L40 67L34 69L32 65L27 66z", PELT, { fur: true }),
  line("M28 56Q45 66 63 59", M.sand, 2.4, { scales: true }),
];

const legs = [
  fill(limb("54 62 7, 58 69 5.5, 57 74 4.6"), shaded(SKIN, 0.8)),
  bareFoot(52, 79, 18, shaded(SKIN, 0.8)),
  fill(limb("37 62 7, 34 69 5.8, 33 74 4.8"), SKIN),
  bareFoot(27, 79, 18, SKIN),
];

export default creature(88, 80, (beat) => [
  legs,
  move({ y: -SWAY[beat] }, supperArm),
  trunk(SWELL[beat]),
  move({ y: SWELL[beat] >> 1 }, clubArm, head((beat % 2) * 2)),
]);
