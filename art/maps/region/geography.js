// Where things are in Crater Country, in pixels.
import { noise } from "../patterns.js";

export const [WIDTH, HEIGHT] = [400, 250];

/** The interface pins places by percent. @param {number} across @param {number} down */
const at = (across, down) => ({ x: Math.round((across * WIDTH) / 100), y: Math.round((down * HEIGHT) / 100) });

export const PLACES = {
  emberwick: at(18, 62),
  hollowStar: at(12, 30),
  stiltmarket: at(42, 80),
  belfry: at(68, 86),
  prismWood: at(42, 36),
  highglass: at(68, 52),
  mirrorDeep: at(88, 62),
  cathedral: at(80, 16),
};

/** Below 1 inside a ragged oval. @param {number} x @param {number} y @param {number[]} oval Its middle and half sizes. */
const within = (x, y, [middleX, middleY, wide, tall]) =>
  Math.hypot((x - middleX) / wide, (y - middleY) / tall) +
  (noise(x, y, 15, 3) - 0.5) * 0.3 +
  (noise(x, y, 5, 4) - 0.5) * 0.1;

/** @param {number[][]} ovals @returns {(x: number, y: number) => number} Below 1 inside any of them. */
const area =
  (...ovals) =>
  (x, y) =>
    Math.min(...ovals.map((oval) => within(x, y, oval)));

export const AREAS = {
  ash: area([334, 30, 88, 58], [396, 76, 44, 26]),
  desert: area([362, 150, 84, 56]),
  fen: area([170, 203, 56, 30], [228, 212, 36, 16]),
  fields: area([70, 158, 36, 24]),
  prismWood: area([168, 88, 54, 38]),
  woods: area([96, 200, 20, 12], [208, 150, 20, 11], [104, 52, 22, 12], [268, 178, 15, 9], [44, 120, 13, 8]),
  hills: area([56, 78, 38, 32], [268, 132, 28, 24], [236, 72, 16, 14]),
  peaks: area([170, 16, 92, 22], [330, 26, 84, 52], [392, 88, 30, 16]),
};

/** How far inland a place is, roughly in pixels. The sea lies west and south. @param {number} x @param {number} y */
export function inlandAt(x, y) {
  /** @param {number} along @param {number} middle @param {number} size */
  const bay = (along, middle, size) => Math.exp(-(((along - middle) / size) ** 2));
  const west = x - 12 - 16 * bay(y, 128, 16) - 44 * bay(y, 0, 30);
  const south = 236 - y - 18 * bay(x, 122, 16) - 24 * bay(x, 352, 40) - 20 * bay(x, 40, 40);
  const rounded = -14 * Math.log(Math.exp(-west / 14) + Math.exp(-south / 14));
  return rounded + (noise(x, y, 17, 1) - 0.5) * 13 + (noise(x, y, 6, 2) - 0.5) * 5;
}

/** Each runs from its spring to the sea, as pairs of x and y. */
export const RIVERS = [
  [140, 14, 132, 30, 128, 52, 108, 80, 104, 108, 118, 136, 116, 164, 126, 190, 122, 226],
  [226, 18, 236, 42, 248, 66, 240, 98, 232, 126, 238, 156, 220, 180, 204, 204, 208, 244],
];
