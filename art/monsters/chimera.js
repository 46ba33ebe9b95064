import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, move } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat } from "./parts/beast-hide.js";
import { flame } from "./parts/beast-lights.js";
import { limb, rungs } from "./parts/beast-shapes.js";
import { catHead, catLeg } from "./parts/wild-cat.js";
import { plated, serpentHead } from "./parts/wild-reptile.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { COAT, MANE, GOAT, SNAKE } = {
  COAT: [24, 74, 54],
  MANE: [350, 64, 38],
  GOAT: [36, 18, 80],
  SNAKE: [150, 56, 40],
};

/** The goat grows from its back, and chews. @param {number} chew */
const goat = (chew) => [
  fill(limb("55 15 2, 53 7 1.6, 47 3 0.6"), shaded(M.brass)),
  fill(`M56 26L57 ${36 + chew}L62 26Z`, GOAT, { tone: 4 }),
  fill(`M50 22L64 ${24 + chew}Q63 ${28 + chew} 57 28L50 26Z`, GOAT),
  fill("M44 19Q46 12 54 13L60 17L66 20Q67 24 63 24L56 24Q46 28 44 19Z", GOAT, { edge: true }),
  flat(box(64, 20, 2, 2), M.wine, 2),
  eye(53, 16, M.fire, "####. #wII# #I#I# .###."),
  fill(limb("50 14 3, 44 7 2.8, 36 7 2.2, 32 14 1.5, 35 19 0.6"), M.brass, { edge: true }),
  crease(rungs("48 11 2.6, 44 7 2.6, 36 7 2, 32 14 1.4", -1, 1, 3.4), M.brass),
  fill("M48 19Q41 17 37 23Q44 25 48 21Z", GOAT, { edge: true }),
];

const mane = [
  fill(
    "M84 30L82 24L77 26L72 22L70 27L62 26L63 32L56 35L60 39L54 45L59 47L56 55L62 54L62 63L68 60L72 69L76 62L82 65L84 54Z",
    MANE,
    { fur: true, edge: true },
  ),
  crease("M70 31L65 30M66 38L61 37M65 45L60 47M68 52L65 58M74 56L73 63", MANE),
];

export default creature(112, 83, (beat) => {
  const [sway, breath] = [SWAY[beat], SWELL[beat]];
  const snake = `26 51 3.4, 13 51 3, 6 45 3, 9 38 3, ${6 + sway} 32 3, ${11 + sway} 27 3`;
  return [
    plated(snake, SNAKE, M.cream),
    move({ x: 12 + sway, y: 27 }, serpentHead(SNAKE, M.cream, 18 + breath * 7)),
    catLeg(shaded(COAT), "34 56 6, 40 65 4", "40 65 4, 35 72 2.8, 38 79 2.8"),
    move({ y: -breath }, catLeg(shaded(COAT), "70 58 6, 80 67 4", "80 67 4, 89 68 3.2, 92 72 3")),
    fill(limb("46 48 8, 42 36 5.5, 44 23 5"), GOAT, { fur: true }),
    move({ x: -5, y: breath >> 1 }, goat(beat % 2)),
    fill(limb("28 53 9, 42 53 8.5, 62 54 12.5"), COAT),
    fill("M35 45L52 42L55 48L51 47L49 53L45 48L41 52L40 47Z", GOAT, { fur: true }),
    crease("M46 55Q45 58 47 61M50 55Q49 59 51 62", COAT, 2),
    catLeg(COAT, "27 54 8.5, 28 61 6.5, 27 66 4", "27 66 4, 18 71 3", "18 71 3, 18 79 3"),
    catLeg(COAT, "61 55 7.5, 58 66 5", "58 66 5, 62 73 3.6, 64 79 3.4"),
    move({ x: 2, y: 2 - (breath >> 1) }, mane, move({ x: 79, y: 41 }, catHead(COAT, M.slime, 3 + breath))),
    move({ turn: 95, about: [96, 50] }, flame(96, 50, 7, 11 + breath * 2, beat)),
  ];
});
