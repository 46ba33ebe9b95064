import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { TEXTURE, textured } from "./parts/beast-hide.js";
import { limb, rungs, spikes, stripe } from "./parts/beast-shapes.js";
import { bareFoot, fist } from "./parts/brute-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SCALES, BELLY, CREST, SHELL } = {
  SCALES: [168, 60, 38],
  BELLY: [62, 55, 66],
  CREST: [12, 85, 56],
  SHELL: [30, 48, 38],
};

const SLIT_EYE = ["####..", "#yy###", "#yy#y#", ".####."];
const SPINE = "37 14 4, 33 21 4, 32 30 6.5, 30 40 5.5";

/** @param {number} beat */
const head = (beat) => [
  move(
    { tall: 1 + SWELL[beat] * 0.06, about: [34, 16] },
    fill("M42 9L39 3L36 6L31 3L31 8L25 8L28 12L23 15L27 18L24 23L32 22z", CREST),
    crease("M38 9L39 5M35 10L32 5.5M32 13L27 9.5M31 16H25M30 19L26 21.5", M.gold, 4),
  ),
  fill(oval(39, 19, 4, 2.5 + SWELL[beat] * 0.6), CREST),
  fill("M34 15H52Q51 19 42 20Q35 20 34 15", BELLY),
  fill("M32 14C32 7 42 6 45 10L52 12Q55 14 53 16H40L35 19z", SCALES),
  crease("M38 14.5L41 16.5H52", M.ink, 2),
  marks(43, 16, ["w..w..w", "w.....w"]),
  marks(38, 9, SLIT_EYE),
  marks(51, 13, ["#"]),
  beat % 2 === 1 && marks(53, 15, ["....p", "pppp.", "....p"]),
];

/** @param {number} lash */
function tail(lash) {
  const spine = `29 40 5, 20 48 4.2, 10 50 3.2, 5 44 2, ${7 + lash} 36 0.6`;
  return [fill(spikes(spine, 2.1, 5), CREST), textured(fill(limb(spine), SCALES), TEXTURE.scales)];
}

/** @param {number} x @param {Material} scales */
const leg = (x, scales) => [
  fill(limb(`${Math.min(x, 35)} 42 4.6, ${x + 4} 48 3.2, ${x} 53 2.2, ${x} 55 2`), scales, {
    scales: true,
    edge: true,
  }),
  bareFoot(x - 2, 58, 11, scales),
];

const spearArm = [
  line("M59 12V57", M.sand, 2),
  line("M54.5 3L55.5 9L59 12L62.5 9L63.5 3M59 2V13", M.bone, 1.3, { tone: 4 }),
  marks(58, 15, ["rrr..", "rrroo", "....o", "....o", "....w"]),
  fill(limb("36 26 3.4, 45 33 2.6, 56 30 2.2"), shaded(SCALES, 0.85), { scales: true }),
  line("M51 29.5L52 33.5", M.gold, 2),
  fist(58.5, 30, 2.9, SCALES),
];

const trunk = [
  fill(limb(SPINE), SCALES, { scales: true }),
  fill(stripe(SPINE, -1, -0.15), BELLY),
  crease(rungs(SPINE, -0.9, -0.2, 3), BELLY, 2),
  fill("M25 39H37L38 48L35 45L33 49L31 44L25 43z", M.sand, { fur: true }),
  line("M25 39.5H36", M.wine, 2),
];

const turtleShield = [
  fill(oval(23, 31, 8.5, 10), M.sand, { edge: true }),
  fill(oval(23, 31, 6.8, 8.3), SHELL, { shine: true }),
  crease(
    "M19.5 28.5L22.5 26.5L25.5 28.5V33.5L22.5 35.5L19.5 33.5zM22.5 26V23M22.5 36V39M19.5 28.5L17 27M25.5 28.5L29 27M19.5 33.5L17 35M25.5 33.5L29 35",
    SHELL,
    0,
  ),
];

export default creature(66, 59, (beat) => [
  tail(SWAY[beat] * 2),
  leg(39, shaded(SCALES, 0.8)),
  spearArm,
  leg(27, SCALES),
  trunk,
  move({ y: SWELL[beat] >> 1 }, head(beat)),
  move({ y: SWAY[beat] }, turtleShield),
]);
