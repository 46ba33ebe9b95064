import { M } from "../../kit/materials.js";
import { dots } from "../../kit/parts.js";

/** @import { Material } from "../../kit/materials.js" */

/** An eye, pixel by pixel: # is ink, w is white, and o, i and I are the iris from dark to light. @param {number} x @param {number} y @param {Material} iris @param {string} rows Parted by spaces. */
export const eye = (x, y, iris, rows) =>
  dots(x, y, rows.split(" "), { "#": [M.ink, 2], w: [M.white, 5], o: [iris, 2], i: [iris, 3], I: [iris, 4] });

/** @type {Material} */
export const GULLET = [338, 60, 26];
