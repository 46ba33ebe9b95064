import { PNG } from "pngjs";
import { rgbaOf } from "../../art/kit/colours.js";

/** @import { Picture } from "../../art/kit/picture.js" */

/** Pixel art packs smallest as it is, and once enlarged as each row's difference from the one above. */
const FILTERS = { none: 0, up: 2 };

/** @param {Picture} picture Enlarged by a whole number. */
export function pngOf(picture, scale = 1) {
  const [width, height] = [picture.width * scale, picture.height * scale];
  const small = new Uint32Array(rgbaOf(picture).buffer);
  const large = new Uint32Array(width * height);
  const row = new Uint32Array(width);
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < width; x++) row[x] = small[y * picture.width + Math.floor(x / scale)];
    for (let copy = 0; copy < scale; copy++) large.set(row, (y * scale + copy) * width);
  }
  const png = /** @type {PNG} */ ({ width, height, data: Buffer.from(large.buffer) });
  return PNG.sync.write(png, {
    filterType: scale > 1 ? FILTERS.up : FILTERS.none,
    deflateLevel: 6,
    deflateStrategy: 0,
  });
}

/**
 * For pictures that saved worlds know by an `.svg` path. Foundry's canvas needs the explicit size.
 * @param {Picture} picture @param {number} scale @param {number} stored A large one is stored small, for the browser to enlarge.
 */
export function svgOf(picture, scale, stored = scale) {
  const size = `width="${picture.width * scale}" height="${picture.height * scale}"`;
  const box = `viewBox="0 0 ${picture.width * scale} ${picture.height * scale}"`;
  const style = stored < scale ? ' style="image-rendering:pixelated"' : "";
  const image = `<image ${size}${style} href="data:image/png;base64,${pngOf(picture, stored).toString("base64")}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} ${size}>${image}</svg>`;
}
