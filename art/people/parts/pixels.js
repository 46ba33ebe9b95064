import { dots, fill } from "../../kit/parts.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Finish, Part } from "../../kit/parts.js" */

/** The marks for the six tones, darkest first, of each of up to four materials. */
const MARKS = ["012345", "abcdef", "ABCDEF", "uvwxyz"];

/** Rows are parted by white space, and a full stop is clear. @param {string} grid */
export const rowsOf = (grid) => grid.trim().split(/\s+/);

/** A grid of pixels in the tones of `materials`. @param {number} x @param {number} y @param {string} grid @param {Material[]} materials */
export function pixels(x, y, grid, ...materials) {
  /** @type {Record<string, [Material, number]>} */
  const legend = {};
  materials.forEach((material, order) =>
    [...MARKS[order]].forEach((mark, tone) => {
      if (grid.includes(mark)) legend[mark] = [material, tone];
    }),
  );
  return dots(x, y, rowsOf(grid), legend);
}

/** Flat pixels cast no shadow, so this lays their silhouette under them to cast one. @param {Part[]} parts @param {Finish} [finish] */
export const raised = (parts, finish) => [
  fill(parts.map(({ path }) => path).join(""), parts[0].material, finish),
  ...parts,
];

/** The same, parted from what is behind by a dark line. @param {Part[]} parts */
export const edged = (parts) => raised(parts, { edge: true });

/** A small `oval` comes out square, so this goes round in short straight steps. @param {number} x @param {number} y @param {number} across */
export function disc(x, y, across, down = across) {
  const angles = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);
  return `M${angles.map((angle) => `${x + across * Math.cos(angle)} ${y + down * Math.sin(angle)}`).join("L")}z`;
}

/** Pixels of light, which get no outline. @param {number} x @param {number} y @param {string} grid @param {Material} colour */
export const light = (x, y, grid, colour) => pixels(x, y, grid, colour).map((part) => ({ ...part, glow: true }));
