import { creature, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { marking } from "./parts/beast-hide.js";
import { fangs, limb, spikes, spots } from "./parts/beast-shapes.js";
import { bareFoot, talons } from "./parts/brute-limbs.js";
import { marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Part } from "../kit/parts.js" */

/** @type {Record<string, Material>} */
const { PELT, MANE, MUZZLE, KILT } = {
  PELT: [40, 68, 54],
  MANE: [10, 58, 34],
  MUZZLE: [15, 22, 30],
  KILT: [275, 32, 38],
};

const MAD_EYE = ["###...", ".w####", ".ww#w.", "..ww.."];
const HUNCH = "43 17 5, 34 19 7, 28 27 7, 27 38 5";

/** @param {Part} part @param {string} list */
const spotted = (part, list) => [part, marking(part, fill(spots(list), MUZZLE))];

/** @param {number} laugh */
const head = (laugh) => [
  fill(oval(48, 7, 3, 4.5), shaded(PELT)),
  fill(`M45 18H60L57 ${22 + laugh}L47 24z`, M.wine, { tone: 1 }),
  move(
    { turn: laugh * 8, about: [44, 20] },
    fill("M42 19L48 23L59 22Q58 27 47 27Q42 25 42 19", shaded(PELT, 0.9)),
    fill(fangs("57.5 23 -3, 54 23 -2", 2), M.white, { tone: 5 }),
    line("M48 22.5L52 23L53 27", M.pink, 2.2, { tone: 3 }),
  ),
  fill("M38 16C38 7 50 7 53 12L60 13Q64 15 61 19H50L45 17L44 23Q38 22 38 16", PELT, { edge: true }),
  fill("M54 12L60 13Q64 15 61 19H52z", MUZZLE),
  marks(60, 13, ["g##", "###", ".#."]),
  marks(46, 17, ["#.............", ".#............", "..ww.ww.ww.ww.", "...w..w..w.ww.", "...........w.."]),
  marks(47, 11, MAD_EYE),
  fill(oval(40, 7.5, 3.8, 5), PELT, { edge: true }),
  fill(oval(40.5, 8, 1.8, 3), MUZZLE, { tone: 2 }),
];

/** @param {number} x @param {Material} pelt */
const hindLeg = (x, pelt) => [
  spotted(
    fill(limb(`${x} 40 4.6, ${x + 4} 46 3, ${x - 2} 51 2, ${x - 1} 56 1.8`), pelt),
    `${x + 2} 45 1.2, ${x + 5} 47 1`,
  ),
  bareFoot(x - 3, 59, 9, MUZZLE),
];

/** Its flail is a thighbone, a chain and a skull. @param {number} swing */
const flailArm = (swing) => [
  fill(limb("37 27 3, 42 36 2.3, 50 37 2"), shaded(PELT, 0.85)),
  line("M48 41L58 33", M.bone, 2.2),
  fill(oval(51, 38, 2.8), MUZZLE),
  move(
    { x: 59 + swing, y: 33 },
    marks(0, 0, ["w", "g", "w", "g", "w", "g", "w"]),
    move(
      { x: swing },
      fill(oval(0.5, 10.5, 4.2, 3.8) + box(-2, 12, 5, 4), M.bone),
      marks(-2, 9, ["##.##", "#...#", "..#..", ".....", ".g.g."]),
    ),
  ),
];

const trunk = [
  fill(spikes("44 14 5, 33 17 7, 25 26 6, 24 36 4", 1.9, 3) + limb("40 12 3, 31 13 4.5, 23 21 4, 21 29 2"), MANE, {
    fur: true,
  }),
  spotted(fill(limb(HUNCH), PELT, { fur: true }), "34 15 1.3, 29 18 1.4, 35 20 1.2, 29 34 1.2"),
  fill("M21 37H33L35 45L31 43L29 48L26 43L20 44z", KILT),
  line("M22 37.5H32", M.leather, 2.2),
];

const nearArm = [
  spotted(
    fill(limb("27 24 4.2, 19 28 2.8, 13 30 2.4, 11 35 2"), PELT, { edge: true }),
    "27 23 1.3, 23 27 1.3, 28 27 1, 18 28 1.1",
  ),
  talons({ x: 11, y: 36, wide: -0.7, tall: 0.7 }, PELT),
];

export default creature(68, 60, (beat) => [
  fill(limb(`24 41 1.5, 20 47 1.6, ${14 - SWAY[beat]} 51 2.6, ${8 - SWAY[beat]} 51 0.6`), MANE, { fur: true }),
  hindLeg(34, shaded(PELT, 0.8)),
  hindLeg(24, PELT),
  flailArm(SWAY[beat]),
  move({ y: beat % 2 }, trunk, nearArm),
  move({ y: 1 - (beat % 2) }, head(1 + (beat % 2) * 2)),
]);
