import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "../monsters/parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "../monsters/parts/beast-hide.js";
import { limb, spots } from "../monsters/parts/beast-shapes.js";
import { haunch, toadFoot, warts } from "../monsters/parts/beast-toad.js";

/** @type {Record<string, import("../kit/materials.js").Material>} */
const { HIDE, BELLY } = { HIDE: [158, 46, 42], BELLY: [74, 50, 70] };

/** @param {number} beat */
function body(beat) {
  const trunk = fill(oval(47, 57, 28 + SWELL[beat] / 2, 21), HIDE);
  return [
    trunk,
    marking(trunk, fill(oval(54, 62, 20, 18), BELLY), 1),
    marking(trunk, fill("M14 34H44Q36 56 44 72L34 70L16 66ZM70 38Q75 54 69 70L80 66V38Z", M.wine)),
    crease("M40 52Q39 62 43.5 71.5L34 69.5", M.gold, 3),
    fill(spots("37 58 1.4, 38 64 1.4"), M.gold),
  ];
}

/** @param {number} beat */
function napkin(beat) {
  const cloth = fill(`M37 42H72Q70 58 ${57 + SWAY[beat]} 68Q43 58 37 42Z`, M.white, { edge: true });
  return [
    fill("M27 39L18 32L17 40L22 41L17 46L27 44Z", M.white),
    cloth,
    marking(cloth, line("M45 40V70M53 40V70M61 40V70M69 40V70M36 51H74M36 59H74", M.red, 4), 1),
    marking(cloth, fill("M43 49h4v4h-4zM51 49h4v4h-4zM59 49h4v4h-4zM67 49h4v4h-4zM51 57h4v4h-4zM59 57h4v4h-4z", M.red)),
  ];
}

/** @param {number} beat */
function head(beat) {
  const skull = fill("M24 35C24 24 36 19 51 19C66 19 77 24 77 33C77 43 66 48 52 48C36 48 24 44 24 35Z", HIDE, {
    edge: true,
  });
  return [
    textured(skull, TEXTURE.pebbles),
    marking(skull, fill("M28 38Q52 34 78 32V50H28Z", BELLY), 1),
    flat(`M37 32Q56 36 74 30Q71 ${42 + SWELL[beat] / 2} 56 ${43 + SWELL[beat] / 2}Q42 42 37 32Z`, GULLET, 2),
    fill(oval(57, 41, 7, 2.4), M.pink),
    crease("M35 33Q35 30 38 30", HIDE, 0),
    flat(oval(31.5, 32, 3, 2), M.pink, 3),
    fill(limb("58 31 1.6, 51 33 2.6, 44 32 1.8, 41 28 0.6", "61 31 1.6, 68 32 2.4, 75 31 1.6, 79 26 0.6"), M.white),
    flat(spots("56.5 26.5 0.9, 62.5 26.5 0.9"), HIDE, 0),
    fill(oval(42, 20, 7, 6.5) + oval(67, 20, 6), HIDE, { shine: true }),
    eye(
      38,
      18,
      M.gold,
      beat === 2 ? "......... ..#####.. .#.....#. #.......#" : "..#####.. .#Iw##I#. #II####I# #ii####i# .#######.",
    ),
    flat(oval(68, 21, 5), M.gold, 3),
    flat(oval(68, 21, 3.8), M.ice, 5),
    eye(66, 19, M.gold, ".###. #w### ##### .###."),
    crease("M73 22Q78 28 77 38", M.gold, 3),
    fill(limb("47 15 1.4, 41 14 2, 34 18 0.6", "63 14 1.2, 69 13 1.8, 76 16 0.6"), M.white),
    warts("28 29 1.2, 33 25 1, 52 23 1", HIDE),
  ];
}

const lilyHat = [
  fill(oval(53, 14, 11, 3), M.green, { edge: true }),
  fill("M53 13Q44 13 43 6Q50 7 53 13Q56 7 63 6Q62 13 53 13", M.pink),
  fill("M53 13Q46 10 48 4L52 7L53 2L55 7L59 4Q60 10 53 13", M.pink, { tone: 4 }),
  flat(oval(53.5, 10.5, 2, 1.6), M.gold, 4),
];

const fork = [
  line("M86 54V28", M.steel, 2.2, { shine: true }),
  fill("M81 14h2v9h2v-9h2v9h2v-9h2v10q0 5-5 5t-5-5z", M.steel, { shine: true }),
  fill(limb("73 49 4, 80 51 3.4, 85 45 2.8") + oval(86, 43, 3.8), HIDE, { edge: true }),
  crease("M86 42.5h3M86 44.5h3", HIDE),
];

const spoon = [
  line("M9 56V32", M.steel, 2.2),
  fill(oval(9, 26, 5, 7), M.steel, { shine: true }),
  flat(oval(9.5, 26.5, 2.6, 4.4), M.steel, 2),
  fill(limb("18 53 3.6, 12 51 3, 9 46 2.8") + oval(9, 44, 3.8), HIDE, { edge: true }),
  crease("M6 43.5h3M6 45.5h3", HIDE),
  fill(limb("27 49 5, 19 53 4.4"), M.wine, { edge: true }),
];

export default creature(94, 80, (beat) => [
  fill(oval(73, 68, 8), shaded(HIDE)),
  toadFoot(73, 74, shaded(HIDE)),
  move({ y: SWAY[beat] * 2 }, fork),
  body(beat),
  haunch(23, 63, HIDE),
  napkin(beat),
  move({ y: -SWAY[beat] * 2 }, spoon),
  move({ y: SWELL[beat] >> 1 }, head(beat), lilyHat),
]);
