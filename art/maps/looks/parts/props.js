// Small things that several looks are dressed with.
import { M } from "../../../kit/materials.js";
import { dots } from "../../../kit/parts.js";
import { slab } from "../../props.js";

/** @import { Material } from "../../../kit/materials.js" */

/** Draws nothing. Among a look's litter, it keeps the floor clearer. @param {number} count @returns {false[]} */
export const bare = (count) => Array.from({ length: count }, () => false);

/** Upright stripes, one pixel to each tone, which make a shaft look round. @param {number} x @param {number} y @param {number} height @param {Material} material @param {number[]} tones */
export const shaft = (x, y, height, material, tones) =>
  tones.map((tone, across) => slab(x + across, y, 1, height, material, tone));

/** A block with a lit top. @param {number} x @param {number} y @param {number} width @param {number} height @param {Material} material */
export const plinth = (x, y, width, height, material) => [
  slab(x, y, width, height, material, 2),
  slab(x, y, width, height >> 1, material, 4),
  slab(x + width - 1, y + (height >> 1), 1, height - (height >> 1), material, 1),
];

/** The letters that a flame is drawn in. @type {Record<string, [Material, number]>} */
export const FIRE = { r: [M.fire, 2], o: [M.fire, 3], y: [M.gold, 4], w: [M.gold, 5] };

/** @param {number} x @param {number} y */
export const skull = (x, y) =>
  dots(x, y, [".bbbB.", "bbbbbB", "b.bb.B", "bbbbBB", ".bbBB.", ".b.B.."], { b: [M.bone, 3], B: [M.bone, 2] });

/** @param {number} x @param {number} y @param {Material} leaf */
export const tuft = (x, y, leaf) => dots(x, y, ["..L..", "L.L.l", "LlLll", ".lll."], { L: [leaf, 4], l: [leaf, 3] });
