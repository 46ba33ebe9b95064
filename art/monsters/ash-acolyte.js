import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { ASH, crease, flame, marks, smoke } from "./parts/upright-details.js";

const BEAMING = [
  ".#o#....#o#.",
  "............",
  "..##....##..",
  ".#..#..#..#.",
  "pp....s....p",
  ".#........#.",
  ".#wwwwwwww#.",
  "..#wwwwww#..",
  "...#rppr#...",
  "....####....",
];

/** @param {number} beat */
const head = (beat) => [
  fill(oval(23, 17, 8.5, 8), M.skin, { shine: true }),
  fill(oval(25, 19, 6.5, 5.5), M.skin, { tone: 3 }),
  fill(oval(15, 18.5, 1.8, 2.3), M.skin),
  fill("M19 11L17 7L20 8L21 5L23 8L26 6L25 10z", M.iron),
  marks(20, 5, [".o....", ".....o"]),
  marks(19, 14, BEAMING),
  smoke(17, 7, beat, 0.9, 1.5),
];

/** @param {number} beat */
const preachingArm = (beat) => [
  fill("M26 26L33 28L36 24L41 27C40 32 38 37 35 38C32 36 28 34 26 32z", shaded(ASH, 0.85)),
  line("M36 24.5L40.5 27", M.red, 1.6),
  line("M38.5 24.5L39 22.5L43 22M38.5 22.5L36.5 21", M.skin, 2.4, { tone: 3 }),
  flame(40, 19, beat),
];

/** The knife is kept behind the back until the sermon is over. */
const hiddenKnife = [
  fill("M5 33L2 27L3 18L8 26L9 33z", M.violet, { tone: 3 }),
  fill("M5 33L2 27L3 18L5 26L7 33z", M.violet, { tone: 5 }),
  line("M5 33.5L10 32.5", M.gold, 1.5),
  fill(oval(8, 35.5, 2.3), M.skin),
  fill("M18 25C14 27 13 31 10 32L10 41C15 40 20 35 21 29z", ASH, { edge: true }),
  line("M10.5 33V40", M.red, 1.4),
];

/** @param {number} sway */
const robe = (sway) => [
  fill(`M17 24H28C31 32 30 39 ${34 + sway} 45L29 47L25 46L21 48L17 46L${11 + sway} 47C15 39 15 32 17 24`, ASH),
  line("M12 45.5L17 45L21 46.5L25 45L29 45.5L33 44", M.leather, 2.4, { clip: true, tone: 1 }),
  marks(14, 44, ["o....o.......o...o", "........o"]),
  crease("M19 37L17 43M23 38L23 43", ASH, 2),
  line("M16 35.5Q23 38 30 35", M.sand, 1.6),
  fill(`M24 25H28L${30 + sway} 41L${28 + sway} 43L${25 + sway} 41z`, M.red),
  marks(25, 30, ["y...", ".o..", ".yy.", ".yy."]),
];

export default creature(47, 51, (beat) => [
  fill("M16 45H20L23 50H16z", M.skin, { tone: 3 }),
  fill("M27 45H31L35 50H27z", M.skin, { tone: 2 }),
  move({ y: -SWELL[beat] }, preachingArm(beat)),
  robe(SWAY[beat]),
  move({ y: SWAY[beat] }, hiddenKnife),
  fill("M12 20C10 25 16 29 24 28C29 28 31 25 30 23z", ASH, { edge: true }),
  move({ x: SWAY[beat], y: beat % 2 }, head(beat)),
]);
