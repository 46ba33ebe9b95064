// The bare map: all that never changes in play.
import { CLIFF, Land } from "./land.js";
import { castShadow, shine } from "./light.js";
import { LOOKS } from "./looks/index.js";
import { Patch } from "./patch.js";
import { sceneryOf } from "./scenery.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Box } from "./grid.js" */
/** @import { Look } from "./look.js" */

/**
 * @typedef {object} MapSketch
 * @property {string[]} lines A letter to each square.
 * @property {string} look One of `LOOK_NAMES`.
 * @property {{ kind: string, x: number, y: number }[]} props Pieces of `FURNITURE`, each at its top left square.
 */

export const LOOK_NAMES = Object.keys(LOOKS);

/** @param {string} name @returns {Look} */
export function lookOf(name) {
  if (!LOOK_NAMES.includes(name)) throw new Error(`"${name}" is not one of ${LOOK_NAMES.join(", ")}.`);
  return LOOKS[/** @type {keyof typeof LOOKS} */ (name)];
}

/** @param {Land} land @param {Look} look @param {number} x @param {number} y */
export function terrainAt(land, look, x, y) {
  const rise = land.riseAt(x, y);
  if (rise) return rise > CLIFF ? look.top(land, x, y) : look.face(land, x, y, rise);
  return land.wetnessAt(x, y) >= 0.5 ? look.liquid(land, x, y) : look.ground(land, x, y);
}

/** @param {Land} land @param {Look} look @param {MapSketch["props"]} props */
export function barePatch(land, look, props) {
  const patch = new Patch(land.box).plot((x, y) => terrainAt(land, look, x, y));
  look.overgrow?.(patch, land);
  const { lying, lights, standing } = sceneryOf(land, look, props);
  for (const { sprite, x, y } of lying) patch.stamp(sprite, x, y);
  for (const light of lights) shine(patch, land, light);
  for (const { sprite, x, y, castsShadow } of standing) {
    if (castsShadow) castShadow(patch, sprite, x, y);
    patch.stamp(sprite, x, y);
  }
  return patch;
}

/**
 * Some squares of a place seen from above, without its doors, chests and levers. Patches join with no seam.
 * @param {MapSketch} sketch @param {Box} box @returns {Picture}
 */
export function drawPatch(sketch, box) {
  const look = lookOf(sketch.look);
  return barePatch(new Land(sketch.lines, look.cut, box), look, sketch.props).toPicture();
}
