import { createCanvas, ImageData } from "@napi-rs/canvas";
import { rgbaOf } from "../../art/kit/colours.js";

/** @import { Picture } from "../../art/kit/picture.js" */

/** @param {Picture} picture Enlarged by a whole number. */
export function pngOf(picture, scale = 1) {
  const { width, height } = picture;
  const [small, large] = [createCanvas(width, height), createCanvas(width * scale, height * scale)];
  small.getContext("2d").putImageData(new ImageData(rgbaOf(picture), width, height), 0, 0);
  const easel = large.getContext("2d");
  easel.imageSmoothingEnabled = false;
  easel.drawImage(small, 0, 0, large.width, large.height);
  return large.encodeSync("png");
}

/** For pictures that saved worlds know by an `.svg` path. Foundry's canvas needs the explicit size. @param {Picture} picture @param {number} scale */
export function svgOf(picture, scale) {
  const size = `width="${picture.width * scale}" height="${picture.height * scale}"`;
  const box = `viewBox="0 0 ${picture.width * scale} ${picture.height * scale}"`;
  const image = `<image ${size} href="data:image/png;base64,${pngOf(picture, scale).toString("base64")}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} ${size}>${image}</svg>`;
}
