import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { ASH, crease, flame, marks, smoke } from "./parts/upright-details.js";

const HYMNS = [
  ".w..www.www",
  "ww....w.w..",
  ".w...ww.www",
  ".w....w...w",
  ".w..www.www",
  "",
  "w.w.www.www",
  "w.w...w.w.w",
  "www..w..www",
  "..w..w....w",
  "..w..w..www",
];

/** It still shows today's hymns. */
const board = [
  fill("M3 30L11.5 23L20 30V49L11.5 53L3 49z", M.wood, { edge: true }),
  line("M3.5 30L11.5 23.5L19.5 30V48.5L11.5 52.5L3.5 48.5z", M.brass, 1.4),
  fill(box(5, 33, 13, 14), M.ink, { tone: 2 }),
  marks(6, 34, HYMNS, { w: [M.cream, 4] }),
  marks(10, 27, [".o.", ".oy", "oyy", ".y."]),
];

/** @param {number} beat */
const fork = (beat) => [
  line("M50 22V55", M.wood, 2),
  line(`M${46.5 - (beat % 2)} 3L46.5 15Q46.5 19 50 19Q53.5 19 53.5 15L${53.5 + (beat % 2)} 3M50 19V24`, M.steel, 2.4, {
    shine: true,
  }),
  fill(oval(50, 24, 2.2), M.gold, { shine: true }),
  line(`M${57 + (beat % 2) * 2} 4q2.5 4 0 9M${43 - (beat % 2) * 2} 4q-2.5 4 0 9`, M.gold, 1, { tone: 4, glow: true }),
];

/** @param {number} sway */
const robe = (sway) => [
  fill("M18 49H26V56H16zM32 49H39L43 56H32z", M.iron, { shine: true }),
  fill(`M18 35H40L${43 + sway} 50L37 52L32 50L27 52L${15 + sway} 51z`, ASH),
  crease("M24 42L23 50M38 42L39 49", ASH, 2),
  marks(22, 49, ["o...............o..o", ".....o"]),
];

/** @param {number} sway */
const cuirass = (sway) => [
  fill("M16 22H41Q45 32 39 40H19z", M.iron, { shine: true }),
  line("M19 39.5Q30 42 40 39", M.sand, 2),
  fill(`M29 25H35L${36 + sway} 47L${33 + sway} 49L${30 + sway} 47z`, M.red),
  marks(31, 31, ["y..", ".o.", ".yy", "oyy", ".y."]),
];

/** The helm is a stove, with a grate to sing through. @param {number} beat */
const head = (beat) => [
  smoke(26, 9, beat, 1.1, 1.6),
  flame(30, 10, beat, 0.6),
  fill("M21 25Q20 12 28 9H33Q40 13 40 24L32 28z", ASH, { edge: true }),
  fill("M27 15Q33 11 38 15L39 24L33 26.5L27 24z", M.iron, { edge: true, shine: true }),
  marks(28, 16, ["####..####", "#yy#..#yy#", "", "", "..#######", "..#o#o#o#", "..#y#y#y#", "..#y#y#y#", "...#####"]),
];

export default creature(63, 57, (beat) => [
  robe(SWAY[beat]),
  fork(beat),
  move(
    { y: SWELL[beat] >> 1 },
    line("M41 27L44 34L49 34", shaded(ASH, 0.85), 6),
    fill(oval(41, 24, 5.5, 5), M.iron, { shine: true }),
    fill(oval(50, 34, 3.4), M.iron, { shine: true, edge: true }),
    cuirass(SWAY[beat]),
    head(beat),
    fill("M9 27Q9 17 18 17Q25 18 25 27L18 30z", M.iron, { shine: true, edge: true }),
    line("M18 29.5L24.5 26.5", M.red, 1.8),
  ),
  move({ x: 2, y: 1 + (beat >> 1) }, board),
]);
