import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, move, oval } from "../kit/parts.js";
import { crease, flat, TEXTURE, textured } from "./parts/beast-hide.js";
import { twinkles } from "./parts/beast-lights.js";
import { fangs, limb, spikes } from "./parts/beast-shapes.js";
import { clawedLeg, plated } from "./parts/wild-reptile.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, CREST, GLARE } = {
  HIDE: [282, 46, 48],
  BELLY: [44, 50, 68],
  CREST: [46, 88, 54],
  GLARE: [96, 90, 56],
};

/** A sparrow that met its eye. */
const statue = [
  fill("M108 50L106 55Q104 59 100 59L101 61H96L97 59Q93 57 94 52Q93 47 97 47Q101 47 101 52Z", M.stone, { shine: true }),
  flat("M94 49l-3 1.5l3 1z" + box(96, 49, 1, 2), M.stone, 1),
  crease("M98 54Q101 57 104 54", M.stone),
];

/** @param {number} beat */
const head = (beat) => [
  fill("M69 28L62 16L70 20L70 9L76 17L80 7L83 17L89 12L88 24Z", CREST, { edge: true, shine: true }),
  fill(`M71 40Q77 ${55 + SWELL[beat] * 2} 90 41Z`, CREST, { edge: true }),
  fill("M69 34L101 35Q101 41 92 42L77 43Q69 42 69 34Z", BELLY, { edge: true }),
  textured(
    fill("M66 31C66 21 78 17 88 21L99 26Q105 29 103 36L86 35L77 37L73 40Q66 39 66 31Z", HIDE, { edge: true }),
    TEXTURE.pebbles,
  ),
  flat(fangs("84 35 3, 89 35 4, 94 36 3, 99 36 4", 2.6), M.white, 5),
  flat(box(98, 29, 2, 1), M.ink, 2),
  flat(oval(83, 27, 6.4, 5.2), M.ink, 2),
  fill(oval(83, 27, 5.2, 4.2), GLARE, { glow: true }),
  flat(box(84, 24, beat === 2 ? 1 : 2, 7), M.ink, 2),
  fill(limb("75 21 1.2, 82 21 2, 91 25 1"), HIDE, { shine: true }),
  twinkles("96 18, 103 22, 93 9", GLARE, beat),
];

export default creature(110, 62, (beat) => {
  const body = `${17 + SWAY[beat]} 19 0.8, 9 18 1.6, 4 28 2.6, 9 40 4.4, 23 44 7.5, 42 42 11.5, 58 41 11, 72 34 8.5`;
  return [
    clawedLeg(shaded(HIDE), "70 44 4, 78 51 3.4, 77 57 2.4, 81 58 2.4"),
    fill(spikes(body, -1.7, 6), CREST, { shine: true }),
    plated(body, HIDE, BELLY),
    [23, 43, 63].map((x) =>
      clawedLeg(HIDE, `${x} 43 4.8, ${x - 6} 49 3.8`, `${x - 6} 49 3.6, ${x - 3} 56 2.8, ${x + 3} 58 2.6`),
    ),
    move({ y: SWELL[beat] >> 1 }, head(beat)),
    statue,
  ];
});
