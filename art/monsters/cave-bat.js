import { creature, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { FUR, WEB } = { FUR: [268, 42, 62], WEB: [285, 45, 38] };

/** The wrist and the three fingertips, on each beat. */
const STROKES = [
  [
    [11, 7],
    [3, 1.5],
    [1.6, 11],
    [7, 18],
  ],
  [
    [9, 11],
    [1, 13],
    [3, 21],
    [10, 23],
  ],
  [
    [9, 15],
    [1, 22],
    [7, 29.5],
    [13, 27],
  ],
  [
    [10, 9],
    [1, 8],
    [2, 17],
    [8, 21],
  ],
];

/** @param {number} beat */
function wing(beat) {
  const [wrist, ...tips] = STROKES[beat];
  const scallops = [...tips.slice(1), [17, 23]].map((tip, index) => {
    const dip = tip.map((place, axis) => (place + tips[index][axis] + wrist[axis]) / 3);
    return `Q${dip} ${tip}`;
  });
  return [
    fill(`M17 17L${wrist}L${tips[0]}${scallops.join("")}z`, WEB, { tone: 3 }),
    line(`M${tips[1]}L${wrist}L${tips[2]}`, M.cyan, 0.9, { tone: 3, clip: true }),
    line(`M17 18L${wrist}L${tips[0][0] + 1} ${tips[0][1] + 1}`, FUR, 1.5, { tone: 3 }),
  ];
}

const body = [
  marks(16, 26, "p..p. p..p. .p..p"),
  fill(oval(18.5, 22, 4.2, 5), FUR, { edge: true }),
  fill("M17 20h6l-1 4l-2 2l-2 -2z", M.cream, { merge: true }),
];

const head = [
  fill("M21 12Q22 7 26 5Q27 10 25 14z", FUR, { edge: true }),
  fill("M23 12L25.2 7.5L25.2 12z", M.pink, { tone: 2 }),
  fill("M15 15Q13 10 14 4.5Q19 7 20 11Q26 10.5 26.5 15L27.5 17L26 20Q21 23 16 20L13.5 17.5z", FUR, { edge: true }),
  fill("M15.5 13L15 7.5L18.5 12z", M.pink, { tone: 3 }),
  fill(oval(22, 17.5, 3, 1.8), M.pink, { tone: 4 }),
  marks(
    17,
    12,
    `
    ##......#
    yy##..##y
    yyry..ryy
    .yy....y.
    ....##...
    .#......#
    ..######.
    ..#w##w..
    ...w..w..`,
  ),
];

export default creature(38, 31, (beat) => [
  move({ wide: -0.9, about: [19.6, 0] }, wing(beat)),
  wing(beat),
  move({ y: 1 - (SWELL[beat] >> 1) }, body, head),
]);
