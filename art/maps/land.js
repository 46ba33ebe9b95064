import { noise } from "./patterns.js";

/**
 * How walls are cut from the grid.
 * @typedef {object} Cut
 * @property {(land: Land, x: number, y: number) => boolean} isHollow It may read only marks.
 * @property {boolean} [square] Depths keep their corners.
 */
/** @typedef {{ x: number, y: number, mark: string }} Cell */

export const TILE = 20;
/** How tall a cliff looks. */
export const CLIFF = 14;
/** Sight stops at the cell's edge, so the foot of a cliff stands this far inside it, where players can see it. */
const FOOT = 2;

/** @param {string} mark */
export const isRock = (mark) => mark === "#" || mark === " ";

/** The lie of the land, pixel by pixel. */
export class Land {
  #lines;
  #open;
  #wet;
  #depths;

  /** @param {string[]} lines @param {Cut} cut */
  constructor(lines, { isHollow, square }) {
    // Nothing that draws ever learns of a secret door, so none can have a tell.
    this.#lines = lines.map((line) => line.replaceAll("%", "#"));
    this.width = Math.max(0, ...lines.map((line) => line.length)) * TILE;
    this.height = lines.length * TILE;
    this.cells = this.#lines.flatMap((line, row) =>
      [...line].map((mark, column) => ({ x: column * TILE, y: row * TILE, mark })),
    );
    this.#open = this.#survey((x, y) => Number(isHollow(this, x, y) && isHollow(this, x, y - FOOT)));
    this.#wet = this.#survey((x, y) => this.#wetnessOf(x, y));
    this.#depths = this.#sound(square ? 1 : Math.SQRT2);
  }

  /** @param {(x: number, y: number) => number} valueAt */
  #survey(valueAt) {
    return Float32Array.from({ length: this.width * this.height }, (_, index) =>
      valueAt(index % this.width, Math.floor(index / this.width)),
    );
  }

  /** @param {Float32Array} values @param {number} x @param {number} y */
  #read(values, x, y, outside = 0) {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? values[y * this.width + x] : outside;
  }

  /** The share of a square around a pixel that has a wanted mark. @param {number} x @param {number} y @param {number} reach At most half a tile. @param {(mark: string) => boolean} wanted */
  share(x, y, reach, wanted) {
    const [left, top] = [x + 0.5 - reach, y + 0.5 - reach];
    const [across, down] = [left, top].map((edge) =>
      Math.min(1, ((Math.floor(edge / TILE) + 1) * TILE - edge) / (2 * reach)),
    );
    /** @param {number} at */
    const along = (at) =>
      across * Number(wanted(this.markAt(left, at))) + (1 - across) * Number(wanted(this.markAt(left + TILE, at)));
    return down * along(top) + (1 - down) * along(top + TILE);
  }

  /** Rock is not counted, so that water runs right up to it. @param {number} x @param {number} y */
  #wetnessOf(x, y) {
    const water = this.share(x, y, 9, (mark) => mark === "~");
    return (
      water && water / (1 - this.share(x, y, 9, isRock)) + 0.36 * (noise(x, y, 11, 4) - 0.65) * Math.min(1, water * 4)
    );
  }

  /** Two sweeps find how far each pixel is from the brink. @param {number} diagonal The length of a slanting step. */
  #sound(diagonal) {
    const depths = this.#survey((x, y) => (this.riseAt(x, y) <= CLIFF ? 0 : Infinity));
    for (const way of [1, -1])
      for (let step = 0; step < depths.length; step++) {
        const index = way > 0 ? step : depths.length - 1 - step;
        const [x, y] = [index % this.width, Math.floor(index / this.width)];
        /** @param {number} across @param {number} down */
        const via = (across, down) =>
          this.#read(depths, x - across * way, y - down * way, Infinity) + (across && down ? diagonal : 1);
        depths[index] = Math.min(depths[index], via(1, 0), via(-1, 1), via(0, 1), via(1, 1));
      }
    return depths;
  }

  /** @param {number} x @param {number} y */
  markAt(x, y) {
    return this.#lines[Math.floor(y / TILE)]?.[Math.floor(x / TILE)] ?? "#";
  }

  /** @param {number} x @param {number} y */
  isOpen(x, y) {
    return this.#read(this.#open, x, y) > 0;
  }

  /** 0 on the floor, from 1 to `CLIFF` up a cliff, and more on top. @param {number} x @param {number} y */
  riseAt(x, y) {
    let rise = 0;
    while (rise <= CLIFF && !this.isOpen(x, y + rise)) rise++;
    return rise;
  }

  /** The waterline is at a half. @param {number} x @param {number} y */
  wetnessAt(x, y) {
    return this.#read(this.#wet, x, y);
  }

  /** Pixels from the brink, on top of the rock. @param {number} x @param {number} y */
  depthAt(x, y) {
    return this.#read(this.#depths, x, y, Infinity);
  }
}
