// The ways that walls meet the floor.
import { isRock, TILE } from "./land.js";
import { noise } from "./patterns.js";

/** @import { Cut } from "./land.js" */

const CHAMFER = 8;

/** @type {Cut} */
export const ROUGH = {
  isHollow(land, x, y) {
    if (isRock(land.markAt(x, y))) return false;
    const rock = land.share(x, y, 6, isRock);
    return !rock || rock < 0.5 - 0.3 * noise(x, y, 6);
  },
};

/** @type {Cut} */
export const SQUARE = { square: true, isHollow: (land, x, y) => !isRock(land.markAt(x, y)) };

/** Every corner is cut on the slant, except beside a door, whose frame needs something to meet. @type {Cut} */
export const FACETED = {
  isHollow(land, x, y) {
    const across = x - Math.floor(x / TILE) * TILE + 0.5 - TILE / 2;
    const down = y - Math.floor(y / TILE) * TILE + 0.5 - TILE / 2;
    const isSolid = isRock(land.markAt(x, y));
    if (TILE - Math.abs(across) - Math.abs(down) > CHAMFER) return !isSolid;
    const [nextX, nextY] = [x + Math.sign(across) * TILE, y + Math.sign(down) * TILE];
    const sides = [land.markAt(nextX, y), land.markAt(x, nextY)];
    if (!isSolid) return !sides.every(isRock);
    return ![...sides, land.markAt(nextX, nextY)].some((mark) => isRock(mark) || "+=|".includes(mark));
  },
};
