import { M } from "../../kit/materials.js";
import { dots, fill, move } from "../../kit/parts.js";

/** @import { Material } from "../../kit/materials.js" */
/** @typedef {Record<string, [Material, number]>} Legend */

/** @type {Legend} */
const INKS = { "#": [M.ink, 2], w: [M.white, 5], y: [M.gold, 4], r: [M.red, 3], p: [M.pink, 3], c: [M.cyan, 4] };

/**
 * Pixels in the usual inks of a face, and any `more`. White space parts the rows.
 * @param {number} x @param {number} y @param {string} rows @param {Legend} [more]
 */
export function marks(x, y, rows, more) {
  const used = Object.entries({ ...INKS, ...more }).filter(([letter]) => rows.includes(letter));
  return dots(x, y, rows.trim().split(/\s+/), Object.fromEntries(used));
}

/** The same parts with no outline. @param {import("../../kit/parts.js").Part[]} parts */
export const aglow = (parts) => parts.map((part) => ({ ...part, glow: true }));

const TWINKLES = ["... .o. ...", ".o. oWo .o.", "... .W. ...", ""];

/** A star that comes and goes. @param {number} x @param {number} y @param {Material} material @param {number} beat */
export const twinkle = (x, y, material, beat) =>
  aglow(marks(x - 1, y - 1, TWINKLES[beat % 4], { o: [material, 3], W: [material, 5] }));

const FLAMES = [
  "..r.. ..r.. .ror. .oyo. royor oywyo .oyo.",
  ".r... ..... .rr.. .oor. royo. oywyr .oyo.",
  "..... ...r. ..rr. .roo. royyr oywyo .oyo.",
  "...r. ..r.. ..or. .ryo. .oyor rywyo .oyo.",
];

/** A candle's worth of fire, standing on a point. @param {number} x @param {number} y @param {number} beat */
export const flame = (x, y, beat) => aglow(marks(x - 2, y - 7, FLAMES[beat], { o: [M.fire, 3], w: [M.gold, 5] }));

/**
 * A crystal rooted at a point, turned clockwise from upright, with its lit face toward the upper left.
 * @param {number[]} root @param {number} turn @param {number} length @param {number} girth @param {Material} material
 * @param {number[]} [tones] Of the dark face, and of the lit one.
 */
export function shard([x, y], turn, length, girth, material, [dark, lit] = [2, 4]) {
  const [half, shoulder] = [girth / 2, -length * 0.55];
  const side = Math.cos(((turn + 45) * Math.PI) / 180) > 0 ? -half : half;
  const face = `M${side * 0.6} 0L${side} ${shoulder}L0 ${-length}`;
  return move(
    { x, y, turn },
    fill(`${face}L${-side} ${shoulder}L${-side * 0.6} 0z`, material, { tone: dark, edge: true }),
    fill(`${face}V0z`, material, { tone: lit }),
  );
}
