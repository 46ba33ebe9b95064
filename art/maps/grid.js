// The squares of a text map.

/** A rectangle, in squares. @typedef {{ left: number, top: number, columns: number, rows: number }} Box */
/** A column and a row. @typedef {{ x: number, y: number }} Square */

/** Pixels along the side of a square. */
export const TILE = 20;

/** @param {string} mark */
export const isRock = (mark) => mark === "#" || mark === " ";

/** @param {Box} box @param {number} margin @returns {Box} */
export const grown = ({ left, top, columns, rows }, margin) => ({
  left: left - margin,
  top: top - margin,
  columns: columns + 2 * margin,
  rows: rows + 2 * margin,
});

/** @param {Box} box @param {Square} square */
export const contains = ({ left, top, columns, rows }, { x, y }) =>
  x >= left && x < left + columns && y >= top && y < top + rows;

/** In reading order. @param {Box} box @returns {Square[]} */
export const squaresIn = ({ left, top, columns, rows }) =>
  Array.from({ length: columns * rows }, (_, index) => ({
    x: left + (index % columns),
    y: top + Math.floor(index / columns),
  }));

/** The whole of a map. @param {string[]} lines @returns {Box} */
export const boxOf = (lines) => ({
  left: 0,
  top: 0,
  columns: Math.max(0, ...lines.map((line) => line.length)),
  rows: lines.length,
});

/** A number to know a square by. @param {number} column @param {number} row */
export const keyOf = (column, row) => row * 0x8000 + column;

/** Tells whether a pixel is on one of `squares`. Only those in `box` count. @param {Square[]} squares @param {Box} box */
export function coverOf(squares, box) {
  const keys = new Set(squares.filter((square) => contains(box, square)).map(({ x, y }) => keyOf(x, y)));
  return (/** @type {number} */ x, /** @type {number} */ y) =>
    keys.has(keyOf(Math.floor(x / TILE), Math.floor(y / TILE)));
}

/** @typedef {ReturnType<typeof coverOf>} Cover */
