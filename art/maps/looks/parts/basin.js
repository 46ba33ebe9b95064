// Water that masons have edged: cisterns, baths and canals.
import { dither } from "../../../kit/picture.js";
import { isRock, TILE } from "../../land.js";
import { noise } from "../../patterns.js";
import { shadowAt, toneOf } from "../../shading.js";
import { within } from "./grid.js";

/** @import { Land } from "../../land.js" */
/** @import { Surface } from "../../look.js" */

/** How wide the kerb is, and how far below it the water lies. */
const [KERB, DROP] = [3, 4];

/** Pixels to dry floor from a pixel of water. Walls are not counted, so that water runs right up to them. @param {Land} land @param {number} x @param {number} y */
function shoresOf(land, x, y) {
  const [across, down] = [within(x), within(y)];
  const [stepX, stepY] = [across < TILE / 2 ? -TILE : TILE, down < TILE / 2 ? -TILE : TILE];
  const [toSide, toEnd] = [Math.min(across, TILE - 1 - across), Math.min(down, TILE - 1 - down)];
  /** @param {number} right @param {number} below */
  const isDry = (right, below) => {
    const mark = land.markAt(x + right, y + below);
    return mark !== "~" && !isRock(mark);
  };
  const side = isDry(stepX, 0) ? toSide : TILE;
  const isEndDry = isDry(0, stepY) || (toSide < KERB && isDry(stepX, stepY));
  const end = isEndDry ? toEnd : TILE;
  return { west: stepX < 0 ? side : TILE, north: stepY < 0 ? end : TILE, side, end };
}

/**
 * A floor with square pools sunk in it. It goes by marks and not by wetness, so give it as both `ground` and `liquid`.
 * @param {Surface} floor @param {string[]} stone Eight tones. @param {string[]} water Seven tones. @returns {Surface}
 */
export const withBasins = (floor, stone, water) => (land, x, y) => {
  if (land.markAt(x, y) !== "~") return floor(land, x, y);
  const { west, north, side, end } = shoresOf(land, x, y);
  const [shore, shadow] = [Math.min(side, end), shadowAt(land, x, y)];
  if (shore < KERB) {
    const isJoint = within(end <= side ? x : y, 10) === 4;
    return toneOf(stone, (shore === 0 ? 3 : isJoint ? 4 : shore === 1 ? 7 : 6) - shadow);
  }
  if (north < KERB + DROP) return stone[within(x, 10) === 9 || north === KERB + DROP - 1 ? 1 : north === KERB ? 2 : 3];
  if (north === KERB + DROP || !land.isOpen(x, y - 1)) return water[noise(x, y, 3, 2) > 0.55 ? 5 : 4];
  if (shore === KERB) return water[0];
  const ripple = within(y, 3) ? 0 : noise(x + y * 5, y * 4, 6, 3);
  const shade = Math.max(Math.min(1, shadow), Number(north < TILE / 2 || west < KERB + 3));
  const swell = Number(dither(x, y, (noise(x, y * 2.5, 19, 5) - 0.5) * 6));
  return toneOf(water, 2 + swell + (ripple > 0.9 ? 3 : Number(ripple > 0.66)) - shade);
};
