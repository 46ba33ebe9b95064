// Picking tones from ramps, which run from dark to light.
import { dither } from "../kit/picture.js";

/** @import { Land } from "./land.js" */

/** @param {string[]} ramp @param {number} tone */
export const toneOf = (ramp, tone) => ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(tone)))];

/** A tone lighter on the lit edge of a stone, and darker on the other. @param {{ joint: number, facing: number }} stone @param {number} width */
export const bevel = ({ joint, facing }, width) => (joint < width && Math.abs(facing) > 0.3 ? Math.sign(facing) : 0);

/** How many tones the walls take from the ground, with the light at the upper left. @param {Land} land @param {number} x @param {number} y */
export function shadowAt(land, x, y) {
  /** @param {number} reach */
  const isWalled = (reach) => !land.isOpen(x, y - reach) || !land.isOpen(x - Math.ceil(reach * 0.6), y - (reach >> 1));
  if (isWalled(3)) return 2;
  return Number(isWalled(6) || (isWalled(8) && dither(x, y, 0.5)) || !land.isOpen(x + 1, y + 1));
}
