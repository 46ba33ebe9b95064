import { creature, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, smoke } from "./parts/upright-details.js";

const RIBCAGE = [
  ".bbbbbbbbbb",
  "d######b###",
  "dbbbbb#bbbb",
  "d######b###",
  "dbbbbb#bbbd",
  ".#####.b##.",
  ".dbbbb#bbd.",
  "..###d###..",
  "..ddbd.bd..",
];
const SCOWL = [
  "###......#",
  "#####..###",
  "###o#..#o#",
  "#####..###",
  ".###....#.",
  ".....##...",
  "..........",
  "..#.#.#.#.",
];

/** @param {number} gape */
const skull = (gape) => [
  fill("M19 16H28V20H19z", M.ink, { tone: 2 }),
  move({ y: gape }, fill("M17 16L20 19H28V22H20L17 20z", M.bone), marks(21, 19, ["#.#.#.#"])),
  fill("M14 11C14 2 30 2 30 11V15L28 16V18H20V16L15 15z", M.bone, { shine: true }),
  fill(oval(25, 13, 4.5, 4), M.bone, { tone: 3 }),
  marks(19, 10, SCOWL),
  fill("M13 13C11 3 22 0 28 5C22 5 17 8 15 14z", M.teal),
  fill(`M14 11L8 ${8 + gape}L9 12L8 ${15 + gape}L14 13z`, M.teal),
  marks(15, 4, ["....w", "", "w"]),
];

const ribs = [line("M20 20L19 35", M.bone, 2), marks(15, 22, RIBCAGE, { b: [M.bone, 3], d: [M.bone, 2] })];

/** @param {number} sway */
const rags = (sway) => [
  fill(`M15 33H24L${27 + sway} 41L23 39L21 43L18 39L${12 + sway} 42z`, M.wine),
  crease(`M${26 + sway} 40L23 38L21 42L18 38L${13 + sway} 41`, M.leather),
  line("M15 33.5H24", M.sand, 1.4),
];

const legs = [
  line("M22 37L28 41L26 48H31", M.bone, 2.2),
  fill(oval(28, 41.5, 1.8), M.bone),
  line("M17 38L15 44L11 46", M.bone, 2.2),
  fill(oval(15, 44, 1.8), M.bone),
  fill("M7 44H11L12 46L15 47V49H7z", M.wood),
];

/** It was sweeping, and has not finished. @param {number} sweep */
function broomAndArms(sweep) {
  const x = 39 + sweep * 2;
  return [
    line(`M25 24L28 30L${33 + sweep} 30`, shaded(M.bone, 0.85), 2),
    line(`M${33.5 - sweep} 19L${x - 1} 39`, M.wood, 2),
    fill(`M${x - 4} 39L${x + 1} 37L${x + 8 - sweep} 46L${x + 4} 47L${x + 3} 49L${x} 47L${x - 4 - sweep} 49z`, M.gold),
    crease(`M${x - 2} 42L${x - 2} 47M${x + 1} 41L${x + 3} 46`, M.gold, 2),
    line(`M${x - 3.5} 40L${x + 1.5} 38`, M.red, 1.6),
    fill(oval(35.5 + sweep, 30, 2.3, 2), M.bone),
  ];
}

/** @param {number} shake */
const shakenFist = (shake) => [
  line(`M15 24L8 28L5 ${23 + shake}`, M.bone, 2),
  fill(oval(8, 28, 1.7), M.bone),
  fill(oval(4.5, 21 + shake, 2.6), M.bone),
  marks(3, 19 + shake, ["b.b", "b.b"], { b: [M.bone, 1] }),
  fill("M12 23L17 20L19 23L17 28L15 26L12 27z", M.wine),
];

export default creature(52, 50, (beat) => [
  legs,
  smoke(48, 44, beat, 1.2, 1.6),
  broomAndArms(SWAY[beat]),
  ribs,
  rags(SWAY[beat]),
  shakenFist(beat % 2),
  move({ x: SWAY[beat] }, skull(beat % 2)),
]);
