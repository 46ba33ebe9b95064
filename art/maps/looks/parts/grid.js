// Where a pixel is among the squares of the map.
import { CLIFF, TILE } from "../../land.js";

/** @import { Land } from "../../land.js" */

/** Pixels from the start of a tile, or of any other repeat. Never negative. @param {number} at */
export const within = (at, repeat = TILE) => at - Math.floor(at / repeat) * repeat;

/** The column or row of a pixel. @param {number} at */
export const squareOf = (at) => Math.floor(at / TILE);

/** The last pixel of a wall's top, just above its face. @param {Land} land @param {number} x @param {number} y */
export const isLip = (land, x, y) => land.isOpen(x, y + 1 + CLIFF) && !land.isOpen(x, y + CLIFF);
