// What each file in `looks` exports.

/** @import { Material } from "../kit/materials.js" */
/** @import { Parts } from "../kit/parts.js" */
/** @import { Picture } from "../kit/picture.js" */
/** @import { Cell, Cut, Land } from "./land.js" */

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
 * @property {(picture: Picture, land: Land) => void} [overgrow] Draws over the bare terrain.
 * @property {(cell: Cell) => Material} glowOf The feature's light.
 * @property {Prop} feature
 * @property {Prop} obstacle
 * @property {Parts} lamp
 * @property {Parts} entrance
 * @property {Doors} doors
 * @property {Prop} [ornament] On some faces of walls.
 * @property {Parts[]} litter On some floor.
 * @property {Parts[]} [flotsam] On some liquid.
 */

export {};
