import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb } from "./parts/beast-shapes.js";
import { hoof } from "./parts/myth-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, MANE, MUZZLE, KILT } = {
  HIDE: [10, 60, 44],
  MANE: [350, 36, 22],
  MUZZLE: [8, 48, 72],
  KILT: [184, 58, 38],
};

const SCOWL = ["###........##", ".####....####", ".wy###..##yw.", ".wyy#....#yw."];

const SNORT = ["...ww.", "g.wwww", ".gwwwg", "...gg."];

const head = [
  fill(limb("53 17 2.6, 61 15 2.4, 65 9 1.8, 63 2 0.6"), M.bone),
  fill("M55 19L63 20L57 24z", shaded(HIDE)),
  fill("M38 17Q47 9 56 17L57 28L53 36L43 34L38 26z", HIDE, { edge: true }),
  fill("M40 20L31 22L35 26L40 25z", HIDE, { edge: true }),
  fill(limb("40 17 3, 32 15 2.8, 28 9 2, 31 2 0.6"), M.bone, { edge: true }),
  fill("M41 15L44 10L46 12L49 9L50 12L54 12L53 17L50 16L48 20L45 17L42 19z", MANE, { fur: true }),
  marks(43, 20, SCOWL),
  fill("M45 29Q46 25 53 25Q60 25 60 30Q60 37 52 37Q45 36 45 29", MUZZLE),
  marks(49, 28, ["##....##", ".##..##."]),
  marks(46, 32, ["#............#", ".############."], { "#": [MUZZLE, 0] }),
  marks(50, 31, [".y...y.", "y#...#y", "y.....y", "y.....y", "y.....y", "yy...yy", ".yyyyy."], { y: [M.gold, 3] }),
];

/** Somebody's way out of the maze has caught on its horn. @param {number} swing */
const thread = (swing) => [
  line(`M62 11L67 12L${70 + swing} 21`, M.cyan, 1, { tone: 4, glow: true }),
  fill(oval(70 + swing, 23, 3), M.cyan),
  crease(`M${68 + swing} 22l3 3M${70 + swing} 21l2 2`, M.cyan),
];

const AXE_BLADE = "M1 -3Q6 -3 9 -9Q16 0 9 10Q6 4 1 4z";

const axe = [
  line("M14 16V64", M.wood, 3),
  [1, -1].map((wide) =>
    move(
      { x: 14, y: 24, wide },
      fill(AXE_BLADE, M.steel, { tone: 2 }),
      fill("M9 -9Q16 0 9 10L8 8Q11 0 8 -7z", M.steel, { tone: 5 }),
      fill("M1 -3Q5 -3 7 -6L8 -1H1z", M.steel, { tone: 3 }),
    ),
  ),
  fill("M12 16L14 9L16 16z", M.steel),
  fill(box(12, 19, 4, 10) + oval(14, 64, 2.4), M.gold, { shine: true }),
];

/** @param {string} spine @param {number} x @param {Material} hide */
const leg = (spine, x, hide) => [
  fill(limb(spine), hide, { fur: true }),
  hoof({ x, y: 74, wide: 1.5, tall: 1.4 }, MANE),
];

const kilt = [
  fill("M32 53H52L56 64L46 66L28 64z", KILT, { edge: true }),
  crease("M37 57L35 64M49 57L51 64M43 58V65", KILT),
  line("M29 63.5L46 65.5L55 63.5", M.gold, 1.4, { tone: 3 }),
  line("M33 54H51", M.leather, 4),
  fill(oval(45, 54, 3.4), M.gold, { shine: true }),
];

const chest = [
  fill("M27 31C29 19 50 18 57 30C59 40 53 46 51 53H33C32 46 25 41 27 31", HIDE),
  fill("M39 17L32 20L33 22L28 26L34 27L36 33L41 31L45 39L50 30z", MANE, { fur: true }),
  line("M34 34L51 51", KILT, 4, { clip: true }),
  marks(39, 39, ["y......", ".......", ".......", "...y...", ".......", ".......", "......y"]),
  crease("M46 41Q50 44 55 40M35 43Q37 44 39 44M39 48.5H44", HIDE),
];

export default creature(80, 82, (beat) => {
  const breath = SWELL[beat] >> 1;
  return [
    line(`M33 57Q25 60 ${22 + SWAY[beat]} 68`, HIDE, 2),
    fill(oval(22 + SWAY[beat], 70, 2, 3.4), MANE),
    leg("49 60 5.5, 54 66 4.6, 52 73 3", 52, shaded(HIDE, 0.8)),
    leg("37 60 6, 35 67 4.8, 32 73 3.2", 32, HIDE),
    move(
      { y: SWAY[beat] },
      fill(limb("55 34 6, 61 45 4.6, 68 45 4"), shaded(HIDE, 0.85)),
      line("M65 42V48", M.gold, 3),
      fill(oval(71, 44, 4.6), HIDE),
      crease("M72 42.5H75M72 45.5H75", HIDE),
    ),
    move({ y: -breath }, chest),
    kilt,
    move(
      { y: -breath },
      axe,
      fill(limb("30 34 6.4, 26 44 5, 18 47 4"), HIDE, { edge: true }),
      line("M20.5 44V50", M.gold, 3),
      fill(oval(14, 47, 4.4), HIDE),
      crease("M10 45.5H14M10 48.5H14", HIDE),
    ),
    move({ y: 1 - breath }, thread(SWAY[beat]), head),
    beat > 1 && marks(57 + beat * 2, 28 + beat, SNORT),
  ];
});
