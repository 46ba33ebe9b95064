import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { GULLET } from "./parts/beast-face.js";
import { limb } from "./parts/beast-shapes.js";
import { clawedHand, wing } from "./parts/myth-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { PELT, COVERT, QUILL, HOOD, BEAK } = {
  PELT: [38, 76, 52],
  COVERT: [38, 70, 70],
  QUILL: [20, 68, 42],
  HOOD: [220, 30, 88],
  BEAK: [46, 96, 54],
};

/** @param {number} gape */
const head = (gape) => [
  fill("M64 16L60 5L69 13z", shaded(HOOD, 0.8)),
  fill(
    "M58 18Q66 10 74 15L77 23L71 30L73 40L70 39L69 47L65 44L62 50L59 44L54 47L54 41L49 41L53 34L50 33L55 27L51 25L56 22z",
    HOOD,
    { edge: true },
  ),
  fill("M63 18L52 9L55 17L59 22z", HOOD),
  crease("M57 33L59 37L61 34M63 37L65 41L67 37M61 27L63 31L65 28", HOOD, 2),
  fill(`M71 24H80L78 ${26 + gape}L71 27z`, GULLET, { tone: 2 }),
  fill(`M70 25L80 ${26 + gape}L77 ${29 + gape}L71 29z`, shaded(BEAK, 0.85)),
  fill("M74 17C82 15 87 22 83 29L81 24L69 25z", BEAK, { shine: true }),
  marks(77, 19, ["#"]),
  marks(65, 17, ["###.....", ".######.", "..#yy###", "..#yy#..", "...###.."]),
];

/** A lion's hind leg. @param {number} x @param {Material} pelt */
const hindLeg = (x, pelt) => [
  fill(limb(`${x + 5} 52 7.5, ${x + 7} 59 5, ${x} 66 2.8, ${x} 72 2.6`), pelt),
  fill(`M${x - 3} 77V72Q${x + 7} 70 ${x + 7} 77z`, pelt, { merge: true }),
  crease(`M${x + 1.5} 75v2M${x + 4.5} 75v2`, pelt),
];

const standingTalon = [
  line("M56 62V73", BEAK, 3.6),
  line("M56 74L51 75.5M56 74L63 75M56 74L59 76", BEAK, 2.4),
  marks(49, 75, [".w.............ww", "w...........w...w"]),
  crease("M55 67.5H58M55 70.5H58", BEAK),
  fill("M50 50Q56 43 62 51L60 64L58 62L56 66L54 62L51 64z", QUILL, { fur: true }),
];

const raisedTalon = [
  line("M70 54L78 51", shaded(BEAK, 0.9), 3.4),
  clawedHand({ x: 79, y: 51, turn: 5 }, BEAK, M.white),
  fill(limb("62 49 5, 70 54 3.4"), shaded(QUILL, 0.85), { fur: true }),
];

/** @param {number} lash */
const tail = (lash) => [
  line(`M19 48C12 54 4 52 ${7 + lash} 42`, PELT, 2.6),
  fill(`M${7 + lash} 45c-6 -3 -3 -8 1 -11c0 4 5 8 -1 11`, QUILL, { fur: true }),
];

export default creature(93, 78, (beat) => {
  const lift = SWELL[beat];
  return [
    wing({ x: 54, y: 41, turn: 14 - lift * 2 }, shaded(QUILL, 0.75), shaded(COVERT, 0.75)),
    tail(SWAY[beat] * 2),
    hindLeg(30, shaded(PELT)),
    move({ y: -lift }, raisedTalon),
    fill(limb("24 51 8, 37 52 7, 56 50 11"), PELT),
    hindLeg(17, PELT),
    standingTalon,
    wing({ x: 47, y: 42, wide: 1.25, tall: 1.05, turn: -5 - lift * 3 }, QUILL, COVERT),
    move({ y: lift >> 1 }, head(lift)),
  ];
});
