import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, move, oval } from "../kit/parts.js";
import { aglow, marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const SPARK = [48, 100, 56];
const ARCS = ["...c ..c. .c.. wwww ..c. .c.. c...", "c... .c.. ..w. .w.. c... .cc. ...c"];
/** Where the two arcs jump to on each beat. */
const LEAPS = [
  [
    [2, 2],
    [21, 21],
  ],
  [
    [22, 2],
    [1, 21],
  ],
  [
    [4, 1],
    [19, 24],
  ],
  [
    [1, 3],
    [22, 22],
  ],
];

/** A stroke of lightning that runs in at the crown and out at the tail. @param {number} lean */
const bolt = (lean) =>
  [`M${20 + lean} 1.5L9 8H13L10 12H16L20 5.5H15.5z`, `M12 20L7 25.5H11.5L${6 - lean} 32.5L19 23.5H14.5L17 20z`].map(
    (path) => [fill(path, M.gold, { tone: 2 }), move({ x: -1, y: -0.4 }, fill(path, SPARK, { tone: 4, clip: true }))],
  );

/** @param {number} beat */
const body = (beat) => [
  bolt(SWAY[beat]),
  fill("M8 12L4 11L7 16L4 19L10 19H19L24 18L21 15L24 11L19 12z", SPARK, { tone: 3 }),
  fill(oval(14, 15.5, 7, 6), SPARK, { tone: 3 }),
  fill(oval(14, 15, 6, 4.9), SPARK, { tone: 5 }),
  marks(
    10,
    11,
    `
    .........
    .w#...w#.
    .##...##.
    .##...##.
    .bb...bb.
    oo......oo
    ....##...
    ....#p...`,
    { b: [M.blue, 3], o: [M.fire, 4] },
  ),
];

export default creature(27, 32, (beat) => [
  move({ y: -(SWELL[beat] >> 1) }, body(beat)),
  LEAPS[beat].map(([x, y], index) => aglow(marks(x, y, ARCS[(beat + index) % 2], { c: [M.cyan, 2], w: [M.cyan, 4] }))),
]);
