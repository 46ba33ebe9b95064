import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { TEXTURE, textured } from "./parts/beast-hide.js";
import { limb, spikes } from "./parts/beast-shapes.js";
import { bareFoot, talons } from "./parts/brute-limbs.js";
import { crease, marks, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, WEED, NEW_FLESH } = { HIDE: [112, 40, 42], WEED: [150, 24, 17], NEW_FLESH: [78, 62, 62] };

const SUNKEN_EYES = ["####.....###", "######..####", "#yyo##..#yo#", ".#yo#....##."];

/** @param {number} beat */
const head = (beat) => [
  fill(
    `M62 15L60 8L56 11L52 5L50 11L44 8L45 15L40 19L45 22L${42 - SWAY[beat]} 34L48 29L${49 - SWAY[beat]} 38L54 28z`,
    WEED,
    { fur: true },
  ),
  fill("M49 22C49 11 66 11 67 21L66 31L51 32z", HIDE, { edge: true }),
  fill(oval(60, 21, 6, 4), HIDE, { tone: 3 }),
  fill("M54 28H67L66 36H56z", M.wine, { tone: 0 }),
  marks(56, 28, ["ww.w.ww.w", ".w...w..."]),
  move(
    { y: SWELL[beat] >> 1 },
    fill("M50 27L56 34L68 33C70 42 52 41 50 27", HIDE),
    marks(56, 31, ["w.........w", "ww...w...ww", "ww.w.w.w.ww"]),
  ),
  fill("M51 20L41 17Q43 27 51 27z", HIDE),
  crease("M45 20.5L49 24", HIDE),
  marks(55, 18, SUNKEN_EYES),
  fill(limb("63 22 2, 69 24 3, 74 28 2.6, 75 32 1.2"), HIDE),
  marks(69, 22, ["w", "#"], { w: [NEW_FLESH, 4], "#": [HIDE, 1] }),
  fill("M49 19Q50 10 60 12L66 14L67 18L62 15L60 18L57 15L53 19L52 16z", WEED, { fur: true }),
];

/** @param {number} x @param {Material} hide */
const leg = (x, hide) => [
  fill(limb(`${Math.min(x, 37)} 53 5, ${x + 7} 62 3.4, ${x + 4} 68 2.6, ${x + 1} 76 2.6`), hide),
  fill(oval(x + 8, 62, 3.6), hide),
  bareFoot(x - 3, 81, 17, hide),
];

const trunk = [
  fill(spikes("48 22 8, 36 20 10, 27 31 9, 28 46 6", 1.45, 5), shaded(HIDE, 0.8)),
  textured(fill(limb("49 25 6, 38 23 11, 33 34 9.5, 32 48 6.5"), HIDE), TEXTURE.pebbles),
  fill(oval(35, 46, 7.5, 6), HIDE, { merge: true }),
  crease("M38 47.5h2", HIDE),
  crease("M35 33Q39 36 44 33M34 36Q38 39 42 37", HIDE),
  fill("M24 49Q32 54 41 50L40 59L37 56L34 63L31 57L27 60L24 56z", M.wood, { fur: true }),
  [
    [33, 13],
    [39, 11],
  ].map(([x, y]) => [
    line(`M${x} ${y}v-3`, M.cream, 2),
    fill(`M${x - 3} ${y - 3}a3 3.4 0 0 1 6 0z`, M.red, { shine: true }),
  ]),
];

/** The forearm has only just grown back, and is still pale. @param {number} flex */
const regrownArm = (flex) => [
  fill(limb("46 32 4.6, 55 46 3, 62 49 3.2"), shaded(HIDE, 0.85)),
  fill(limb("63 49 2.8, 69 48 2.4, 74 46 2.4"), NEW_FLESH),
  talons({ x: 75, y: 46, turn: -60 + flex * 10 }, NEW_FLESH),
  crease("M63 46L62 48L64 50L63 52", M.pink, 2),
];

const trailingArm = [
  fill(limb("29 26 6, 19 36 3.8, 13 44 3.4, 12 53 4, 13 61 2.8"), HIDE, { edge: true }),
  marks(24, 24, ["..w..", "..#..", "w....", "#...w", "....#"], { w: [HIDE, 4], "#": [HIDE, 1] }),
  talons({ x: 13, y: 63, wide: -1.1, tall: 1.1 }, HIDE),
];

export default creature(90, 82, (beat) => [
  leg(43, shaded(HIDE, 0.8)),
  leg(26, HIDE),
  move({ y: SWELL[beat] >> 1 }, regrownArm(SWAY[beat]), trunk),
  move({ y: SWELL[beat] }, trailingArm, head(beat)),
  motes([[63, 53]], NEW_FLESH, beat, 3),
]);
