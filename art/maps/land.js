import { boxOf, grown, isRock, squaresIn, TILE } from "./grid.js";
import { noise } from "./patterns.js";
import { Survey } from "./survey.js";

/** @import { Box } from "./grid.js" */

/**
 * How walls are cut from the grid. It is asked only about squares that have both rock and floor among the nine around them.
 * @typedef {object} Cut
 * @property {(land: Land, x: number, y: number) => boolean} isHollow It may read only marks.
 * @property {boolean} [square] Depths keep their corners.
 */
/** A square, by its top left pixel. @typedef {{ x: number, y: number, mark: string }} Cell */

export { isRock, TILE };
/** How tall a cliff looks. */
export const CLIFF = 14;
/** Sight stops at the cell's edge, so the foot of a cliff stands this far inside it, where players can see it. */
const FOOT = 2;
/** Depth is measured for this many squares, and all rock beyond them is `FAR` pixels deep. */
const [SOUNDED, FAR] = [2, 999];
/** How many squares away a cell can be, and still draw on a patch. */
const NEARBY = 2;

/** @param {string} mark */
const isWater = (mark) => mark === "~";

/** The lie of the land, pixel by pixel. It answers for any place, and is quick in and around one patch. */
export class Land {
  #lines;
  #cut;
  #rises;
  #wet;
  #depths;

  /** @param {string[]} lines @param {Cut} cut @param {Box} box The patch. */
  constructor(lines, cut, box) {
    this.#lines = lines;
    this.#cut = cut;
    this.box = box;
    this.height = lines.length * TILE;
    this.#rises = new Survey(grown(box, 1 + SOUNDED), (part) => this.#measureRises(part));
    this.#wet = new Survey(grown(box, 1), (part) => this.#measureWetness(part));
    this.#depths = new Survey(grown(box, 1), (part) => this.#measureDepths(part));
  }

  /** Of the whole map, as `height` is. It reads every line, so don't ask for each pixel. */
  get width() {
    return boxOf(this.#lines).columns * TILE;
  }

  /** The cells in and near the patch, in reading order. */
  get cells() {
    return this.#cellsIn(grown(this.box, NEARBY));
  }

  /** @param {Box} box @returns {Cell[]} */
  #cellsIn(box) {
    return squaresIn(box).map(({ x, y }) => ({ x: x * TILE, y: y * TILE, mark: this.markAt(x * TILE, y * TILE) }));
  }

