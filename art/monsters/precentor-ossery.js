import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { ASH, crease, flame, hotCrack, marks, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { WAX, SHELL, CHAR } = { WAX: [26, 42, 76], SHELL: [40, 48, 84], CHAR: [262, 18, 24] };

const FACE = [
  "hhhhLLLLLLLhh.",
  "hhh##LLLLLL##.",
  "hhsSS##SLL#SS.",
  "hhs###sSLs###.",
  "hhswwo#SLswo#.",
  "hhSsssSSLLsss.",
  ".hSLLSSSLLLSL.",
  ".hsSSSSsSLLLs.",
  "..sdsSsSddsSs.",
  "...sdSSSSSSs..",
  "...ssSrrrrSs..",
  "....srSSSSrs..",
  ".....sSSLSs...",
  "......sSLSs...",
  ".......sss....",
];
const NOTES = [
  ["..yo.", "..y.o", "..y..", "yyy..", "oo..."],
  [".yyyy", ".y..y", ".y..y", "yy.yy", "oo.oo"],
];

/** @param {number} beat */
const head = (beat) => [
  fill(oval(20, 19, 3), M.white),
  marks(21, 15, FACE, { S: [WAX, 3], L: [WAX, 4], s: [WAX, 2], d: [WAX, 1], h: [M.white, 3] }),
  fill("M21 14C18 9 22 2 26 1L27 4L29 3L29.5 6L31.5 2C35 5 37 10 34.5 14z", SHELL, { shine: true, edge: true }),
  hotCrack("M29 6L26.5 8.5L29.5 10.5L28 13", SWELL[beat]),
  line("M21.5 14H34", M.brass, 2),
];

/** @param {number} drift */
const vestments = (drift) => [
  fill(`M20 29H33L36 44L40 55H${7 - drift}Q18 46 20 29z`, ASH),
  crease("M21 41L16 53M24 44L22 54M35 46L36 54", ASH),
  fill(`M${7 - drift} 55L12 50L14 53L17 49L20 53L23 50L26 53L35 52L38 50L40 55z`, CHAR, { tone: 3 }),
  crease("M12 50.5L14 53.5L17 49.5L20 53.5L23 50.5L26 53.5L35 52.5L38 50.5", M.fire, 3),
  fill("M26 31H32L34 51L30.5 54L27 51z", M.wine, { edge: true }),
  marks(28, 39, [".y..", "yyy.", "yoy.", ".y..", "", "", "..y.", ".yyy", ".yoy", "..y."]),
  fill("M15 31L22 27L29 31L34 28L38 31L34 34L29 37L22 34z", ASH, { tone: 4, edge: true }),
  crease("M16 31.5L22 33.5L29 36.5L37 31.5", M.brass, 3),
];

/** @param {number} beat */
const batonArm = (beat) => [
  line("M41 31L44 25", WAX, 2),
  fill("M34 31L39 31L43 28C45 33 44 40 41 46L34 37z", shaded(ASH, 0.85)),
  line("M43 29C44.5 34 43.5 40 41 45", M.wine, 1.4, { tone: 3 }),
  move(
    { turn: SWAY[beat] * 14, about: [44, 25] },
    line("M43.5 26L48.5 14", M.brass, 1.3, { tone: 4 }),
    fill(oval(44.5, 24, 1.8), WAX),
  ),
  flame(49 + SWAY[beat] * 2, 15 + SWAY[beat], beat, 0.9),
];

const hushingArm = [
  line("M12 32L9 27", WAX, 2),
  marks(5, 21, ["...S..", ".S.S..", ".S.S.S", "S.SS.S", ".SSSS.", "..SSs.", "...Ss."], { S: [WAX, 3], s: [WAX, 2] }),
  fill("M21 33L15 33L9 30C8 35 9 41 12 46L20 39z", ASH, { edge: true }),
  line("M9.5 31C8.5 35 9.5 41 12 45", M.wine, 1.4, { tone: 3 }),
];

/** @param {number} beat */
const notes = (beat) =>
  [
    [10, 7],
    [38, 4],
    [48, 33],
    [2, 13],
    [45, 45],
  ].map(([x, y], order) =>
    marks(x, y + SWAY[(beat + order) % 4], NOTES[order % 2]).map((part) => ({ ...part, glow: true })),
  );

export default creature(56, 56, (beat) => [
  batonArm(beat),
  fill("M20 30L14 15L23 21H33L39 17L35 30z", CHAR),
  crease("M19.5 28L15 16.5M35.5 28L38 18.5", M.wine, 3),
  move({ y: SWELL[beat] >> 1 }, hushingArm),
  vestments(SWAY[beat]),
  head(beat),
  notes(beat),
  motes(
    [
      [5, 48],
      [52, 28],
      [17, 9],
    ],
    M.fire,
    beat,
    -2,
  ),
]);
