import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat } from "./parts/beast-hide.js";
import { lit } from "./parts/beast-lights.js";
import { fangs, limb, spikes } from "./parts/beast-shapes.js";
import { clawedLeg, leatherWing, plated } from "./parts/wild-reptile.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, WEB, FUME } = { HIDE: [132, 60, 39], BELLY: [66, 60, 62], WEB: [82, 62, 50], FUME: [76, 85, 52] };

/** It grins as it creeps. @param {number} beat */
const head = (beat) => [
  frill(SWELL[beat]),
  flat("M86 34L104 37L100 43L86 39Z", GULLET, 2),
  move(
    { turn: SWELL[beat] * 2, about: [84, 37] },
    flat(fangs("94 41 -2.5, 99 42 -3", 2.4), M.white, 5),
    fill("M80 35L89 39L103 43Q102 46 97 45L85 42Z", BELLY, { edge: true }),
  ),
  fill("M77 31C78 24 86 23 92 26L97 30L106 33Q109 36 106 39L96 37L88 35L86 32L84 38Q77 38 77 31Z", HIDE, {
    edge: true,
    shine: true,
  }),
  flat(fangs("92 36 3, 97 37 3, 103 38 4", 2.6), M.white, 5),
  crease("M103 34.5h2", HIDE, 0),
  eye(86, 27, M.gold, "####.... #wII###. #II#III# .#i#ii#. ..####.."),
  fill(limb("84 25 2.2, 78 19 1.6, 70 17 0.5"), M.bone, { edge: true }),
];

/** @param {number} flare */
const frill = (flare) => [
  fill(`M82 28L${69 - flare} 22Q72 27 ${66 - flare} 30Q72 32 ${69 - flare} 38L82 35Z`, M.fire, { edge: true }),
  crease(`M80 30L${70 - flare} 23M80 31L${68 - flare} 30M80 33L${70 - flare} 37`, M.fire),
];

/** Its breath is heavier than air. @param {number} beat */
const fumes = (beat) =>
  [0, 1, 2, 3].map((puff) => {
    const age = puff + beat / 4;
    const [x, y, size] = [101 + Math.sin(age * 2) * 2, 47 + age * 7, 1.2 + age * 0.9];
    const cloud =
      oval(x - size * 0.7, y, size * 0.7) + oval(x + size * 0.7, y, size * 0.6) + oval(x, y - size / 2, size * 0.8);
    return [move({ y: 1 }, lit(cloud, FUME, 2)), lit(cloud, FUME, 4)];
  });

export default creature(112, 80, (beat) => {
  const [sway, dip] = [SWAY[beat], SWELL[beat]];
  const tail = `${15 + sway * 2} 13 1, ${8 + sway} 21 1.6, 7 34 2.6, 15 44 3.8`;
  const spine = `${tail}, 30 45 6.5, 43 50 5.5, 57 56 8.5, 69 55 6, 72 45 4.4, 73 37 4, 81 ${31 + dip / 2} 4`;
  return [
    leatherWing("58 50 2.6, 63 32 1.8, 60 11 1.8", "38 4, 42 20, 52 48", shaded(HIDE), shaded(WEB, 0.65)),
    clawedLeg(shaded(HIDE), "34 48 5, 42 60 3.2", "42 60 3, 36 68 2", "36 68 2, 39 75 2, 45 76 2.2"),
    move({ y: -dip }, clawedLeg(shaded(HIDE), "64 58 3.6, 73 66 2.4", "73 66 2.4, 82 62 2, 87 64 2.2")),
    fill(spikes(`${tail}, 30 45 6.5, 43 50 5.5`, -2, 5), M.fire),
    move({ x: 15 + sway * 2, y: 13, turn: -40 }, fill("M-1 0L-2 -4L10 0L-2 4Z", M.fire)),
    plated(spine, HIDE, BELLY),
    clawedLeg(HIDE, "28 47 6, 29 53 5.5, 29 60 3.2", "29 60 3, 18 66 2.2", "18 66 2.2, 18 75 2, 25 76 2.4"),
    move(
      { turn: sway * 3, about: [55, 52] },
      leatherWing("56 52 3, 55 36 2, 47 19 2", "20 12, 20 30, 32 40, 47 48", HIDE, WEB),
    ),
    clawedLeg(HIDE, "58 57 4.6, 53 67 2.8", "53 67 2.8, 62 74 2.2, 70 76 2.4"),
    move({ y: dip >> 1 }, head(beat)),
    fumes(beat),
  ];
});