  /** How many of the nine squares around a pixel have a wanted mark. @param {number} x @param {number} y @param {(mark: string) => boolean} wanted */
  #countAround(x, y, wanted) {
    let count = 0;
    for (let down = -TILE; down <= TILE; down += TILE)
      for (let across = -TILE; across <= TILE; across += TILE) if (wanted(this.markAt(x + across, y + down))) count++;
    return count;
  }

  /** The share of a square around a pixel that has a wanted mark. @param {number} x @param {number} y @param {number} reach At most half a tile. @param {(mark: string) => boolean} wanted */
  share(x, y, reach, wanted) {
    const left = x + 0.5 - reach;
    const top = y + 0.5 - reach;
    const across = Math.min(1, ((Math.floor(left / TILE) + 1) * TILE - left) / (2 * reach));
    const down = Math.min(1, ((Math.floor(top / TILE) + 1) * TILE - top) / (2 * reach));
    const upper = this.#shareAlong(left, top, across, wanted);
    return down === 1 ? upper : down * upper + (1 - down) * this.#shareAlong(left, top + TILE, across, wanted);
  }

  /** @param {number} x @param {number} y @param {number} near The part that is in the first square. @param {(mark: string) => boolean} wanted */
  #shareAlong(x, y, near, wanted) {
    return (wanted(this.markAt(x, y)) ? near : 0) + (near < 1 && wanted(this.markAt(x + TILE, y)) ? 1 - near : 0);
  }

  /** Climbs each column of pixels, from a square below the box. @param {Box} box */
  #measureRises(box) {
    const [width, height] = [box.columns * TILE, box.rows * TILE];
    const rises = new Float32Array(width * (height + TILE)).fill(CLIFF + 1);
    for (const { x: left, y: top } of this.#cellsIn({ ...box, rows: box.rows + 1 }).reverse()) {
      const rocks = this.#countAround(left, top, isRock);
      const isHollow = rocks ? this.#cut.isHollow : () => true;
      for (let y = top + TILE - 1; y >= top && rocks < 9; y--)
        for (let x = left; x < left + TILE; x++) {
          const index = (y - box.top * TILE) * width + x - box.left * TILE;
          if (isHollow(this, x, y) && isHollow(this, x, y - FOOT)) rises[index] = 0;
          else if (index + width < rises.length) rises[index] = Math.min(CLIFF, rises[index + width]) + 1;
        }
    }
    return rises;
  }

  /** @param {Box} box */
  #measureWetness(box) {
    const width = box.columns * TILE;
    const wet = new Float32Array(width * box.rows * TILE);
    for (const { x: left, y: top } of this.#cellsIn(box).filter(({ x, y }) => this.#countAround(x, y, isWater)))
      for (let y = top; y < top + TILE; y++)
        for (let x = left; x < left + TILE; x++)
          wet[(y - box.top * TILE) * width + x - box.left * TILE] = this.wetnessOf(x, y);
    return wet;
  }

  /** Works out what `wetnessAt` remembers. Rock is not counted, so that water runs right up to it. @protected @param {number} x @param {number} y */
  wetnessOf(x, y) {
    const water = this.share(x, y, 9, isWater);
    return (
      water && water / (1 - this.share(x, y, 9, isRock)) + 0.36 * (noise(x, y, 11, 4) - 0.65) * Math.min(1, water * 4)
    );
  }

  /** Two sweeps of a larger box find how far each pixel is from the brink. @param {Box} box */
  #measureDepths(box) {
    const depths = new Float32Array(box.columns * box.rows * TILE * TILE).fill(FAR);
    // A cliff stands above its floor, so floor counts from one more square below.
    const around = grown({ ...box, rows: box.rows + 1 }, SOUNDED + 1);
    if (this.#cellsIn(around).every(({ mark }) => isRock(mark))) return depths;
    const { left, top, columns, rows } = grown(box, SOUNDED);
    // A border of one pixel saves checking for the edges.
    const row = columns * TILE + 2;
    const swept = new Float32Array(row * (rows * TILE + 2)).fill(FAR);
    for (let y = 0; y < rows * TILE; y++)
      for (let x = 0; x < columns * TILE; x++)
        if (this.riseAt(left * TILE + x, top * TILE + y) <= CLIFF) swept[(y + 1) * row + x + 1] = 0;
    for (const way of [1, -1]) sweep(swept, row, way, this.#cut.square ? 1 : Math.SQRT2);
    const margin = SOUNDED * TILE;
    for (let y = 0, index = 0; y < box.rows * TILE; y++)
      for (let x = 0; x < box.columns * TILE; x++, index++) {
        const depth = swept[(y + margin + 1) * row + x + margin + 1];
        if (depth <= margin) depths[index] = depth;
      }
    return depths;
  }

  /** Beyond the map is rock. @param {number} x @param {number} y */
  markAt(x, y) {
    if (x < 0 || y < 0 || y >= this.height) return "#";
    const line = this.#lines[Math.floor(y / TILE)];
    const column = Math.floor(x / TILE);
    // Nothing that draws ever learns of a secret door, so none can have a tell.
    return column >= line.length || line[column] === "%" ? "#" : line[column];
  }

  /** @param {number} x @param {number} y */
  isOpen(x, y) {
    return this.#rises.at(x, y) === 0;
  }

  /** 0 on the floor, from 1 to `CLIFF` up a cliff, and more on top. @param {number} x @param {number} y */
  riseAt(x, y) {
    return this.#rises.at(x, y) | 0;
  }

  /** The waterline is at a half. @param {number} x @param {number} y */
  wetnessAt(x, y) {
    return this.#wet.at(x, y);
  }

  /** Pixels from the brink, on top of the rock. Past 40 it is 999. @param {number} x @param {number} y */
  depthAt(x, y) {
    return this.#depths.at(x, y);
  }
}

/** Carries distances on from the pixels already passed. @param {Float32Array} depths @param {number} row @param {number} way 1 or -1. @param {number} diagonal The length of a slanting step. */
function sweep(depths, row, way, diagonal) {
  for (let line = row; line < depths.length - row; line += row)
    for (let step = line + 1; step < line + row - 1; step++) {
      const at = way > 0 ? step : depths.length - 1 - step;
      if (!depths[at]) continue;
      const before = at - way * row;
      const straight = Math.min(depths[at - way], depths[before]) + 1;
      depths[at] = Math.min(depths[at], straight, Math.min(depths[before - 1], depths[before + 1]) + diagonal);
    }
}
