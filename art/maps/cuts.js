// The ways that walls meet the floor.
import { isRock, TILE } from "./land.js";
import { noise } from "./patterns.js";

/** @import { Cut } from "./land.js" */

const CHAMFER = 8;

/** @type {Cut} */
export const ROUGH = {
  isHollow: (land, x, y) => !isRock(land.markAt(x, y)) && land.share(x, y, 6, isRock) < 0.5 - 0.3 * noise(x, y, 6),
};

/** @type {Cut} */
export const SQUARE = { square: true, isHollow: (land, x, y) => !isRock(land.markAt(x, y)) };

/** Every corner is cut on the slant, except beside a door, whose frame needs something to meet. @type {Cut} */
export const FACETED = {
  isHollow(land, x, y) {
    const [across, down] = [x, y].map((at) => ((at + TILE) % TILE) + 0.5 - TILE / 2);
    const [nextX, nextY] = [x + Math.sign(across) * TILE, y + Math.sign(down) * TILE];
    const isSolid = isRock(land.markAt(x, y));
    if (TILE - Math.abs(across) - Math.abs(down) > CHAMFER) return !isSolid;
    const sides = [land.markAt(nextX, y), land.markAt(x, nextY)];
    if (!isSolid) return !sides.every(isRock);
    return ![...sides, land.markAt(nextX, nextY)].some((mark) => isRock(mark) || mark === "+" || mark === "=");
  },
};
