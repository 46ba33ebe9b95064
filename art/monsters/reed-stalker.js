import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { limb, stripe } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease, motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { REED, LEAF, VELVET } = { REED: [56, 44, 54], LEAF: [96, 46, 42], VELVET: [18, 52, 36] };

/** @param {string} spine @param {Material} reed */
const bundle = (spine, reed) => [fill(limb(spine), reed), fill(stripe(spine, -0.1, 0.3), reed, { tone: 2 })];

/** Each joint is tied, and the cut ends stick out. @param {number} x @param {number} y @param {number} turn @param {Material} reed */
const knot = (x, y, turn, reed) =>
  move({ x, y, turn }, line("M0 0L-3 -5M0 0V-7M0 0L3 -5", reed, 1.2, { tone: 4 }), line("M-2 0H2", M.wine, 2.2));

/** @param {number} x @param {number} y @param {number} toe @param {Material} reed */
const stilt = (x, y, toe, reed) => [
  bundle(`28 41 2.4, ${x} ${y} 2`, reed),
  bundle(`${x} ${y} 2, ${toe} 69 1.1`, reed),
  line(`M${toe - 3} 72L${toe} 68L${toe + 4} 72M${toe} 68V72`, reed, 1.3),
  knot(x, y, (x - 28) * 2, reed),
];

/** From the shoulder. @param {Material} reed @param {number} tone */
const sickle = (reed, tone) => [
  bundle("0 0 2.4, 8 7 1.8", reed),
  bundle("8 7 1.8, 17 2 1.8", reed),
  line("M7 6L8 9", M.wine, 2),
  fill("M16 1C24 -9 40 2 27 18C32 5 24 -1 18 4z", M.steel, { tone: tone - 1, edge: true }),
  line("M20 2C26 0 31 6 28 15", M.steel, 1, { tone: tone + 1 }),
  line("M16 .5L18 4", M.wine, 2.2),
];

/** @param {number} sway */
const leaves = (sway) => [
  fill(`M30 28Q22 8 ${9 + sway} 9Q20 13 25 30z`, shaded(LEAF, 0.85)),
  fill(`M28 31Q16 17 ${4 + sway} 25Q15 22 25 36z`, LEAF),
  fill(`M31 27Q30 12 ${22 + sway} 4Q26 14 27 29z`, LEAF),
];

const sheaf = [
  fill("M26 38L19 48L24 46L24 51L28 47L31 51L32 45L36 47L32 38z", REED),
  crease("M26 41L24 46M28.5 41V47M31 41L32 45", REED, 1),
  fill("M25 39Q23 31 25 22L28 25L30 20L33 24L38 21L38 25L42 24Q38 34 32 40z", REED),
  crease("M27 37L27.5 26M29 37L32.5 25M31 37L37 27", REED, 1),
  line("M25 38.5L32 40", M.wine, 3),
];

const head = [
  line("M35 25L39 19", LEAF, 2.6),
  line("M42 7L43.5 1.5", REED, 1.3, { tone: 4 }),
  line("M42 10L40 18", VELVET, 9.5, { fur: true }),
  marks(38, 10, "##.....# yy#..#y# #yy#.yy. .##..#.. ........ ........ #.#.#.#. .#.#.#.."),
  marks(36, 7, "..f .ff ff. f..", { f: [M.cream, 4] }),
];

export default creature(74, 74, (beat) => [
  stilt(42, 52, 40, shaded(REED)),
  move(
    { y: SWELL[beat] >> 1 },
    leaves(SWAY[beat]),
    move({ x: 38, y: 27, turn: -24 + SWAY[beat] * 4 }, sickle(shaded(REED), 3)),
  ),
  stilt(16, 54, 13, REED),
  move(
    { y: SWELL[beat] >> 1 },
    sheaf,
    move({ x: 30, y: 29, turn: 14 - SWAY[beat] * 4 }, sickle(REED, 4)),
    move({ x: SWAY[beat] }, head),
  ),
  motes(
    [
      [33, 4],
      [16, 32],
    ],
    M.cream,
    beat,
    2,
  ),
]);
