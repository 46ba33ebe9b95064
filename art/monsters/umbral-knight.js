import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { crease, marks, motes } from "./parts/upright-details.js";
import { cuirass, gauntlet, greave } from "./parts/upright-knight.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { PLATE, GLOAM } = { PLATE: [252, 24, 36], GLOAM: [284, 72, 58] };

/** The last thing that it saw still burns behind the visor. */
const VISOR = ["##.......##", "#yo##.##oy#", "#oyyo#oyyo#", ".####o####.", "....#o#....", "..#.#o#.#..", "..#.###.#.."];

/** The helm is crenellated like the gate that it guards. @param {number} heat */
const helm = (heat) => [
  fill("M24 3H27V5H30V3H33V5H36V3H39V9L38 18L33 22L25 19z", PLATE, { shine: true, edge: true }),
  line("M24.5 8.5H38.5", M.steel, 1.4, { tone: 2 }),
  crease("M24.5 4V7M25.5 10V17", PLATE, 4),
  marks(28, 11, VISOR, { y: [M.gold, 3 + heat] }),
];

/** @param {number} gust */
function cloak(gust) {
  const rags = `M26 18C17 17 11 22 ${3 + gust} 21L8 27L2 ${32 + gust}L8 34L${3 - gust} 44L10 41L${9 - gust} 51L16 45L20 51L24 44L33 46z`;
  return [
    fill(rags, shaded(M.wine, 0.8)),
    crease("M20 24L9 31M20 29L11 40M21 35L17 44", M.wine, 1),
    crease(`M22 18.5C16 19 11 22.5 ${5 + gust} 22`, GLOAM, 3),
  ];
}

const swordArm = [
  line("M36 23L41 30L47 30", shaded(PLATE, 0.9), 5),
  move(
    { turn: 16, about: [48, 30] },
    line("M48 26V35", M.steel, 2),
    fill("M45.5 25V7L49 1L51 7V25z", GLOAM, { tone: 4 }),
    fill("M46.6 25V7L48.8 3.5L49.9 7V25z", M.ink, { tone: 1 }),
    fill("M42 23L45 25H51L54 23L53 27H43z", M.steel, { shine: true }),
  ),
  gauntlet(48, 30, PLATE),
];

/** A portcullis for a shield. */
const shieldArm = [
  fill("M16 18L14 12L20 16C25 15 28 19 27 24L16 25z", PLATE, { shine: true, edge: true }),
  fill("M14 25L21 23L28 25V34C27 39 24 42 21 44C17 42 14 39 14 34z", M.steel, { tone: 2, edge: true }),
  fill("M15 26L21 24.5L27 26V34C26 38 24 40 21 42.5C18 40 15 38 15 34z", M.ink, { tone: 3 }),
  line("M17.5 27.5V36M20.5 26.5V39.5M23.5 27.5V36M16.5 29.5H25M16.5 33.5H25", GLOAM, 1, { tone: 3 }),
  crease("M14.5 34V25.5L21 23.5", M.steel, 4),
];

export default creature(58, 56, (beat) => [
  cloak(SWAY[beat]),
  greave([33, 39, 39], shaded(PLATE, 0.9), M.iron),
  greave([27, 24, 21], PLATE, M.iron),
  move({ y: SWELL[beat] }, swordArm),
  move(
    { y: SWELL[beat] >> 1 },
    cuirass(31, PLATE, shaded(M.steel)),
    crease("M34.5 23L35 27L33 30", GLOAM, 3),
    helm(SWELL[beat]),
  ),
  move({ y: Math.min(1, SWELL[beat]) }, shieldArm),
  motes(
    [
      [6, 17],
      [12, 14],
      [45, 13],
      [20, 10],
    ],
    GLOAM,
    beat,
    -2,
  ),
]);
