import { dither } from "../../kit/picture.js";

/** Colours in order, usually from dark to light. @typedef {string[]} Ramp */

/** @param {number} value */
export const clamp = (value, least = 0, most = 1) => Math.max(least, Math.min(most, value));

/** @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const [start, end] = [parseInt(from.slice(1), 16), parseInt(to.slice(1), 16)];
  /** @param {number} shift */
  const channel = (shift) =>
    Math.round(((start >> shift) & 255) * (1 - share) + ((end >> shift) & 255) * share) << shift;
  return `#${((1 << 24) | channel(16) | channel(8) | channel(0)).toString(16).slice(1)}`;
}

/** A ramp through colours parted by spaces, with `steps` from each to the next. @param {string} stops @returns {Ramp} */
export function ramp(stops, steps = 1) {
  const colours = stops.split(" ");
  return Array.from({ length: (colours.length - 1) * steps + 1 }, (_, index) => {
    const stop = Math.floor(index / steps);
    return mix(colours[stop], colours[stop + 1] ?? colours[stop], (index % steps) / steps);
  });
}

/** A ramp seen through air of some colour. @param {Ramp} colours @param {string} air @param {number} share */
export const hazed = (colours, air, share) => colours.map((colour) => mix(colour, air, share));

/** Rounds a level to a whole band, dithering the `seam` share of each band. @param {number} level @param {number} x @param {number} y */
export function band(level, x, y, seam = 0.4) {
  const whole = Math.floor(level);
  return whole + Number(dither(x, y, Math.round(((level - whole - 0.5) / seam + 0.5) * 4) / 4));
}

/** The nearest colour to a level, which counts along the ramp. @param {Ramp} colours @param {number} level */
export const flat = (colours, level) => colours[clamp(Math.round(level), 0, colours.length - 1)];

/** Like `flat`, but dithered between colours. @param {Ramp} colours @param {number} level @param {number} x @param {number} y @param {number} [seam] */
export const tone = (colours, level, x, y, seam) => flat(colours, band(level, x, y, seam));
