import { creature, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb } from "./parts/beast-shapes.js";
import { fist } from "./parts/brute-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, SNOUT, MANE } = { HIDE: [138, 42, 40], SNOUT: [110, 34, 52], MANE: [250, 22, 22] };

const GLOWER = ["###.......#", ".####....##", ".yy#y...#y.", "..yy......."];

/** @param {number} gape */
const head = (gape) => [
  fill("M34 23L29 16L34 16L31 11L38 12L36 8Q46 9 48 18z", MANE, { fur: true }),
  fill(oval(42, 24, 9, 8.5), HIDE, { edge: true }),
  fill(oval(44, 23, 6, 4.5), HIDE, { tone: 3 }),
  fill("M35 21L27 17Q28 26 35 27z", HIDE),
  crease("M30 20.5L33 24", HIDE),
  fill(box(39, 28, 13, 3 + gape), M.wine, { tone: 1 }),
  move(
    { y: gape },
    fill("M35 27L40 30H53C54 38 37 38 35 27", HIDE),
    marks(44, 29, ["w.w.w"]),
    fill("M39 31Q37 27 39 23Q40 27 42.5 31zM51 31Q55 28 55 23Q58 29 53 33z", M.bone, { tone: 4, edge: true }),
  ),
  marks(39, 18, GLOWER),
  fill("M45 23L52 21V28H45z", HIDE),
  fill(oval(50.5, 24.5, 3.4, 2.8), SNOUT, { edge: true }),
  marks(49, 24, ["#.#", "#.#"]),
];

/** The axe is drawn back over its shoulder. */
const axeArm = [
  line("M11 36L14 3", M.wood, 2.8),
  fill("M11 6L18 6Q22 5 24 1C30 6 29 15 23 19Q22 13 17 12H11L5 8z", M.iron, { shine: true, edge: true }),
  fill("M24 1C30 6 29 15 23 19C25 13 26 7 24 1", M.steel, { tone: 4 }),
  marks(13, 8, ["g..g"]),
  fill(limb("25 30 5.5, 17 34 4.4, 12 32 3.6, 11 26 3"), HIDE, { edge: true }),
  line("M9 30L13.5 29.5", M.leather, 3),
  fist(12, 24, 3.8, HIDE),
];

const pauldron = [
  fill("M21 27L19 20L25 24zM26 25L27 19L30 25z", M.bone, { tone: 4 }),
  fill("M19 31C18 22 32 21 32 31L26 33z", M.iron, { shine: true, edge: true }),
  marks(22, 29, ["g..g..g"]),
];

const legs = [
  line("M38 46L45 48L45 53", shaded(HIDE, 0.85), 7),
  line("M27 46L21 50L20 53", HIDE, 7),
  [15, 41].map((x) => [
    fill(`M${x} 58l1 -6h7v2q5 0 5 4z`, M.leather),
    line(`M${x + 1} 52h7`, M.sand, 2.6, { fur: true }),
  ]),
];

const trunk = [
  fill(limb("42 33 4.5, 49 40 3.8, 56 39 3.2"), shaded(HIDE, 0.85)),
  fist(58, 38, 4, HIDE),
  fill("M23 27C28 20 42 22 45 32C45 39 42 42 41 46H25C24 40 20 35 23 27", HIDE),
  crease("M28 36Q32 39 36 37M36 37V42", HIDE),
  line("M27 31L40 43", M.leather, 2.4),
  fill("M24 44H42L43 49L39 48L36 54L32 50L29 53L27 49L22 49z", M.red, { fur: true }),
  line("M25 44H41", M.leather, 3),
  marks(32, 42, [".www.", "w#w#w", "wwwww", ".w.w."]),
];

export default creature(66, 59, (beat) => [
  legs,
  move({ y: SWELL[beat] >> 1 }, trunk),
  move({ y: SWELL[beat] }, axeArm),
  move({ y: SWELL[beat] >> 1 }, pauldron, head(SWELL[beat])),
  beat > 0 && marks(55 + beat * 2, 22 + beat, beat < 3 ? ["ww", "wg"] : ["g"]),
]);
