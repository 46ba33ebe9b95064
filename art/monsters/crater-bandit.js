import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SMOCK, FELT } = { SMOCK: [84, 32, 46], FELT: [28, 38, 42] };

/** He checks now and then that the others are still behind him. */
const EYES = {
  ahead: ["###.....##", ".####..###", ".ww#...ww#", ".ww#...ww#"],
  behind: ["..##...##.", "##.......#", ".#ww...#ww", ".#ww...#ww"],
};

/** @param {number} beat */
const head = (beat) => [
  fill(`M21 20L12 ${18 + SWAY[beat]}L15 22L12 ${25 + SWAY[beat]}L21 23z`, M.red),
  fill(oval(27, 16, 8, 7.5), M.skin),
  fill(oval(29, 16, 5.5, 4), M.skin, { tone: 3 }),
  fill("M18 11H25L23 14L22 18L20 16L17 18z", M.gold, { fur: true }),
  fill("M19 19L31 18L36 19C36 23 33 27 30 30C25 27 20 24 19 19", M.red, { edge: true }),
  crease("M24 22Q29 25 33 23", M.red, 2),
  marks(23, 20, ["w.....w....", "..........w", "...w.......", "", "", "......w...."]),
  marks(24, 13, beat === 3 ? EYES.behind : EYES.ahead),
  fill("M17 12C14 7 20 3 27 4C32 4 35 7 35 10z", FELT),
  fill("M22 10L35 8L40 11L39 12H22z", shaded(FELT, 0.85)),
  fill(box(20, 6, 4, 3), M.sand, { tone: 3 }),
  line("M26 8L31 2", M.gold, 1.2, { tone: 4 }),
];

const hatchetArm = [
  line("M31 28L37 32", shaded(SMOCK), 5),
  line("M40 37L44 16", M.wood, 2.2),
  fill("M41 17L46 17L51 14L52 19L49 20.5L52 22L50 27L45 22L40.5 21z", M.steel, { shine: true }),
  marks(42, 18, ["o.", ".o"], { o: [M.wood, 4] }),
  fill(oval(40.5, 31.5, 2.6), M.skin),
];

/** @param {number} beat */
function slingArm(beat) {
  const [x, y] = [
    [4, 16],
    [8, 10],
    [12, 15],
    [4, 22],
  ][beat];
  return [
    line(`M9 25Q${x + 5} ${y + 5} ${x} ${y}`, M.cream, 1, { tone: 3, glow: true }),
    fill(oval(x, y, 2.6), M.iron, { shine: true }),
    marks(x, y, ["o"]),
    line("M14 31L10 28", M.skin, 3.2),
    line("M21 28L15 31", SMOCK, 5, { edge: true }),
    fill(oval(9, 26.5, 2.4), M.skin),
  ];
}

const smock = [
  fill("M20 23H31L32 38L28 37L26 40L22 38L17 39z", SMOCK),
  line("M19 34.5H31", M.sand, 1.4),
  fill(oval(20, 37.5, 2.6, 3), M.sand, { edge: true }),
];

const legs = [
  line("M28 36L34 39L33 43", shaded(M.blue, 0.62), 5),
  line("M33 45H38", M.leather, 4),
  marks(38, 45, ["ss"]),
  line("M22 36L18 40L14 43", shaded(M.blue, 0.8), 5.5),
  line("M12 45H16", M.wood, 4),
  fill(box(33, 38, 3, 3), M.sand, { tone: 3 }),
];

export default creature(54, 48, (beat) => [
  legs,
  move({ y: SWAY[beat] }, hatchetArm),
  move({ y: SWELL[beat] >> 1 }, smock, slingArm(beat)),
  move({ y: Math.min(1, SWELL[beat]) }, head(beat)),
]);
