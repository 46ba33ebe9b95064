import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { VEIL, GOWN, PALLOR } = { VEIL: [246, 36, 38], GOWN: [214, 48, 58], PALLOR: [196, 48, 84] };

const GRIEF = [
  "...b..b...",
  ".bb....bb.",
  "..##..##..",
  ".#w#..#w#.",
  ".###..###.",
  ".cc....cc.",
  ".c......c.",
  ".c..##..c.",
  "...#bb#...",
];

/** @param {number} drift */
const gown = (drift) => [
  fill(
    `M20 22H31C32 30 31 38 27 44C25 48 20 52 ${14 + drift} 53L18 47C14 50 9 50 ${4 - drift} 48C9 47 12 44 13 41C10 43 6 43 ${3 + drift} 41C13 37 17 30 20 22`,
    GOWN,
  ),
  crease("M25 33C24 40 21 44 18 47M21 33C19 37 16 40 13 42M28 35C27 41 24 46 21 49", GOWN, 2),
  crease("M19 36L14 39M20 41L14 46", PALLOR, 2),
];

/** @param {number} drift */
const veil = (drift) => [
  fill(
    `M27 3C36 3 38 12 36 20L34 27L24 26L19 33L16 30L11 ${35 + drift}L9 31L2 ${31 - drift}C10 26 14 20 16 13C17 7 21 3 27 3`,
    VEIL,
  ),
  crease("M19 13C18 20 15 25 11 29M21 21L18 28", VEIL, 2),
  crease(`M3 ${30.5 - drift}L9 30.5L11 ${33.5 + drift}L16 29L19 31.5L24 25.5`, PALLOR, 2),
];

/** @param {number} beat */
const face = (beat) => [
  fill(oval(29, 15, 7, 8.5), M.ink, { tone: 3 }),
  fill("M23 14C25 12 28 10 29 8C31 10 34 12 35 13C36 19 33 23 30 23C26 23 23 20 23 14", PALLOR, { tone: 3 }),
  crease("M23.5 15C24 20 26 22 30 22.5", PALLOR, 2),
  marks(25, 12, GRIEF, { b: [GOWN, 1], c: [M.cyan, 2] }),
  crease("M22 18C20 10 24 6 29 6C33 6 35 9 36 12", PALLOR, 2),
  fill(oval(20, 8, 2.6), M.white, { edge: true }),
  marks(19, 7, [".p", "p."]),
  fill(box(26, 21 + beat * 3, 1, 2) + box(34, 21 + ((beat + 2) % 4) * 4, 1, 2), M.cyan, { tone: 4, glow: true }),
];

/** She lifts a lantern to every face. @param {number} beat */
const lanternArm = (beat) => [
  line("M36 27L42 23L45 22.5", PALLOR, 2.2),
  fill("M30 24L38 24L39 29L35 37L33 32L30 32z", shaded(GOWN, 0.85)),
  line(`M45.5 23L${45.5 + SWAY[beat]} 28`, M.brass, 1, { tone: 3 }),
  move(
    { x: SWAY[beat] },
    fill(box(42, 29, 7, 8), M.cyan, { tone: 2 }),
    fill(oval(45.5, 33.5, 2.5, 2.5 + (beat % 2)), M.cyan, { glow: true }),
    fill("M41 30L45.5 26L50 30zM41 37H50L48 39H43z", M.brass),
  ),
];

const handkerchiefArm = [
  fill("M20 26L24 28L25 32L22 40L19 35L17 31z", shaded(GOWN, 0.8), { edge: true }),
  fill("M27 24L31 26L32 33L29 31L27 33z", M.white, { tone: 4, edge: true }),
  line("M24 30L27 26", PALLOR, 2.6, { edge: true }),
];

export default creature(53, 55, (beat) => [
  gown(SWAY[beat]),
  move({ y: SWELL[beat] - 1 }, lanternArm(beat), veil(SWAY[beat]), handkerchiefArm, face(beat)),
  motes(
    [
      [7, 22],
      [31, 49],
      [6, 52],
    ],
    M.ice,
    beat,
    -1,
  ),
]);
