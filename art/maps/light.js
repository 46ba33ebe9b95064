// Light and shadow, laid over what is already drawn.
import { channelsOf, colourOf, dimmed } from "../kit/colours.js";
import { rampOf } from "../kit/materials.js";
import { dither } from "../kit/picture.js";
import { mix } from "./patterns.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Picture } from "../kit/picture.js" */
/** @import { Land } from "./land.js" */
/** @import { Patch } from "./patch.js" */
/** Its middle is a whole pixel. @typedef {{ x: number, y: number, material: Material }} Light */

const [GLOW_REACH, GLOW_STEPS] = [40, 5];
/** How far a shadow falls, down and to the right, and how much light it leaves. */
export const [SHADOW_FALL, SHADOW_LIGHT] = [2, 0.68];
/** The same shadow, on a picture that will be laid over the map. */
export const SHADOW = "#00000052";

/** @type {number[] | undefined} */
let pool;

/** How many steps of light reach each pixel of the square around a light. */
const poolOfLight = () =>
  (pool ??= Array.from({ length: (2 * GLOW_REACH) ** 2 }, (_, index) => {
    const [across, down] = [(index % (2 * GLOW_REACH)) - GLOW_REACH, Math.floor(index / (2 * GLOW_REACH)) - GLOW_REACH];
    return Math.max(0, 1 - Math.hypot(across, down * 1.15) / GLOW_REACH) ** 1.3 * GLOW_STEPS;
  }));

/** @param {number} level @param {number} tint @param {number} steps */
const lit = (level, tint, steps) => mix(level, (tint * (level + 110)) / 190, (0.6 * steps) / GLOW_STEPS);

/** A pool of light, in dithered steps. @param {Patch} patch @param {Land} land @param {Light} light */
export function shine(patch, land, light) {
  const [left, top, side] = [light.x - GLOW_REACH, light.y - GLOW_REACH, 2 * GLOW_REACH];
  if (!patch.meets(left, top, side, side)) return;
  const [tint, strengths] = [channelsOf(rampOf(light.material)[3]), poolOfLight()];
  for (let y = top, index = 0; y < top + side; y++)
    for (let x = left; x < left + side; x++, index++) {
      const colour = strengths[index] && patch.get(x, y);
      if (!colour) continue;
      const strength = strengths[index] * (land.riseAt(x, y) && land.depthAt(x, y) > 2 ? 0.3 : 1);
      const steps = Math.floor(strength) + Number(dither(x, y, (strength % 1) * 2 - 1));
      if (!steps) continue;
      const was = channelsOf(colour);
      patch.set(x, y, colourOf(lit(was[0], tint[0], steps), lit(was[1], tint[1], steps), lit(was[2], tint[2], steps)));
    }
}

/** The shadow of a sprite that is about to be stamped. @param {Picture} picture @param {Picture} sprite @param {number} left @param {number} top */
export function castShadow(picture, sprite, left, top) {
  sprite.pixels.forEach((_colour, index) => {
    const x = left + SHADOW_FALL + (index % sprite.width);
    const y = top + SHADOW_FALL + Math.floor(index / sprite.width);
    const colour = picture.get(x, y);
    if (colour) picture.set(x, y, dimmed(colour, SHADOW_LIGHT));
  });
}
