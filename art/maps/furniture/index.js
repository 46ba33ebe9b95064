// What a map can be furnished with. Saved maps know each by its name, so never rename one.
import { DUNGEON } from "./dungeon.js";
import { GROUND } from "./ground.js";
import { HALL } from "./hall.js";
import { HOUSEHOLD } from "./household.js";
import { NATURE } from "./nature.js";
import { STREET } from "./street.js";
import { TEMPLE } from "./temple.js";
import { WORKSHOP } from "./workshop.js";

/**
 * It covers `width` by `height` squares, and is drawn on that many tiles. One that `glows` lights the ground around it.
 * @typedef {object} Furniture
 * @property {number} width
 * @property {number} height
 * @property {import("../../kit/parts.js").Parts} parts
 * @property {import("../../kit/materials.js").Material} [glows]
 * @property {boolean} [isFlat] It lies on the ground, and casts no shadow.
 */

/** Pieces by their names. @typedef {Record<string, Furniture>} Catalogue */

/** @type {Catalogue} */
export const FURNITURE = { ...HOUSEHOLD, ...HALL, ...TEMPLE, ...DUNGEON, ...WORKSHOP, ...NATURE, ...STREET, ...GROUND };
