import { ribbon, TAPER } from "./shapes.js";

/** @import { Curve } from "./shapes.js" */

/** By frame: how far along its curve a stroke's tail and head are, and its share of its full width. */
const SWING = [
  [0, 0.34, 0.4],
  [0, 0.66, 0.7],
  [0, 0.92, 0.92],
  [0.02, 1, 1],
  [0.12, 1, 0.76],
  [0.28, 1, 0.52],
  [0.48, 1, 0.36],
  [0.7, 1, 0.26],
];

/** The trail of an edge along a curve. @param {Curve} curve @param {number} width @param {number} frame */
export function cut(curve, width, frame) {
  if (!SWING[frame]) return false;
  const [from, to, share] = SWING[frame];
  return ribbon(curve, width * share, { from, to, taper: frame < 3 ? TAPER.comet : TAPER.leaf });
}
