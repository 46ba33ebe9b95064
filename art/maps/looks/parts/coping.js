// The top of a built wall.
import { isLip, within } from "./grid.js";
import { chance } from "../../patterns.js";
import { toneOf } from "../../shading.js";

/** @import { Land } from "../../land.js" */

/** All that shows of the top of a wall that runs east and west, and is one square thick. */
export const COPING = 8;

/** A row of capstones, `COPING` wide. @param {string[]} ramp Eight tones. @param {Land} land @param {number} x @param {number} y */
export function capstone(ramp, land, x, y) {
  const [depth, across, down] = [land.depthAt(x, y), within(x, 10), within(y + 2, 10)];
  if (depth === 1) return ramp[!isLip(land, x, y) ? 0 : across === 9 ? 4 : 7];
  if (across === 9 || down === 9) return ramp[3];
  const isLit = !across || !down || land.depthAt(x - 1, y) === 1 || land.depthAt(x, y - 1) === 1;
  const isWorn = chance(x - across, y - down, 5) < 0.3;
  return toneOf(ramp, 5 + Number(isLit) - Number(isWorn) - Number(chance(x >> 1, y, 6) > 0.94));
}
