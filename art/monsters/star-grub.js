import { creature } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks, twinkle } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const FLESH = [325, 62, 82];
/** The middle and the radius of each segment, from the tail. */
const SEGMENTS = [
  [4, 21, 3.2],
  [8, 19, 4.8],
  [13.5, 18, 6],
  [19.5, 17.5, 6.3],
];
const MOUTHS = ["#...# .###.", "##### ##### .#r#."];

/** A ripple runs from tail to head. @param {number} beat */
const body = (beat) =>
  SEGMENTS.map(([x, y, radius], index) =>
    move(
      { y: index === beat ? -1 : 0 },
      marks(Math.floor(x) - 1, 23, "ff ff", { f: [M.violet, 3] }),
      fill(oval(x, y, radius * 0.85, radius), FLESH, { shine: true, edge: true }),
    ),
  );

/** @param {number} beat */
const stars = (beat) => [
  marks(5, 18, ".y. ywy .y.", { y: [M.gold, 3] }),
  marks(11, 16, ".y. ywy .y.", { y: [M.gold, 3] }),
  twinkle(6, 10, M.gold, beat),
  twinkle(13, 7, M.gold, beat + 2),
];

/** @param {number} beat */
const head = (beat) => [
  line("M21 8Q21 5 19 4M26 8Q26 5 28 4", M.violet, 1.1, { tone: 4 }),
  marks(17, 2, "wy.........wy yy.........yy"),
  fill(oval(23.5, 13, 6.8, 6), [345, 55, 86], { shine: true, edge: true }),
  fill(oval(24, 13, 5, 4.4), [345, 55, 86], { tone: 3 }),
  marks(19, 10, "..w#...w# ..##...## ..##...## pp......."),
  marks(22, 14, MOUTHS[beat % 2]),
];

const meal = [
  fill("M26 25L25 21L27 20L28 21L31 19L30.5 16L33 15L35 19L34 25z", [230, 14, 60], { edge: true }),
  marks(28, 18, "....c. ...cw. ....c. ...... c..c.."),
  line("M22 20.5L26 21.5", M.violet, 1.8),
];

export default creature(36, 26, (beat) => [
  body(beat),
  stars(beat),
  move({ y: beat % 2 }, head(beat)),
  meal,
  beat % 2 === 1 && twinkle(33, 13 - beat, M.cyan, 1),
]);
