import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { GULLET } from "./parts/beast-face.js";
import { limb, spikes, spots } from "./parts/beast-shapes.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE } = { HIDE: [274, 44, 58] };

const HUNGRY_EYES = ["###.......##", "#y###...###y", "#yyyy#..#yyy", "#yyoy#..#yoy", ".####....###"];
const BACK = "15 32 5, 18 22 6.5, 27 18 7.5, 34 21 6";

/** @param {number} loll */
const head = (loll) => [
  fill("M46 14L54 4L52 18z", shaded(HIDE)),
  fill("M33 15C34 6 50 6 51 16L53 23L49 32Q43 35 38 29L33 22z", HIDE, { edge: true }),
  fill("M36 15L23 5L27 16L35 22z", HIDE, { edge: true }),
  fill("M34 17L27 11L29 16L34 20z", M.pink, { tone: 1 }),
  line("M41 8Q40 4 37 3M44 8Q45 4 43 2", M.white, 1, { tone: 2, glow: true }),
  marks(39, 14, HUNGRY_EYES),
  marks(46, 20, ["#.#"]),
  fill("M37 21Q44 25 52 22L49 30Q41 32 37 21", GULLET, { tone: 1 }),
  marks(38, 22, ["w............w", "ww.ww.ww.ww.w.", ".w.w..w..w...."]),
  marks(41, 28, ["w.w", "w.ww"]),
  fill(limb(`46 28 1.6, 49 30 2, ${50 + loll} 35 1.5`), M.pink),
];

/** It dresses for dinner. */
const napkin = [
  fill("M33 25L45 31L42 41L34 35z", M.white, { tone: 4, edge: true }),
  marks(35, 31, ["pp..pp..", "pp..pp..", "..pp..pp", "..pp..pp", ".p..pp..", "....pp..", "......p."]),
];

/** @param {number} lift */
const supper = (lift) =>
  move(
    { y: -lift },
    fill(limb("38 28 2.6, 49 41 2, 57 33 1.8"), shaded(HIDE, 0.8)),
    line("M57 37L60 22", M.bone, 2.4, { tone: 4 }),
    fill(spots("58.5 20.5 2, 62 21.5 2, 55.5 38 1.6, 58.5 38.5 1.6"), M.bone),
    fill(oval(58, 31, 3, 2.8), HIDE),
    marks(59, 29, ["yy", "..", "yy"]),
  );

const haunches = [
  fill(limb("16 34 3.6, 9 37 2.4, 6 43 1.6"), shaded(HIDE)),
  line("M5 45.5H10", shaded(HIDE), 2.6),
  fill(spikes("12 29 4, 14 19 4, 21 13 4, 30 11 3", -1.7, 4.5), M.bone),
  fill(limb(BACK), HIDE),
  crease("M19 19Q18 23 21 26M22 18Q21 22 24 25", HIDE),
  fill("M9 29L20 30L19 37L15 36L13 41L11 37L7 39z", M.leather),
  fill(limb("17 33 3.8, 24 34 3, 18 43 1.8"), HIDE, { edge: true }),
  line("M17 45.5H23", HIDE, 2.8),
  marks(23, 45, ["yy.", "yyy"]),
];

export default creature(66, 48, (beat) => [
  supper(SWELL[beat]),
  haunches,
  fill(limb("29 20 4, 28 32 2.4, 33 42 2"), HIDE, { edge: true }),
  fill(oval(33, 44.5, 4, 2.5), HIDE, { merge: true }),
  marks(32, 44, ["y..y..y.", "yy.yy.yy", ".y..y..y"]),
  move({ y: beat % 2 }, napkin, head(SWAY[beat])),
]);
