import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { marking } from "./parts/beast-hide.js";
import { limb, points } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const SHELL = [10, 74, 46];

/** @param {string} joints Hip, knee, ankle and foot, as "x y, ...". @param {Material} shell */
function leg(joints, shell) {
  const [hip, knee, ankle, foot] = points(joints).map((joint) => joint.join(" "));
  return fill(limb(`${hip} 1.9, ${knee} 1.5`, `${knee} 1.4, ${ankle} 1`, `${ankle} 1, ${foot} 0.8`), shell, {
    edge: true,
  });
}

const gaster = fill("M3 33C1 20 11 13 20 17C28 20 28 30 21 34C15 38 8 36 3 33Z", SHELL, { shine: true, edge: true });

/** @param {number} beat */
const head = (beat) => [
  line(`M56 14L60 6Q66 4 70 ${8 + SWAY[beat] * 2}`, SHELL, 1.4, { tone: 2 }),
  move({ turn: -SWELL[beat] * 8, about: [60, 20] }, fill("M59 17Q70 14 72 24L68 21L67 23L65 21L60 22Z", M.brass)),
  move({ turn: SWELL[beat] * 8, about: [58, 25] }, fill("M56 26Q63 35 71 28L67 28L66 26L64 28L60 23Z", M.gold)),
  fill("M44 18C44 10 55 9 60 15Q64 21 60 26C54 30 44 26 44 18Z", SHELL, { shine: true, edge: true }),
  eye(52, 15, M.blue, "####.. #ww### #w#### ####o# .#oo#. ..##.."),
  line(`M50 13L46 6Q49 0 ${55 - SWAY[beat]} 2`, SHELL, 1.4, { tone: 4 }),
];

export default creature(74, 48, (beat) => [
  [
    "33 28, 23 35, 21 45, 18 46",
    "37 28, 42 34, 39 45, 43 46",
    `41 26, 58 34, 60 ${44 - SWELL[beat]}, 63 ${45 - SWELL[beat]}`,
  ].map((joints) => leg(joints, shaded(SHELL, 0.65))),
  move(
    { turn: 20 + SWAY[beat] * 3, about: [27, 27] },
    gaster,
    marking(gaster, line("M8 18Q12 27 7 36M15 15Q20 26 14 37", M.gold, 1.6), -1),
  ),
  fill(oval(28, 26, 2.6, 3.2), SHELL, { edge: true }),
  fill(limb("33 27 3.6, 40 23 5.2"), SHELL, { shine: true, edge: true }),
  ["32 29, 19 31, 13 45, 8 46", "36 29, 29 35, 31 45, 28 46", "41 28, 50 33, 50 45, 54 46"].map((joints) =>
    leg(joints, SHELL),
  ),
  move({ y: 1 + (SWELL[beat] >> 1) }, head(beat)),
]);
