// Light and shadow, laid over what is already drawn.
import { rampOf } from "../kit/materials.js";
import { dither } from "../kit/picture.js";
import { TILE } from "./land.js";
import { mix } from "./patterns.js";

/** @import { Material } from "../kit/materials.js" */
/** @import { Picture } from "../kit/picture.js" */
/** @import { Cell, Land } from "./land.js" */

const [GLOW_REACH, GLOW_STEPS] = [40, 5];

/** @param {string} colour */
const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {Picture} picture @param {number} x @param {number} y @param {(level: number, channel: number) => number} change */
function retouch(picture, x, y, change) {
  const colour = picture.get(x, y);
  if (!colour) return;
  const levels = channelsOf(colour).map((level, channel) => Math.min(255, Math.round(change(level, channel))));
  picture.set(x, y, `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`);
}

/** A pool of light, in dithered steps. @param {Picture} picture @param {Land} land @param {Cell} cell @param {Material} material */
export function shine(picture, land, cell, material) {
  const tint = channelsOf(rampOf(material)[3]);
  const [middleX, middleY] = [cell.x + TILE / 2, cell.y + TILE * 0.65];
  for (let y = middleY - GLOW_REACH; y < middleY + GLOW_REACH; y++)
    for (let x = middleX - GLOW_REACH; x < middleX + GLOW_REACH; x++) {
      const near = Math.max(0, 1 - Math.hypot(x - middleX, (y - middleY) * 1.15) / GLOW_REACH);
      const strength = near ** 1.3 * GLOW_STEPS * (land.depthAt(x, y) > 2 ? 0.3 : 1);
      const steps = Math.floor(strength) + Number(dither(x, y, (strength % 1) * 2 - 1));
      if (steps)
        retouch(picture, x, y, (level, channel) =>
          mix(level, (tint[channel] * (level + 110)) / 190, (0.6 * steps) / GLOW_STEPS),
        );
    }
}

/** The shadow of a sprite that is about to be stamped. @param {Picture} picture @param {Picture} sprite @param {number} x @param {number} y */
export function castShadow(picture, sprite, x, y) {
  sprite.pixels.forEach((_colour, index) =>
    retouch(picture, x + 2 + (index % sprite.width), y + 2 + Math.floor(index / sprite.width), (level) => level * 0.68),
  );
}
