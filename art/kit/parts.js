// A figure is a list of parts, back to front, in pixels from its top left corner.

/** @import { Material } from "./materials.js" */

/**
 * @typedef {object} Finish
 * @property {number} [tone] One flat tone from 0 (outline) to 5 (glint), instead of shading. It casts no shadow.
 * @property {boolean} [shine] It catches a glint.
 * @property {boolean} [fur]
 * @property {boolean} [scales]
 * @property {boolean} [edge] A dark line parts it from what is behind.
 * @property {boolean} [merge] It casts no shadow on what is behind.
 * @property {boolean} [clip] It shows only over what is already drawn.
 * @property {boolean} [glow] It gives light, and so is brightest in the middle and gets no outline.
 * @property {boolean} [cut] It rubs out what is behind.
 */

/** @typedef {[number, number, number, number, number, number]} Matrix */
/** @typedef {Finish & { path: string, material: Material, stroke?: number, matrix?: Matrix }} Part */
/** @typedef {Part | false | undefined | PartList} Parts */
/** @typedef {Parts[]} PartList */

/** An SVG path, filled. @param {string} path @param {Material} material @param {Finish} [finish] @returns {Part} */
export const fill = (path, material, finish) => ({ path, material, ...finish });

/** An SVG path, stroked with round ends. @param {string} path @param {Material} material @param {number} stroke @param {Finish} [finish] @returns {Part} */
export const line = (path, material, stroke, finish) => ({ path, material, stroke, ...finish });

/** @param {number} x @param {number} y @param {number} across */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** @param {number} x @param {number} y @param {number} width @param {number} height */
export const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/**
 * Pixels placed one by one, for faces and other small things. Each letter of `legend` is a material and a tone.
 * @param {number} x @param {number} y @param {string[]} rows @param {Record<string, [Material, number]>} legend
 */
export const dots = (x, y, rows, legend) =>
  Object.entries(legend).map(([letter, [material, tone]]) => {
    const boxes = rows.flatMap((row, down) =>
      [...row].map((mark, across) => (mark === letter ? box(x + across, y + down, 1, 1) : "")),
    );
    return fill(boxes.join(""), material, { tone });
  });

/** @param {Parts} parts @returns {Part[]} */
export const flatten = (parts) => (Array.isArray(parts) ? parts.flatMap(flatten) : parts ? [parts] : []);

/**
 * Stretches parts and turns them clockwise by degrees, both about a point, and then shifts them.
 * @param {{ x?: number, y?: number, turn?: number, wide?: number, tall?: number, about?: number[] }} how
 * @param {Parts[]} parts
 * @returns {Part[]}
 */
export function move({ x = 0, y = 0, turn = 0, wide = 1, tall = 1, about: [pivotX, pivotY] = [0, 0] }, ...parts) {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  /** @param {number} across @param {number} down */
  const bend = (across, down) => [cos * wide * across - sin * tall * down, sin * wide * across + cos * tall * down];
  return flatten(parts).map((part) => {
    const [a, b, c, d, left, top] = part.matrix ?? [1, 0, 0, 1, 0, 0];
    const [across, down] = bend(left - pivotX, top - pivotY);
    const matrix = [...bend(a, b), ...bend(c, d), across + pivotX + x, down + pivotY + y];
    return { ...part, matrix: /** @type {Matrix} */ (matrix) };
  });
}
