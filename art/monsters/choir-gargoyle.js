import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb } from "./parts/beast-shapes.js";
import { aglow, marks } from "./parts/small-details.js";
import { crease } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { STONE, SOOT } = { STONE: [240, 7, 56], SOOT: [255, 10, 30] };

/** @param {Material} stone */
const wing = (stone) => [
  fill("M25 25L15 5Q5 11 3 27Q7 22 10 28Q13 23 17 29Q20 25 25 30z", SOOT),
  line("M15 6Q10 15 10 27M15 6L17 28", stone, 1.2, { tone: 3 }),
  line("M25 24L16 6Q6 10 3.5 26M16 6L17 2.5", stone, 2.2),
];

/** It brought its piece of the roof along. */
const corbel = [
  fill("M15 42H42V45H39L38 48H21L19 45H15z", shaded(M.bone, 0.66), { tone: 2 }),
  fill(box(15, 42, 27, 2), shaded(M.bone, 0.66), { tone: 4 }),
  crease("M31 42L30 45L32 48", SOOT, 1),
];

/** @param {number} swell */
const head = (swell) => [
  fill(limb("38 10 1.8, 41 6 1.3, 40 2.5 0.6"), SOOT),
  fill(oval(35, 15, 7.5, 6.5) + oval(37, 20, 5.5, 5), STONE, { edge: true }),
  fill("M29 14L22 11L25 17L30 19z", STONE),
  fill(limb("31 10.5 2.2, 28 7 1.6, 29 2.5 0.6"), SOOT),
  marks(31, 11, "llll....lll #####..#### .#oy#..#yo. ..##..l.#.. ..s..#.#s.. ..s........ ..s........", {
    l: [STONE, 4],
    o: [M.fire, 3],
    s: [SOOT, 3],
  }),
  fill(oval(38.5, 20.5, 4, 3.8 + swell * 0.4), STONE, { tone: 4 }),
  fill(oval(38.5, 20.5, 2.7, 2.6 + swell * 0.4), M.ink, { tone: 2 }),
  marks(37, 18, "w.w ... ... ... .o.", { o: [M.fire, 3] }),
];

const sheet = [
  fill("M44 24H55L54 37H43z", M.cream, { tone: 3, edge: true }),
  marks(45, 25, ".......#. ..#....#. ll#llll#l .##...##. l##lll##l ......... .....#... lllll#lll ....##... llll##lll", {
    l: [M.cream, 2],
  }),
  marks(52, 35, ".o# o##", { o: [M.fire, 3] }),
];

export default creature(59, 49, (beat) => [
  move({ x: 7, turn: 12 + SWAY[beat] * 3, about: [25, 26], y: 1, wide: 0.7, tall: 0.9 }, wing(shaded(STONE))),
  move({ turn: -SWELL[beat] * 2, about: [25, 26] }, wing(STONE)),
  line(`M21 38Q12 42 ${8 + SWAY[beat]} 37`, STONE, 2),
  move({ x: SWAY[beat] }, fill("M6 32L11 36L5 39z", STONE)),
  corbel,
  line("M32 35L37 35L35 40.5H40", shaded(STONE), 3.4),
  fill(limb("25 34 5.5, 30 26 6.5"), STONE),
  fill(limb("23 36 4.6, 29 35 3.2") + limb("29 36 2.4, 25 40 2, 31 40.5 1.6"), STONE, { edge: true }),
  crease("M22 33l2 2l-1 2", SOOT, 1),
  marks(29, 41, "w.w.w w.w.w", { w: [M.bone, 3] }),
  move({ y: 1 - (SWELL[beat] >> 1) }, head(SWELL[beat])),
  move({ y: beat % 2 }, sheet, fill(limb("28 26 3.2, 34 31 2.2, 43 31 2"), STONE, { edge: true })),
  aglow(marks(47 + beat * 2, 15 - beat * 3, "..yy. ..y.y ..y.. yyy.. yyy..")),
]);
