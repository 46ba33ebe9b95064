// Water, and what floats on it.
import { flat, mix } from "./colour.js";
import { noise } from "./noise.js";
import { area, rows, WIDTH } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */
/** @import { Shader } from "./pen.js" */

/** Open water, in ripples that lengthen towards the viewer. @param {Picture} scene @param {number[]} heights @param {Ramp} colours From far to near. */
export function ripples(scene, [top, bottom], colours) {
  rows(scene, top, bottom, (x, y) => {
    const near = (y - top) / (bottom - top);
    return flat(colours, near ** 0.7 * (colours.length - 1) + noise(x / (5 + near * 9), y * 1.3) * 1.1);
  });
}

/** Mirrors what stands above a waterline in the water below it. @param {Picture} scene @param {number} waterline */
export function reflect(scene, waterline, depth = 12, [left, right] = [0, WIDTH]) {
  area(scene, [left, waterline, right, waterline + depth], (x, y) => {
    const [water, above] = [
      scene.get(x, y),
      scene.get(x + Math.round(noise(x / 12, y * 1.7) * 1.8), 2 * waterline - 1 - y),
    ];
    return water && above && noise(x / 8, y * 2.3) < 0.7 - (y - waterline) / depth
      ? mix(water, above, 0.55)
      : undefined;
  });
}

/** Planks that follow the curve of a hull. @param {Ramp} colours Five. @returns {Shader} */
export const strakes =
  (colours) =>
  (x, y, { across, under }) =>
    flat(colours, under ? 3.1 - under / 12 - across * 0.7 - Number(under % 3 === 0) + noise(x / 7, y) * 0.3 : 4);
