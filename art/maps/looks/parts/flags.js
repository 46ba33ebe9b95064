// Flagstones that keep to the squares of the map, so that players can count their way across them.
import { TILE } from "../../land.js";
import { chance, noise, pick } from "../../patterns.js";
import { squareOf, within } from "./grid.js";

/**
 * How a square is divided: the height of its upper course, and the width of the first flag in each course.
 * @typedef {[number, number, number]} Layout
 */

/** Where a pixel is in a square that is cut in two. `toEdge` is -1 in the joint. @param {number} at @param {number} cut */
function pieceAt(at, cut) {
  const into = at < cut ? at : at - cut;
  return { into, toEdge: Math.min(into, (at < cut ? cut : TILE) - 2 - at) };
}

/**
 * The flag that a pixel is in: its own number from 0 to 1, whether the pixel is in a joint or a crack, and whether it is on a lit edge.
 * @param {number} x @param {number} y @param {Layout[]} layouts
 */
export function flagAt(x, y, layouts) {
  const layout = pick(layouts, chance(squareOf(x), squareOf(y), 41));
  const { into: down, toEdge: toEnd } = pieceAt(within(y), layout[0]);
  const { into: across, toEdge: toSide } = pieceAt(within(x), layout[within(y) < layout[0] ? 1 : 2]);
  const own = chance(x - across, y - down, 42);
  const isChipped = toSide + toEnd < 3 && toSide + toEnd < chance(x >> 2, y >> 2, 43) ** 4 * 2.4;
  const isCracked =
    (own * 97) % 1 < 0.09 && down < 12 && across === Math.floor(2 + down * 0.6 + noise(x - across, y, 2, 44) * 4);
  return { own, isJoint: toSide < 0 || toEnd < 0, isCrack: isChipped || isCracked, isLit: !across || !down };
}
