import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { COAT, TAN, HAIR, FELT, BOOT } = {
  COAT: [176, 70, 38],
  TAN: [24, 68, 68],
  HAIR: [350, 52, 32],
  FELT: [226, 36, 30],
  BOOT: [22, 52, 36],
};

const FACE = [
  "hhHHhhhhhssss.",
  "hHHhhsSSSShhh.",
  "hHhShhhSSSSSS.",
  "hhsSSSSSSSSSS.",
  "hh#####SSS####",
  "hhsSwe#SSSwe#.",
  "hsSSweeSSSwee.",
  "hySSSSSSSsSSS.",
  "yhySrSSSSSSSS.",
  "hyhSSrwwwwwrS.",
  ".hhsSSrwwwrS..",
  "....sSSrrrSS..",
  "......sSSSS...",
];

/** @param {number} beat */
const head = (beat) => [
  fill(`M23 10C17 12 19 18 ${13 - SWAY[beat]} 19Q15 22 18 21L16 24Q22 25 27 22L36 20V10z`, HAIR),
  marks(22, 11, FACE, {
    S: [TAN, 3],
    s: [TAN, 2],
    h: [HAIR, 2],
    H: [HAIR, 4],
    e: [M.teal, 2],
    r: [M.red, 2],
  }),
  move(
    { turn: SWAY[beat] * 5, about: [24, 7] },
    fill("M25 7C22 0 12 0 7 8L11 7L11 9L15 6.5L16 8.5L19 6.5L21 9z", M.fire),
    crease("M22 5Q16 1.5 10.5 5.5", M.gold, 4),
  ),
  fill("M22 8C22 1 34 1 35 8z", FELT),
  fill("M16 7Q21 7 25 4Q28 8 32 9Q35 5 41 5Q39 10 35 11H22Q18 11 16 7z", FELT, { edge: true }),
  line("M16.5 7.5Q21 7.5 25 4.5Q28 8.5 32 9.5Q35 5.5 40.5 5.5", M.gold, 1.1, { tone: 3 }),
];

const rapierArm = [
  line("M32 27L37 32L42 31", shaded(COAT, 0.85), 4.4),
  line("M41.5 29V33", M.gold, 2),
  fill("M46 29L56 9L57 9L47.6 30z", M.steel, { tone: 4 }),
  fill(oval(45, 31.5, 2), TAN),
  line("M43.5 27.5Q48 27.5 49 31.5Q48 35 44.5 35", M.gold, 1.4, { tone: 3 }),
];

/** She tosses her latest find. @param {number} toss */
const eggArm = (toss) => [
  line("M23 27L17 31L11 30", COAT, 4.4, { edge: true }),
  line("M11.5 28V32", M.gold, 2),
  line("M9 30L5 29.5", TAN, 2.6),
  move(
    { y: -toss },
    fill("M3 25C3 18 10 18 10 25C10 29 3 29 3 25", M.cream, { tone: 4 }),
    marks(4, 22, ["..v.", ".vvv.", "..v..", "....g", ".ggg."], { v: [M.violet, 3], g: [M.cream, 2] }),
  ),
];

const legs = [
  line("M31 36L35 40L36 43M26 36L24 43", M.cream, 4, { edge: true }),
  fill("M33 42H39L38 46L43 47.5V49H34z", BOOT, { edge: true, shine: true }),
  fill("M21 42H27L25 46L28 47.5V49H21z", BOOT, { edge: true, shine: true }),
  crease("M33 42.5H39M21 42.5H27", BOOT, 4),
];

/** @param {number} flap */
const coat = (flap) => [
  fill("M24 24H33L34 29L32 36H24z", M.white),
  fill("M25 29L29 30L34 29L32.5 35H25z", M.wine),
  fill("M32 24L35 25L35 31L33 34z", COAT),
  fill(`M22 24L26 23L28 29L26 35L20 46L${14 - flap} 44L${7 - flap} ${44 - flap}Q18 39 21 33z`, COAT, { edge: true }),
  line(`M25.5 24L27.5 29L25.5 35L19.5 45.5L${14 - flap} 43.5L${8 - flap} ${43.5 - flap}`, M.gold, 1, { tone: 3 }),
  fill(box(21, 34, 12, 2), M.leather, { tone: 2 }),
  marks(29, 34, ["yy", "yy"]),
];

const GRAPNEL = ["...ww..", "...ww..", "w..wg..g", "w..wg..g", "ww.wg.gg", ".wwwggg.", "...wg..."];

export default creature(59, 50, (beat) => [
  fill(`M24 33H33L${39 + SWAY[beat]} 41L30 44L19 45z`, shaded(COAT, 0.55)),
  legs,
  move({ y: SWELL[beat] >> 1 }, rapierArm, twinkles([[55, 12]], beat)),
  coat(SWAY[beat]),
  move({ y: 1 }, eggArm(SWELL[beat] * 2)),
  marks(15, 35, GRAPNEL, { w: [M.steel, 4], g: [M.steel, 3] }).map((part) => ({ ...part, edge: true })),
  move({ y: SWELL[beat] >> 1 }, head(beat)),
]);
