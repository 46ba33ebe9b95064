import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { TEXTURE, textured } from "./parts/beast-hide.js";
import { marks, twinkle } from "./parts/small-details.js";
import { crease } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const CRUST = [34, 34, 52];

/** A split in the crust, with the stroke still burning behind it. @param {string} path @param {number} width @param {number} beat */
const split = (path, width, beat) => [
  line(path, M.fire, width + 1.3, { tone: 3 + (beat % 2), clip: true }),
  line(path, M.white, width, { tone: 5, clip: true }),
];

/** @param {Material} crust */
const hindLeg = (crust) => [
  line("M23 32L14 37L13 44.5H16M14 37L10 35", crust, 2),
  fill("M15 22L22 20L25 26L25 33L21 33z", crust),
];

/** @param {Material} crust */
const foreleg = (crust) => [
  line("M39 32L42 37L41 44.5H45M39 33L36 35", crust, 2),
  fill("M38 23L43 22L44 27L41 34H38z", crust),
];

const trunk = textured(
  fill("M15 22L20 18L28 18L37 19L43 15L46 10L52 15L47 24L45 30L38 32L31 29L27 24L19 26z", CRUST),
  TEXTURE.pebbles,
);

/** It forks as the lightning did. */
const hackles = [
  line("M40 19L36 14L37 10L33 5M36 14L31 12M32 19L28 15L28 11M28 15L24 14", CRUST, 1.8),
  marks(23, 4, ".........w ..........w . . . . ....w ....w..w ........w w .w"),
];

const tail = [
  line("M17 22L11 19L12 14L7 10L8 5M11 19L6 19L3 16M12 14L16 10M7 10L3 9", CRUST, 1.9),
  marks(2, 4, ".....ww .....w . . ww . .............ww . . . . ww .w"),
];

/** @param {number} gape */
const head = (gape) => [
  line("M48 11L45 7L46 4L43 2M45 7L41 7M51 10L51 6L53 3", CRUST, 1.9),
  fill(`M51 15H62L59 ${19 + gape}L51 19z`, M.gold, { tone: 5 }),
  fill(`M49 16L54 18L56 ${17 + gape}L57 ${19 + gape}L61 ${18 + gape}L60 ${21 + gape}L50 21z`, CRUST),
  fill("M46 11L50 8.5L55 10L57 12L65 14L63 17.5L61 16L59 17.5L57.5 16L53 16L48 19z", CRUST),
  marks(50, 10, "###........... #ww##......... .#www#........ ..###........# .............#"),
];

export default creature(67, 47, (beat) => [
  move({ x: SWAY[beat] }, tail),
  move({ x: 8 }, hindLeg(shaded(CRUST))),
  line("M44 28L50 31L49 36L52 38M50 31L53 30", shaded(CRUST), 2),
  hackles,
  trunk,
  hindLeg(CRUST),
  foreleg(CRUST),
  split("M47 17L44 22L40 21L36 24L31 21L26 21.5L21 21L20 24L23 28", 1.1, beat),
  split("M36 24L34 27M40 22L41 27M31 21L30 24", 1, beat),
  split("M37 23.5L40 22.5", 2.4 + SWELL[beat] * 0.5, beat),
  crease("M41.5 38v2M13.5 39v2", M.white, 5),
  move({ y: SWELL[beat] >> 1 }, head(SWELL[beat])),
  twinkle(21, 9, M.cyan, beat),
  twinkle(58, 29, M.cyan, beat + 2),
]);
