import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, crystal, marks, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { FUR, AMETHYST } = { FUR: [22, 38, 38], AMETHYST: [278, 66, 60] };

/** @type {Record<string, [Material, number]>} */
const GEMS = { a: [AMETHYST, 4], b: [AMETHYST, 3] };
const CROSS_EYES = ["###.........", ".####.....##", "..yy###..##y", "..yy#y....#y", "...###......"];
const BACK_CRYSTALS = [
  [18, 50, 13, 3, -78],
  [33, 25, 17, 3.6, -8],
  [21, 39, 19, 4, -62],
  [28, 30, 27, 5.2, -30],
  [24, 36, 13, 3.2, -36],
  [33, 28, 11, 2.8, -14],
];

/** @param {number} x @param {number} y @param {number} turn @param {Material} fur */
const paw = (x, y, turn, fur) =>
  move(
    { x, y, turn },
    [-1, 0, 1].map((toe) =>
      fill(`M${toe * 3.6 - 1.6} -3L${toe * 4.6} -9L${toe * 5 + 2} -12L${toe * 3.6 + 1.8} -3z`, AMETHYST, {
        tone: 4,
        edge: true,
      }),
    ),
    fill(oval(0, 0, 6, 5.5), fur, { fur: true }),
  );

/** @param {number} x @param {Material} fur */
const foot = (x, fur) => [
  fill(`M${x} 75C${x} 66 ${x + 14} 67 ${x + 16} 75z`, fur),
  marks(x + 8, 72, ["a..a..a", "aa.aa.aa", "bb.bb.bbb"], GEMS),
];

/** The belly has cracked open, and it is hollow. */
const geode = [
  fill("M42 42L50 40L55 47L55 57L49 65L41 64L37 56L38 47z", M.sand, { fur: true }),
  fill("M44 44L49 43L53 49L52 56L48 62L42 60L40 54L41 48z", M.white, { tone: 4 }),
  fill("M44.5 45.5L48.5 44.5L52 49.5L51 55.5L47.5 60.5L43 59L41.5 54L42.5 48.5z", AMETHYST, { tone: 1 }),
  crystal([44, 48, 5, 1.6, 130], AMETHYST),
  crystal([50, 48, 5, 1.6, 215], AMETHYST),
  crystal([44, 58, 7, 1.8, 10], AMETHYST),
  crystal([48, 59, 8, 2, 8], AMETHYST),
];

const body = [
  line("M46 58L53 63L52 68", shaded(FUR), 12, { fur: true }),
  foot(46, shaded(FUR)),
  fill(oval(14, 60, 4), FUR, { fur: true }),
  fill("M37 20C50 20 57 34 57 48C58 60 52 68 40 69C22 70 14 62 16 48C17 34 24 22 37 20", FUR, { fur: true }),
  move({ x: 1, y: 1 }, geode),
  fill("M18 56C22 48 35 51 35 60C35 65 31 68 30 72H19C19 66 16 62 18 56", FUR, { fur: true }),
  foot(17, FUR),
];

/** @param {number} gape */
const head = (gape) => [
  fill(oval(57, 10, 4), shaded(FUR)),
  fill("M38 17C40 8 56 7 61 15L63 24L58 35L49 36L45 38L44 34L39 34L40 30L35 28L38 25L35 22z", FUR, {
    fur: true,
    edge: true,
  }),
  fill(oval(41, 11, 4.6), FUR),
  fill(oval(41.5, 11.5, 2.2), M.pink, { tone: 1 }),
  fill(`M51 26L55 23H68L65 29L66 ${35 + gape}L55 ${35 + gape}z`, AMETHYST, { tone: 0 }),
  fill(oval(56, 29.5, 3.5, 3), AMETHYST, { glow: true }),
  fill(`M50 27L56 ${34 + gape}L67 ${35 + gape}C67 ${41 + gape} 49 ${41 + gape} 50 27`, M.sand),
  marks(57, 32 + gape, ["........w", ".a..a..ww", "aa.aab.ww"], GEMS),
  fill("M52 23C54 20 59 19 62 17L69 17C71 20 70 24 68 24H57L51 27z", M.sand),
  marks(57, 24, ["ab.ab..www", "a..a...ww.", ".......w.."], GEMS),
  fill("M65 16H71V19L68 21L65 19z", M.ink, { tone: 3 }),
  marks(66, 17, ["gg"]),
  marks(48, 13, CROSS_EYES),
  crease("M58 20L60 22M61 19L62 21", M.sand, 1),
];

export default creature(86, 76, (beat) => {
  const breath = SWELL[beat];
  return [
    move({ y: SWAY[beat] * 2 }, line("M52 41L64 47L71 42", shaded(FUR), 10, { fur: true }), paw(72, 40, 45, FUR)),
    body,
    move(
      { y: -(breath >> 1) },
      BACK_CRYSTALS.map((place) => crystal(place, AMETHYST)),
    ),
    move(
      { y: -SWAY[beat] },
      fill("M33 32C41 34 39 42 32 46L33 52L23 54L19 47L20 44L18 43C22 37 26 31 33 32", shaded(FUR, 1.15), {
        fur: true,
        edge: true,
      }),
      paw(28, 53, 150, shaded(FUR, 1.15)),
    ),
    move({ y: -breath }, head(breath)),
    twinkles(
      [
        [16, 10],
        [7, 31],
        [32, 12],
        [47, 53],
      ],
      beat,
    ),
  ];
});
