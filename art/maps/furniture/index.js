// What a map can be furnished with. Saved maps know each by its name, so never rename one.
import { CHEST } from "../props.js";

/**
 * It covers `width` by `height` squares, and is drawn on that many tiles. One that `glows` lights the ground around it.
 * @typedef {object} Furniture
 * @property {number} width
 * @property {number} height
 * @property {import("../../kit/parts.js").Parts} parts
 * @property {import("../../kit/materials.js").Material} [glows]
 * @property {boolean} [isFlat] It lies on the ground, and casts no shadow.
 */

/** @type {Record<string, Furniture>} */
export const FURNITURE = { crate: { width: 1, height: 1, parts: CHEST } };
