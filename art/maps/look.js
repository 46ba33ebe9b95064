// What each file in `looks` exports. A map is drawn in patches, so all that a look draws must follow from the place and
// from `land`, and never from what it was asked before.

/** @import { Material } from "../kit/materials.js" */
/** @import { Parts } from "../kit/parts.js" */
/** @import { Cell, Cut, Land } from "./land.js" */
/** @import { Patch } from "./patch.js" */

/** @typedef {(land: Land, x: number, y: number) => string} Surface */
/** One tile, varied by a roll from 0 up to 1. @typedef {(cell: Cell, roll: number) => Parts} Prop */
/** For passages that run north and south, and east and west. @typedef {{ facing: Parts, side: Parts }} Doors */

/**
 * @typedef {object} Look
 * @property {Cut} cut
 * @property {Surface} top The top of a wall.
 * @property {(land: Land, x: number, y: number, rise: number) => string} face The south side of a wall.
 * @property {Surface} ground
 * @property {Surface} liquid
 * @property {(patch: Patch, land: Land) => void} [overgrow] Draws over the terrain, from `land.cells` in their order. It may
 *   reach two squares from a cell, and read no pixel but the one that it is changing.
 * @property {(cell: Cell) => Material} glowOf The feature's light.
 * @property {Prop} feature
 * @property {Prop} obstacle
 * @property {Parts} lamp
 * @property {Parts} entrance
 * @property {Doors} doors Open doors and gates keep the frame: three pixels at each side and four on top, or four at each end of a `side`.
 * @property {Prop} [ornament] On some faces of walls.
 * @property {Parts[]} litter On some floor.
 * @property {Parts[]} [flotsam] On some liquid.
 */

export {};
