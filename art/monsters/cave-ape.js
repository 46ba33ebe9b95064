import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat } from "./parts/beast-hide.js";
import { fangs, limb } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { FUR, SKIN } = { FUR: [246, 42, 56], SKIN: [18, 42, 72] };

/** @param {number} x @param {number} y @param {Material} skin */
const fist = (x, y, skin) => [
  fill(`M${x - 6} ${y - 3}q6 -4 12 0q2 6 -1 8h-10q-3 -3 -1 -8z`, skin, { edge: true }),
  crease(`M${x - 2.5} ${y + 1}v4M${x + 0.5} ${y + 1}v4M${x + 3.5} ${y + 1}v4`, skin),
];

/** @param {number} x @param {Material} fur @param {Material} skin */
const leg = (x, fur, skin) => [
  fill(limb(`${x} 58 8, ${x + 5} 66 6, ${x} 74 4.4`), fur, { fur: true, edge: true }),
  fill(`M${x - 5} 79q0 -5 6 -5q8 1 9 5z`, skin),
  crease(`M${x + 3.5} 77v2M${x + 6.5} 77v2`, skin),
];

/** @param {number} gape */
const head = (gape) => [
  fill("M43 32Q43 22 49 15L51 18L54 14L56 18Q64 20 65 29L63 44L52 47L46 43L42 42L44 38Z", FUR, {
    fur: true,
    edge: true,
  }),
  fill(oval(46, 31, 2.4, 3), SKIN, { edge: true }),
  fill(
    `M51 26Q58 23 66 26L65 31Q71 33 69 39L68 ${44 + gape}Q61 ${50 + gape} 53 ${43 + gape}L52 34Q49 30 51 26Z`,
    SKIN,
    {
      edge: true,
    },
  ),
  flat(`M55 38Q61 35 68 37L66 ${43 + gape}Q60 ${46 + gape} 56 ${42 + gape}Z`, GULLET, 1),
  flat(oval(61, 43 + gape, 2.6, 1.4), M.pink, 3),
  flat(fangs(`57.5 37 4.5, 66 37 4.5`) + box(59, 37, 6, 1), M.white, 5),
  eye(52, 25, M.gold, "##..........## .####.....###. ..I####..##I.. ..II#I...I#I.."),
  eye(60, 32, M.red, "##.## .#.#."),
];

/** It leans on one knuckle, and winds up to throw a rock. */
export default creature(84, 80, (beat) => {
  const [heave, hoot] = [SWAY[beat], SWELL[beat]];
  return [
    leg(39, shaded(FUR), shaded(SKIN, 0.8)),
    fill(limb("58 40 8, 68 54 6", "68 54 6, 70 63 6.5, 70 72 4.6"), shaded(FUR, 0.82), { fur: true }),
    fist(71, 74, shaded(SKIN, 0.85)),
    fill(limb("31 56 11, 38 47 13, 44 38 15"), FUR, { fur: true, edge: true }),
    fill("M38 42Q46 38 56 44Q56 52 48 54Q46 62 38 62Q34 52 38 42Z", SKIN),
    crease("M38 50Q43 53 47 50Q51 52 54 50M47 45v5M39 56h6", SKIN),
    leg(24, FUR, SKIN),
    move(
      { turn: heave * 3, about: [33, 36] },
      fill("M9 11L15 5L27 4L34 9L32 16L22 19L12 17Z", M.stone, { edge: true }),
      crease("M15 4L19 9L28 8L32 12M19 9L16 14", M.stone),
      fill("M10 32L9 41L14 38L16 44L20 40L24 45L28 40Z", FUR, { tone: 2 }),
      fill(limb("33 35 8.5, 23 35 6.5, 13 33 5.4", "13 33 5.4, 14 26 5.4, 18 20 4"), FUR, { fur: true, edge: true }),
      move({ tall: -1, about: [0, 17] }, fist(20, 17, SKIN)),
    ),
    move({ y: -(hoot >> 1) }, head(hoot)),
  ];
});
