// Colours as numbers. A picture has few colours and many pixels, so each is converted only once.

/** @import { Picture } from "./picture.js" */

/** @type {Map<string, number[]>} */
const channels = new Map();
/** @type {Map<number, string>} */
const colours = new Map();

/** Red, green, blue and alpha, from 0 to 255. @param {string} colour */
export function channelsOf(colour) {
  let levels = channels.get(colour);
  if (!levels)
    channels.set(colour, (levels = [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2) || "ff", 16))));
  return levels;
}

/** @param {number} level */
const byteOf = (level) => Math.min(255, Math.round(level));

/** @param {number} red @param {number} green @param {number} blue */
export function colourOf(red, green, blue) {
  const packed = (byteOf(red) << 16) | (byteOf(green) << 8) | byteOf(blue);
  let colour = colours.get(packed);
  if (!colour) colours.set(packed, (colour = `#${packed.toString(16).padStart(6, "0")}`));
  return colour;
}

/** @param {string} colour @param {number} share How much of its light is left. */
export function dimmed(colour, share) {
  const levels = channelsOf(colour);
  return colourOf(levels[0] * share, levels[1] * share, levels[2] * share);
}

/** Four bytes to each pixel, as `ImageData` takes them. @param {Picture} picture @returns {Uint8ClampedArray<ArrayBuffer>} */
export function rgbaOf({ width, height, pixels }) {
  const words = new Uint32Array(width * height);
  /** @type {Map<string, number>} */
  const known = new Map();
  let [last, word] = ["", 0];
  for (let index = 0; index < words.length; index++) {
    const colour = pixels[index];
    if (!colour) continue;
    if (colour !== last) {
      last = colour;
      word = known.get(colour) ?? 0;
      if (!word) known.set(colour, (word = new Int32Array(Uint8Array.from(channelsOf(colour)).buffer)[0]));
    }
    words[index] = word;
  }
  return new Uint8ClampedArray(words.buffer);
}
