import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { GULLET } from "./parts/beast-face.js";
import { marking } from "./parts/beast-hide.js";
import { limb, spots, stripe } from "./parts/beast-shapes.js";
import { marks, twinkle } from "./parts/small-details.js";
import { crease } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, FIN, WATER } = {
  HIDE: [186, 42, 32],
  BELLY: [50, 92, 58],
  FIN: [168, 56, 56],
  WATER: [208, 66, 50],
};

const ARCS = ["M56 6l-3 5l5 2l-4 4l4 3l-3 5", "M56 6l2 4l-5 4l5 2l-4 4l1 5", "M56 6l-2 3l4 4l-5 3l3 4l-1 5"];

/** @param {number} sway */
function body(sway) {
  const spine = `31 43 5.5, 34 35 5.5, ${28 + sway} 27 5.2, ${23 + sway} 18 4.8, ${27 + sway} 11 4.8, ${35 + sway} 11 5`;
  const trunk = fill(limb(spine), HIDE, { shine: true });
  return [
    fill(stripe(spine, 0, -1.65), FIN, { fur: true }),
    trunk,
    marking(trunk, fill(stripe(spine, 0.15, 1.3), BELLY)),
    fill(spots(`31 36 1, ${26 + sway} 28 1, ${21 + sway} 21 1, ${22 + sway} 14 1`), M.cyan, { tone: 4 }),
  ];
}

/** @param {number} sway */
function tail(sway) {
  const spine = `18 43 3.6, 12 38 3.2, 11 32 2.4, ${8 + sway} 27 1`;
  return [
    fill(limb(`12 39 4, 10.5 32 4.4, ${6 + sway} 24 1`), FIN, { fur: true }),
    fill(limb(spine), HIDE),
    fill(stripe(spine, -0.4, -1), BELLY, { tone: 3 }),
  ];
}

/** @param {number} gape */
const head = (gape) => [
  fill(`M36 12H47L45 ${18 + gape}L36 17z`, GULLET, { tone: 2 }),
  move({ y: gape }, fill("M31 14L37 15L47 17Q46 20 41 19.5Q34 19.5 31 14z", BELLY), marks(42, 15, "...w w..w")),
  fill("M30 6Q38 4 45 8Q50 10 48 13H38L33 16L29 14z", HIDE, { merge: true, shine: true }),
  marks(36, 7, "###........ .yy##...... .yy#y....#. ..yy....... ........... ........... ....w..w..w"),
  crease("M31.5 10v4M29.5 10v3", HIDE, 1),
];

export default creature(61, 48, (beat) => [
  fill(oval(26, 43, 22, 4) + oval(47, 44, 7, 2), WATER, { tone: 3 }),
  tail(SWAY[beat]),
  body(SWAY[beat]),
  fill("M9 43H42Q40 47 26 47Q12 47 9 43z", WATER, { tone: 3 }),
  fill("M22 47h16v2H22z", WATER, { cut: true }),
  crease(`M${24 - SWELL[beat]} 42q7 3.5 ${15 + SWELL[beat] * 2} 0M11 42q5 3 10 1M44 44.5h5`, M.ice, 4),
  move(
    { x: SWAY[beat] },
    head(beat % 2),
    line("M46 9Q47 2 52 3L56 5M43 20Q45 28 51 27L55 25", BELLY, 1.1, { tone: 3 }),
    line(ARCS[beat % 3], M.cyan, 2.2, { tone: 3, glow: true }),
    line(ARCS[beat % 3], M.white, 1, { tone: 5, glow: true }),
  ),
  twinkle(46, 33, M.gold, beat),
  twinkle(13, 14, M.gold, beat + 2),
]);
