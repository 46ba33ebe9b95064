import { creature, IDLE_BEATS, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Parts } from "../kit/parts.js" */

const SUN = [40, 23];
const DISAPPROVAL = [
  "###..........",
  ".#####.......",
  ".ww##........",
  ".ww##........",
  "..bb.........",
  ".......b.....",
  "w...wwwbwww..w",
  "wwwwwww.wwwwww",
  ".gggg#####ggg.",
  "......###.....",
];

/** A ring of points that moves on by one point in four beats. @param {number[]} about @param {number} count @param {number} beat @param {Parts} point */
const wheel = ([x, y], count, beat, point) =>
  Array.from({ length: count }, (_, order) => move({ x, y, turn: ((order + beat / IDLE_BEATS) * 360) / count }, point));

/** @param {number[]} hub @param {number} radius @param {number} beat @param {Material} metal */
const gear = ([x, y], radius, beat, metal) => [
  wheel([x, y], 7, beat, fill(box(-1.2, -radius - 2, 2.4, 3), metal, { tone: 3 })),
  fill(oval(x, y, radius), metal, { shine: true }),
  fill(oval(x, y, 1.5), metal, { tone: 0 }),
];

/** It wears a spare lens as a monocle. @param {number} beat */
const sun = (beat) => [
  wheel(SUN, 10, beat, fill("M-3.4 -9L0 -18L3.4 -9z", M.fire, { tone: 3 })),
  fill(oval(40, 23, 10.5), M.gold, { shine: true, edge: true }),
  fill(oval(42, 24, 7), M.gold, { tone: 3 }),
  marks(35, 19, DISAPPROVAL, { b: [M.brass, 2] }),
  fill(oval(46, 20.5, 4.2), M.iron, { tone: 1 }),
  fill(oval(46, 20.5, 3.1), M.cyan, { tone: 4 }),
  marks(44, 19, ["w...", "..##", "..##"]),
];

const meridian = [line(oval(40, 23, 20, 20), M.brass, 2, { shine: true }), fill(oval(40, 3.5, 2), M.gold)];

/** @param {number} x @param {number} y */
const ringedWorld = (x, y) =>
  move(
    { x, y, turn: -18 },
    line(oval(0, 0, 9.5, 2.6), M.cream, 1.4, { tone: 2 }),
    fill(oval(0, 0, 6), M.red, { shine: true }),
    crease("M-4 -2Q0 -1 4 -2", M.fire, 4),
    line("M-9.5 0a9.5 2.6 0 0 0 19 0", M.cream, 1.4, { tone: 4 }),
  );

/** @param {number} x @param {number} y */
const blueWorld = (x, y) => [
  fill(oval(x, y, 6.5), M.blue, { shine: true }),
  fill(`M${x - 4} ${y - 1}l3 -3l3 1l-2 3l1 4l-2 -1zM${x + 2} ${y + 1}l3 -1v3l-2 1z`, M.slime, { tone: 3 }),
];

/** @param {number} rise @param {number} x @param {number} y @param {Parts} world */
const arm = (rise, x, y, world) => [
  line(`M40 ${rise}H${x + Math.sign(40 - x) * 5}L${x} ${rise - 5}V${y}`, M.brass, 2),
  fill(oval(x, rise - 5, 1.9), M.steel),
  world,
];

/** @param {number} swing */
const planets = (swing) => [
  arm(45, 15, 17, fill(oval(15, 14 + swing, 3.6), M.violet, { shine: true })),
  arm(45, 70 - swing, 22, ringedWorld(70 - swing, 19 + swing)),
  arm(49, 9 - swing, 34, blueWorld(9 - swing, 32 - swing)),
  arm(49, 76 + swing, 38, fill(oval(76 + swing, 36, 3.8), M.white, { shine: true })),
];

/** @param {number} hip @param {number[]} knee @param {number} toe @param {Material} metal */
const leg = (hip, [x, y], toe, metal, lift = 0) => [
  line(`M${hip} 58L${x} ${y - lift}`, metal, 3),
  move(
    { y: -lift },
    line(`M${x} ${y}L${toe} 74`, M.wood, 3.4),
    fill(`M${toe - 4} 77l2 -4h4l3 4z`, metal, { shine: true }),
    fill(oval(x, y, 2.8), M.steel, { shine: true }),
  ),
];

/** @param {number} beat */
const works = (beat) => [
  line("M40 34V52", M.steel, 3, { shine: true }),
  fill(box(36, 43, 8, 3) + box(35, 47, 10, 3), M.gold, { shine: true }),
  fill("M29 51H51V57Q48 63 40 63Q32 63 29 57z", shaded(M.teal, 0.8), { edge: true }),
  line("M29 51.5H51", M.brass, 2.2, { shine: true }),
  gear([45, 57], 2.6, -beat, M.steel),
  gear([36, 57], 3.6, beat, M.gold),
];

export default creature(82, 78, (beat) => [
  leg(40, [44, 67], 41, shaded(M.brass)),
  leg(48, [60, 59], 64, M.brass, [0, 3, 0, 0][beat]),
  leg(32, [21, 60], 16, M.brass, [0, 0, 0, 2][beat]),
  planets(SWAY[beat]),
  meridian,
  works(beat),
  sun(beat),
]);
