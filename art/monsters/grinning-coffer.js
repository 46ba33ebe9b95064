import { creature, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move } from "../kit/parts.js";
import { marks } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { OAK, FLESH } = { OAK: [16, 55, 38], FLESH: [285, 42, 54] };
const HINGE = [8, 29];
const GAPES = [23, 30, 18, 5];

/** @param {number[]} places @param {number} y @param {number} length Negative for teeth that point up. */
const teeth = (places, y, length) =>
  places.map((x) => fill(`M${x - 2.5} ${y}h5l-2.5 ${length}z`, M.cream, { tone: 4 }));

/** @param {number} x @param {number} y @param {number} height */
const strap = (x, y, height) => fill(box(x, y, 3, height), M.gold, { shine: true });

const lid = [
  teeth([17, 23, 29, 35, 41], 29, 4.5),
  fill("M8 29V24Q9 16 17 16H36Q43 17 44 25V29z", OAK),
  line("M16 18.5H34", OAK, 1, { tone: 4 }),
  fill("M8 29V24Q9 16 16 16H19Q12 18 12 29z", M.gold, { shine: true }),
  fill("M40 29Q40 19 34 16H37Q44 17 44 29z", M.gold, { shine: true }),
  fill(box(8, 26.5, 36.5, 2.7), M.gold, { shine: true }),
];

const strongbox = [
  fill(box(8, 31, 36, 15), OAK),
  line("M9 37.5H43M9 41.5H43", OAK, 1, { tone: 1 }),
  fill(box(8, 31, 8, 15), shaded(OAK), { tone: 3 }),
  strap(7, 31, 15),
  strap(16, 31, 15),
  strap(41, 31, 15),
  fill(box(7, 31, 37, 3), M.gold, { shine: true }),
  fill(box(7, 44, 37, 2), M.brass),
  fill("M26 33h7v6l-3.5 3l-3.5 -3z", M.gold, { shine: true }),
  marks(28, 35, "### ### .#. .#."),
  marks(11, 37, "s..s s..s .ss.", { s: [M.steel, 3] }),
  [17, 42].map((x) => marks(x, 36, "s . . . s", { s: [M.brass, 1] })),
];

/** @param {number} beat */
const tongue = (beat) => [
  fill(`M28 31Q36 25 44 29Q50 31 ${50 + SWAY[beat]} 38Q48 43 45 39Q45 33 39 33Q33 31 28 31z`, M.pink, {
    shine: true,
    edge: true,
  }),
  line("M38 29.5Q45 30 47 35", M.pink, 1, { tone: 2 }),
  marks(47, 41, [".c .c cc", ".c .c .c wc cc", ".c .c .c .c .c wc cc", ".c .. .. .. .. .c wc cc"][beat]),
];

/** @param {number} x */
const foot = (x) => [
  fill(`M${x} 49Q${x - 1} 44 ${x + 4} 44Q${x + 9} 45 ${x + 9} 49z`, FLESH),
  marks(x + 4, 48, "w.w.w"),
];

/** Each eye, and how far along the lid it sits. */
const EYES = [
  { along: 14, rows: "##.... .###.. .www## .www#w .www#w ..www." },
  { along: 23, rows: "....## ..###. ##www. www#w. www#w. .www.." },
];

/** They ride the lid but stay upright, which keeps them crisp. @param {number} cos @param {number} sin */
const eyes = (cos, sin) =>
  EYES.map(({ along, rows }) =>
    marks(Math.round(5 + along * cos - 7 * sin), Math.round(26 - along * sin - 7 * cos), rows),
  );

export default creature(48, 48, (beat) => {
  const gape = GAPES[beat];
  const [cos, sin] = [Math.cos((gape * Math.PI) / 180), Math.sin((gape * Math.PI) / 180)];
  return move(
    { x: -4, y: -2 },
    foot(9),
    foot(33),
    fill(`M9 32V28L${6 + 35 * cos} ${28 - 34 * sin}Q36 25 42 32z`, M.wine, { tone: 1 }),
    gape > 10 && teeth([20, 26, 32], 31, -3.5),
    move({ turn: -gape, about: HINGE }, lid),
    eyes(cos, sin),
    strongbox,
    tongue(beat),
  );
});
