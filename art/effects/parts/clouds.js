import { oval } from "../../kit/parts.js";
import { flat, glow } from "./layers.js";
import { shape } from "./shapes.js";

/** @import { Light } from "./lights.js" */

/** Billows lit from the upper left, each a place and a radius. @param {Light} light @param {number[][]} puffs */
export function billows(light, puffs, tone = 1) {
  const seen = puffs.filter(([, , radius]) => radius > 0.9);
  /** @param {number} inset */
  const discs = (inset) =>
    seen.map(([x, y, radius]) => shape(oval(x - radius * inset * 0.5, y - radius * inset * 0.7, radius * (1 - inset))));
  return [
    glow(light, discs(0), { from: tone, to: tone }),
    flat(light, tone + 1, discs(0.24)),
    flat(light, tone + 2, discs(0.62)),
  ];
}
