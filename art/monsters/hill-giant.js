import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { limb, spots } from "./parts/beast-shapes.js";
import { bareFoot, fist } from "./parts/brute-limbs.js";
import { crease, marks, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SKIN, SMOCK, BEARD, TURF } = {
  SKIN: [18, 62, 60],
  SMOCK: [24, 58, 36],
  BEARD: [14, 48, 28],
  TURF: [100, 48, 42],
};

const SQUINT = ["####........###", ".######...#####", "..ww##.....w#w.", "..ww#w.....w#.."];
const GAP_TEETH = ["##########", "#ww#ww##w#", "#rrrrrrrr#", ".#rpppr##.", "..#####..."];

/** @param {number} beat */
const head = (beat) => [
  fill("M49 36L46 27L50 26L49 20L55 21L58 16L62 19L68 17L69 21L74 23L72 30z", BEARD, { fur: true }),
  fill(oval(62, 33, 11, 11), SKIN, { edge: true }),
  fill(oval(64, 32, 8, 6), SKIN, { tone: 3 }),
  fill("M50 31L54 31L56 38L64 37L73 36L75 44L72 52L68 51L65 57L61 52L56 54L55 49L50 45z", BEARD, {
    fur: true,
    edge: true,
  }),
  fill("M51 30Q50 20 62 21L72 23L72 26L67 24L64 27L60 24L55 27L54 32z", BEARD, { fur: true }),
  fill(oval(50, 34, 2.8, 3.8), SKIN),
  crease("M50.5 32.5V35.5", SKIN),
  marks(57, 28, SQUINT),
  marks(61, 40, beat === 2 ? GAP_TEETH : [GAP_TEETH[0], GAP_TEETH[1], ".########."]),
  fill(oval(67.5, 35.5, 4, 3.2), [6, 66, 60], { shine: true }),
];

/** The boulder still has its turf on. @param {number} beat */
const boulderArm = (beat) => [
  fill("M5 16L11 7L26 5L36 11L38 22L30 30L13 30L6 24z", M.stone),
  fill("M9 16L13 11L23 10L19 17z", M.stone, { tone: 4 }),
  crease("M29 12L26 18L30 23M26 18L21 21", M.stone),
  fill("M8 11L10 5L13 6L15 3L18 5L22 2L24 5L29 4L35 10L29 9L26 11L21 8L16 10L13 9z", TURF, { fur: true }),
  fill(limb("40 48 9, 28 50 7.4, 18 48 6, 17 40 5.8, 19 32 4.4"), SKIN),
  crease("M23 43Q25 45 24 48", SKIN),
  line("M14 36L23 37", M.leather, 4),
  fill(limb("11 24 1.9, 14 29 2.6, 20 30 3.6, 27 28 2.4, 29 24 1.9"), SKIN, { edge: true }),
  line("M16 28L15.5 22M20.5 28V21.5", SKIN, 3.4),
  motes(
    [
      [7, 27],
      [33, 30],
    ],
    M.sand,
    beat,
    3,
  ),
];

/** Tucked under one arm for later, and not much bothered. @param {number} kick */
const sheep = (kick) => [
  line(`M75 70L${75 - kick} 79M89 70v9M93 70L${95 + kick} 78`, M.iron, 2.2),
  fill(spots("74 65 6, 82 61 6, 91 62 6, 92 68 5, 83 69 6"), M.white, { tone: 3, edge: true }),
  crease("M70 66q2 2 4 0M72 62q2 2 4 0M88 66q2 2 4 0M92 70q2 2 4 0M88 60q2 2 4 0M87 72q2 2 4 0", M.white, 2),
  fill(limb("97 60 3.6, 101 63 2.4"), M.iron),
  line("M95 59L92 61", M.iron, 2),
  fill(oval(97, 56.5, 3, 2), M.white),
  marks(98, 59, ["ww", "w#"]),
];

const sheepArm = [
  fill(limb("71 47 8, 81 52 5.8, 86 60 4.8, 86 68 4"), shaded(SKIN, 0.92), { edge: true }),
  fist(85, 71, 4.8, SKIN),
];

const trunk = [
  fill("M34 46C38 34 68 34 75 46C79 58 78 68 74 76H36C32 66 35 58 34 46", SKIN),
  fill(
    "M38 39L48 37Q52 56 76 59L78 72L77 85L71 83L67 88L61 84L55 89L50 84L43 88L39 83L32 85L34 68Q41 54 38 39",
    SMOCK,
    { fur: true, edge: true },
  ),
  fill("M42 59L51 58L52 67L43 68z", TURF),
  fill("M62 77L70 76V82L63 83z", M.sand),
  marks(42, 58, [
    "..w...w...",
    "..........",
    "..........",
    "w........w",
    "..........",
    "..........",
    ".w.......w",
    "..........",
    "..........",
    "....w..w..",
  ]),
  line("M34 71Q55 78 77 71", M.sand, 3, { scales: true }),
  // A cartwheel for a buckle.
  fill(oval(57.5, 73.5, 5), M.wood, { tone: 0 }),
  line(`${oval(57.5, 73.5, 5)}M57.5 69v9M53 73.5h9`, M.brass, 1.4, { tone: 4 }),
];

/** @param {number} x @param {Material} skin */
const leg = (x, skin) => [
  fill(limb(`${x} 82 8, ${x} 91 6.6, ${x - 1} 98 5.4`), skin),
  bareFoot(x - 8, 104, 23, skin),
  line(`M${x - 6} 92L${x + 5} 94M${x - 6} 96L${x + 5} 91`, M.leather, 1.6),
];

export default creature(111, 105, (beat) => [
  leg(68, shaded(SKIN, 0.85)),
  leg(41, SKIN),
  move({ y: SWELL[beat] }, boulderArm(beat)),
  trunk,
  move({ y: SWELL[beat] >> 1 }, move({ x: 5 }, sheep(SWAY[beat])), sheepArm, head(beat)),
]);
