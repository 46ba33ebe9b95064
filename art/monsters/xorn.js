import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, crystal, marks, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SANDSTONE, GRANITE } = { SANDSTONE: [24, 40, 52], GRANITE: [225, 12, 56] };

const GREEDY_EYE = [".####.", "#wyyy#", "#yy##y", "#yy##y", ".#yyy."];

/** Every hand points at your purse. @param {number} x @param {number} y @param {Material} rock */
const pointingHand = (x, y, rock) => [
  fill(`M${x} ${y - 3}h10l1 2l-1 1h-10z`, rock),
  fill(`M${x - 3} ${y - 2}l2 -2l5 1l1 5l-2 2h-5z`, rock, { shine: true }),
  crease(`M${x + 2} ${y + 0.5}h3M${x + 2} ${y + 2.5}h2`, rock),
];

/** @param {string} path @param {number[]} elbow @param {number[]} wrist @param {Material} rock */
const arm = (path, [elbowX, elbowY], [x, y], rock) => [
  line(path, rock, 4.2, { edge: true }),
  fill(`M${elbowX - 3} ${elbowY - 2}l4 -2l3 4l-2 3h-4z`, rock),
  pointingHand(x, y, rock),
];

/** @param {number} hip @param {number} x @param {Material} rock */
const leg = (hip, x, rock) => [
  line(`M${hip} 43L${x} 47V51`, rock, 6, { edge: true }),
  fill(`M${x - 5} 55l2 -5h6l3 5z`, rock),
  marks(x - 3, 53, ["y.y.y.y", "y.y.y.y"], { y: [M.bone, 4] }),
];

/** Its strata are the barrel's hoops. */
const barrel = [
  fill("M14 16H37L41 24L42 34L38 45L27 47L15 45L11 34L11 24z", SANDSTONE, { tone: 3 }),
  fill("M14 16H19L17 25L17 35L20 46L15 45L11 34L11 24z", SANDSTONE, { tone: 4 }),
  fill("M34 16H37L41 24L42 34L38 45L27 47L15 45L13 40L28 42L38 35L38 25z", SANDSTONE, { tone: 2 }),
  fill("M14 16L19 13H32L37 16L32 19H19z", M.sand, { tone: 4 }),
  fill("M17 16L20 14.5H31L34 16L31 17.5H20z", SANDSTONE, { tone: 1 }),
  crystal([21, 17, 8, 2.6, -28], M.teal),
  crystal([25, 17, 6, 2.2, 14], M.teal),
  line("M13.5 20.5Q26 24 38 20M14 41Q26 46 38.5 41", M.wine, 2, { tone: 2 }),
  crease("M13.5 19.5Q26 23 38 19M13.5 40Q26 45 39 40", M.cream, 3),
  crease("M18 24L17 28L19 31L17 36L18 39", SANDSTONE),
  marks(14, 35, ["y.", "yy", ".y"]),
];

/** @param {number} chew */
const face = (chew) => [
  marks(21, 25, GREEDY_EYE),
  marks(28, 23, GREEDY_EYE),
  marks(35, 25, GREEDY_EYE),
  fill(`M22 30Q32 33 41 30Q41 ${38 + chew} 33 ${39 + chew}Q24 ${39 + chew} 22 30`, M.wine, { tone: 0 }),
  fill(oval(32, 37 + chew, 4, 1.8), M.fire, { tone: 2 }),
  marks(24, 31, ["ww............ww", "ww.ww.www.www.ww", "...gg.www.www...", "......ggg.ggg..."]),
  marks(27, 36 + chew, ["ww......ww", "gg.ww.w.gg"]),
  marks(35, 35 + chew, [".rp", "ppw", ".p."], { r: [M.red, 3], p: [M.red, 4] }),
];

export default creature(63, 56, (beat) => [
  leg(34, 41, shaded(GRANITE, 0.85)),
  leg(18, 11, shaded(GRANITE, 0.85)),
  move({ x: SWELL[beat] }, arm("M37 26L44 27L48 20", [44, 27], [49, 19], shaded(GRANITE, 0.9))),
  move({ x: 1 - SWAY[beat] }, arm("M37 38L44 41L48 37", [43, 41], [49, 36], GRANITE)),
  move({ y: beat % 2 }, barrel, face(SWELL[beat] - 1), twinkles([[17, 12]], beat)),
  leg(26, 26, GRANITE),
  move({ x: SWAY[beat] }, line("M13 30L5 22L8 9", GRANITE, 4.6), arm("M8 9L17 4L31 7", [7, 9], [33, 7], GRANITE)),
  fill(oval(12, 30, 4), GRANITE, { edge: true }),
]);
