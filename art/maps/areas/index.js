// What is laid over some squares of the bare map while a story value holds.
import { contains, coverOf, grown } from "../grid.js";
import { Patch } from "../patch.js";
import { bridge, LONGEST_SPAN } from "./bridge.js";
import { colour } from "./colour.js";
import { flood } from "./flood.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { MapSketch } from "../draw.js" */
/** @import { Box, Square } from "../grid.js" */

const KINDS = { flood, bridge, colour };

/** @typedef {{ kind: keyof typeof KINDS, squares: Square[] }} MapArea */

/**
 * Clear outside the area, but for the wall faces that `colour` greys in the row above it. Patches join with no seam.
 * @param {MapSketch} sketch @param {MapArea} area @param {Box} box @returns {Picture}
 */
export function drawAreaPatch(sketch, { kind, squares }, box) {
  if (!Object.hasOwn(KINDS, kind)) throw new Error(`"${kind}" is not one of ${Object.keys(KINDS).join(", ")}.`);
  const near = grown(box, 1);
  if (!squares.some((square) => contains(near, square))) return new Patch(box).toPicture();
  return KINDS[kind](sketch, coverOf(squares, grown(box, LONGEST_SPAN)), box).toPicture();
}
