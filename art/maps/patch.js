import { Picture } from "../kit/picture.js";
import { TILE } from "./grid.js";

/** @import { Box } from "./grid.js" */

/** Part of a map's picture. It is drawn on by the map's own pixels, and whatever falls outside it is lost. */
export class Patch extends Picture {
  /** @param {Box} box */
  constructor({ left, top, columns, rows }) {
    super(columns * TILE, rows * TILE);
    this.left = left * TILE;
    this.top = top * TILE;
  }

  /** @override @param {number} x @param {number} y */
  get(x, y) {
    return super.get(Math.floor(x) - this.left, Math.floor(y) - this.top);
  }

  /** @override @param {number} x @param {number} y @param {string | undefined} colour */
  set(x, y, colour) {
    return super.set(Math.floor(x) - this.left, Math.floor(y) - this.top, colour);
  }

  /** @override @param {(x: number, y: number) => string | undefined} colourAt */
  plot(colourAt) {
    const { left, top, width, height, pixels } = this;
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const colour = colourAt(left + x, top + y);
        if (colour) pixels[y * width + x] = colour;
      }
    return this;
  }

  /** Whether any of a rectangle of pixels is in it. @param {number} x @param {number} y @param {number} width @param {number} height */
  meets(x, y, width, height) {
    return x + width > this.left && x < this.left + this.width && y + height > this.top && y < this.top + this.height;
  }

  /** The same pixels, counted from their own corner. */
  toPicture() {
    return Object.assign(new Picture(0, 0), { width: this.width, height: this.height, pixels: this.pixels });
  }
}
