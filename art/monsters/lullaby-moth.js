import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, motes, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { DUSK, LILAC } = { DUSK: [246, 48, 40], LILAC: [280, 52, 68] };

const DROWSY = [
  "..###.....##.",
  ".#lll#...#ll#",
  "#lllll#..#ll#",
  "#######..####",
  "##ww###..#w##",
  "##ww#c#..##c#",
  ".##cc#....##.",
  "..###........",
];
const STAR = [".y.", "ywy", ".y."];
const FOREWING = "M46 38C40 18 22 3 4 4C1 12 5 16 4 22C7 26 6 31 10 34C13 40 30 43 46 42z";
const HINDWING = "M46 41C32 37 16 41 14 50C14 56 18 57 20 60C19 65 15 68 12 70C20 71 25 66 28 61C38 60 45 52 46 41";

/** @param {number} dim */
const wings = (dim) => [
  fill(HINDWING, shaded(M.pink, dim)),
  fill("M45 42C34 41 21 43 19 50C20 58 38 58 45 42", shaded(LILAC, dim * 0.8), { tone: 2 }),
  fill(oval(28, 50, 4, 3.6), M.cream, { tone: 4 }),
  fill(oval(28, 50, 2.2, 2), DUSK, { tone: 2 }),
  fill(FOREWING, shaded(M.pink, dim), { edge: true }),
  fill("M46 38C39 19 24 6 8 6.5C7 16 9 26 14 32C20 38 32 40 46 41z", shaded(DUSK, dim)),
  line("M45 36C39 18 22 3.5 5 4.5", M.cream, 1.6, { tone: 3 }),
  crease("M13.5 12.5L22.5 14.5L29.5 22.5L33.5 32.5L24.5 34.5", LILAC, 2),
  fill(oval(18, 24, 5.2), M.gold, { tone: 4 }),
  fill(oval(20.5, 22.5, 4.2), shaded(DUSK, dim), { tone: 3 }),
  [
    [12, 11],
    [21, 13],
    [28, 21],
    [32, 31],
    [23, 33],
  ].map(([x, y]) => marks(x, y, STAR)),
];

/** @param {number} turn */
const antenna = (turn) =>
  move(
    { x: 56, y: 24, turn },
    fill("M0 -3L-4 -7L-2 -8L-5 -11L-2 -12L-3 -15L0 -15L2 -20L3 -15L5 -14L3 -11L5 -9L2 -7L3 -5z", M.cream, { tone: 4 }),
    line("M0 0Q-1 -9 1.5 -17M-3 -9L0 -6L3 -9M-3 -13L0 -10L3 -13", M.brass, 1, { tone: 2 }),
  );

/** @param {number} curl */
const body = (curl) => [
  fill(`M44 42H56C57 54 52 63 ${42 + curl} 67C39 60 40 50 44 42`, LILAC, { fur: true, edge: true }),
  crease("M42 52Q48 55 54 53M41.5 57Q46 60 52 58M42 62L47 63", M.cream, 4),
  line("M55 46L60 50L63 48M53 51L57 56L60 55", M.cream, 1.8, { edge: true }),
  fill("M44 30L60 30L64 39L61 41L61 45L57 44L54 49L51 45L46 48L45 43L40 42L43 38L40 34z", M.cream, {
    fur: true,
    edge: true,
  }),
];

/** @param {number} beat */
const head = (beat) => [
  antenna(-24 + SWAY[beat] * 4),
  move({ x: 3 }, antenna(24 + SWAY[beat] * 4)),
  fill(
    "M49 25L48 21L53 22L55 19L58 22L62 20L63 23C67 25 68 30 67 33L69 35L65 36C62 40 54 40 51 37L46 37L48 33L45 30z",
    M.pink,
    { fur: true, edge: true },
  ),
  fill(oval(59, 31, 7.5, 6.5), M.pink, { tone: 5 }),
  marks(53, 26, DROWSY, { l: [LILAC, 3], c: [M.cyan, 2] }),
  line(`M61 36C63 43 ${74 + SWELL[beat]} 45 ${74 + SWELL[beat]} 39c0 -4 -6 -4 -5 0h1.5`, M.gold, 1.4, { tone: 4 }),
];

export default creature(90, 74, (beat) => {
  const fold = 1 - SWELL[beat] * 0.11;
  return [
    move({ x: 6, wide: -0.84 * fold, about: [46, 40] }, wings(0.78)),
    move({ wide: fold, about: [46, 40] }, wings(1)),
    move({ y: 1 - SWELL[beat] }, body(SWAY[beat]), head(beat)),
    motes(
      [
        [6, 40],
        [10, 54],
        [33, 63],
        [56, 62],
        [84, 44],
        [63, 63],
      ],
      M.white,
      beat,
      3,
    ),
    twinkles(
      [
        [7, 48],
        [35, 68],
        [59, 67],
        [84, 56],
      ],
      beat,
      M.ice,
    ),
  ];
});
