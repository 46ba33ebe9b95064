import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, marking } from "./parts/beast-hide.js";
import { cloud, feathers, heronHead, stilt } from "./parts/beast-heron.js";
import { bolt, twinkles } from "./parts/beast-lights.js";
import { limb, rungs, stripe } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SLATE, STORM, DOWN, CLOUD } = {
  SLATE: [216, 52, 56],
  STORM: [232, 52, 38],
  DOWN: [214, 40, 86],
  CLOUD: [246, 28, 54],
};
const FORKS = [
  "M22 64L17 70L22 71L16 80",
  "M76 62L81 68L76 70L83 80",
  "M30 66L34 72L29 74L32 81",
  "M70 68L66 73L71 75L68 82",
];
const CREST = [
  "M-5 -4L-12 -10L-12 -5L-22 -11M-6 -1L-14 0L-13 3L-21 3",
  "M-4 -5L-8 -12L-11 -8L-18 -13M-6 -1L-15 -3L-15 1L-24 -2",
];

/** @param {number} share How much light reaches it. */
const wing = (share) => [
  feathers("46 45 17, 40 34 23, 35 25 28, 31 18 26", -122, -72, shaded(STORM, share), shaded(M.cyan, share)),
  feathers("48 45 11, 42 33 14, 36 23 16, 31 17 15", -125, -70, shaded(SLATE, share)),
  feathers("49 44 7, 43 31 8, 35 19 8", -135, -90, shaded(DOWN, share)),
  fill(limb("50 45 4, 45 32 3, 38 20 2.6, 27 14 0.8"), shaded(SLATE, share)),
];

/** @param {number} beat */
function body(beat) {
  const neck = `56 48 7, 66 44 5, 69 36 3.6, 63 28 3.2, ${62 + SWAY[beat]} 21 3.4, ${69 + SWAY[beat] * 2} 17 4`;
  const throat = fill(limb(neck), DOWN);
  return [
    feathers("36 58 17, 34 54 20, 36 49 17", -125, -98, STORM, M.cyan),
    fill("M28 57C34 44 48 39 58 42C67 46 65 57 56 61C46 65 36 62 28 57Z", SLATE),
    fill(limb("46 58 4.6, 45 66 1.8", "55 58 4, 60 63 1.8"), SLATE),
    crease("M40 55q2 3 4 0M46 56q2 3 4 0M51 52q2 3 4 0M45 51q2 3 4 0", SLATE, 2),
    throat,
    marking(throat, fill(stripe(neck, -1.2, -0.3), SLATE)),
    marking(throat, line(rungs(neck, 0.3, 0.7, 3.5), STORM, 1.2)),
    feathers("59 50 12, 65 48 15, 69 43 12", 190 + SWAY[beat] * 4, 165, DOWN),
  ];
}

/** @param {number} beat */
const head = (beat) =>
  move(
    { x: 72 + SWAY[beat] * 2, y: 17 },
    crease(CREST[beat % 2], M.gold, 3, 2.4),
    crease(CREST[beat % 2], M.gold, 5),
    move({ turn: 20 }, heronHead(DOWN, STORM, SWELL[beat] * 5)),
    eye(-2, -4, M.gold, "####.... #wII###. #wI##II# #ii##i#. .#####.."),
  );

export default creature(104, 96, (beat) => [
  cloud("20 84 4, 28 81 6, 37 84 5, 68 85 4, 77 83 5, 85 86 3", 91, shaded(CLOUD, 0.8), beat + 2),
  move({ x: 5, y: -1, wide: 0.85, tall: 0.86, turn: 14 + SWAY[beat] * 3, about: [50, 45] }, wing(0.7)),
  stilt(`59 62, 69 ${68 - SWELL[beat]}, 62 ${77 - SWELL[beat]}`, M.brass),
  move({ y: -SWELL[beat] }, line("M62 77L64 81M62 77L60 82M62 77L57 78", M.brass, 1.6)),
  stilt("45 64, 42 74, 46 90", M.gold),
  body(beat),
  move({ turn: -SWELL[beat] * 4, about: [50, 45] }, wing(1)),
  head(beat),
  bolt(FORKS[beat], M.gold),
  cloud("15 91 3, 24 89 5, 34 90 4, 45 91 4, 55 90 4, 65 89 5, 75 90 4, 83 91 3", 95, CLOUD, beat),
  twinkles("84 46, 92 12, 8 66", M.cyan, beat),
]);
