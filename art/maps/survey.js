import { keyOf, TILE } from "./grid.js";

/** @import { Box } from "./grid.js" */

/**
 * A number for each pixel of a map, measured when it is first asked for: all at once in the box where it is expected to
 * be read, and a square at a time elsewhere. So the answer never depends on the box, and only the speed does.
 */
export class Survey {
  #box;
  #measure;
  /** @type {Float32Array | undefined} */
  #values;
  /** @type {Map<number, Float32Array>} */
  #strays = new Map();

  /** @param {Box} box @param {(box: Box) => Float32Array} measure It gives the pixels of a box in reading order. */
  constructor(box, measure) {
    this.#box = box;
    this.#measure = measure;
  }

  /** @param {number} x @param {number} y */
  at(x, y) {
    const box = this.#box;
    const across = Math.floor(x) - box.left * TILE;
    const down = Math.floor(y) - box.top * TILE;
    const width = box.columns * TILE;
    if (across < 0 || down < 0 || across >= width || down >= box.rows * TILE) return this.#strayAt(x, y);
    return (this.#values ??= this.#measure(box))[down * width + across];
  }

  /** @param {number} x @param {number} y */
  #strayAt(x, y) {
    const [left, top] = [Math.floor(x / TILE), Math.floor(y / TILE)];
    const values = this.#strays.get(keyOf(left, top)) ?? this.#measure({ left, top, columns: 1, rows: 1 });
    this.#strays.set(keyOf(left, top), values);
    return values[(Math.floor(y) - top * TILE) * TILE + Math.floor(x) - left * TILE];
  }
}
