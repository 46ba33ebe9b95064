// Pieces of weapons, upright and in the units of `slanted`.
import { M } from "../../../kit/materials.js";
import { box, fill, line, oval } from "../../../kit/parts.js";
import { EDGED, flat, GRIP, SHINY, WOOD } from "./shapes.js";

/** @import { Material } from "../../../kit/materials.js" */

/** @param {number} top @param {number} bottom */
export const rod = (top, bottom, material = WOOD, half = 1.5) => [
  flat(box(-half, top, half * 2, bottom - top), material, 2),
  flat(box(-half, top, half + 0.5, bottom - top), material, 3),
  flat(box(-half, top, 1, bottom - top), material, 4),
];

/** A binding or a ferrule. @param {number} top @param {number} length @param {Material} material */
export const band = (top, length, material) => rod(top - 0.5, top + length - 0.5, material, 2.5);

/** @param {number} tip @param {number} root @param {number} half Of its width. @param {Material} metal */
export const blade = (tip, root, half, metal) => [
  flat(`M${-half} ${root}V${tip + half * 1.6}L0 ${tip}L${half} ${tip + half * 1.6}V${root}z`, metal, 2),
  flat(`M${-half} ${root}V${tip + half * 1.6}L0 ${tip}h.5V${root}z`, metal, 4),
  flat(box(-0.5, tip + 1, 1, root - tip - 1), metal, 5),
];

/** @param {number} top @param {number} reach Of the guard. @param {number} length Of the grip. @param {Material} fittings */
export const hilt = (top, reach, length, fittings = M.gold, grip = GRIP) => [
  rod(top, top + length, grip),
  line(`M${-reach} ${top}H${reach}`, fittings, 4, { shine: true, merge: true }),
  fill(oval(0, top + length + 1, 3.2), fittings, SHINY),
];

/** @param {Material} metal */
export const sword = (metal) => [
  blade(-29, 12, 3.5, metal),
  hilt(12, 8, 12),
  fill(oval(0, 12, 2.2), M.blue, { tone: 4 }),
];

/** The bit of an axe, with its edge to the left. @param {Material} metal */
export const axeBit = (metal) => [
  fill("M0-14Q-5-14-9-20Q-21-9-11 4Q-7-5 0-5z", metal, EDGED),
  flat("M-9-20Q-21-9-11 4L-9.5 1Q-16-9-7.5-18z", M.white, 5),
];
