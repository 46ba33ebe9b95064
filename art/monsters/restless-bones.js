import { creature, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, smoke } from "./parts/upright-details.js";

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

const ribs = [
  fill("M15 23H25L25 30L20 33L15 30z", M.ink, { tone: 3 }),
  line("M20 20L19 35", M.bone, 2),
  line("M15 23.5H25M15.5 26.5Q21 28 25.5 26M16.5 29.5Q21 31 24.5 29", M.bone, 1.5, { tone: 3 }),
  line("M23 23.5V29", M.bone, 1.4, { tone: 4 }),
];

/** @param {number} sway */
const rags = (sway) => [
  fill(`M15 33H24L${27 + sway} 41L23 39L21 43L18 39L${12 + sway} 42z`, M.wine),
  fill("M11 39L16 38L20 40L24 38L29 39V43H11z", M.ink, { tone: 4, clip: true }),
  line("M15 33.5H24", M.sand, 1.4),
];

const legs = [
  line("M22 37L27 42L26 48H31", shaded(M.bone, 0.85), 2.2),
  fill(oval(27, 42, 1.8), M.bone),
  line("M17 38L15 43L11 47", M.bone, 2.2),
  fill(oval(15, 43, 1.8), M.bone),
  fill("M8 44H13L14 46L17 47V49H8z", M.wood),
];

/** It was sweeping, and has not finished. @param {number} sweep */
function broomAndArms(sweep) {
  const x = 39 + sweep * 2;
  return [
    line(`M25 24L28 30L${33 + sweep} 30`, shaded(M.bone, 0.85), 2),
    line(`M${32 - sweep} 17L${x - 1} 39`, M.wood, 2),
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
