// Fire, lightning and starlight, none of which takes an outline.
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import { points } from "./beast-shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** @param {string} path @param {Material} material */
export const lit = (path, material, tone = 3) => fill(path, material, { tone, glow: true });

/** One for each beat, ten pixels square and standing on the origin. */
const TONGUES = [
  "M0 0C-6 0-6-4-3.5-7L-2.5-5C-3-7-1-9 1-10C0-7 5-6 5-3C5-1 3 0 0 0",
  "M0 0C-6 0-6-3-3-5.5C-1-7-2-8-2-10C1-8.5 2-7 2-5.5L4-7.5C6-4 6 0 0 0",
  "M0 0C-6 0-5-4-5-6L-2.5-4.5C-2-7 2-7 2.5-9.5C4-7 3-6 4.5-4C5.5-2 4 0 0 0",
  "M0 0C-5 0-6-2-4-5C-3-7 0-7-.5-10C3-8 1.5-6 2.5-4.5L4.5-6C5-3 5 0 0 0",
];

/** @param {number} x @param {number} y Its foot. @param {number} width @param {number} height @param {number} beat */
export const flame = (x, y, width, height, beat) =>
  [lit(TONGUES[beat % 4], M.fire), lit(TONGUES[(beat + 1) % 4], M.gold), lit(TONGUES[beat % 4], M.gold, 5)].map(
    (layer, depth) =>
      move({ x, y, wide: (width * (1 - depth * 0.3)) / 10, tall: (height * (1 - depth * 0.3)) / 10 }, layer),
  );

/** Stars that twinkle in turn, written "x y, ...". @param {string} list @param {Material} material @param {number} beat */
export const twinkles = (list, material, beat) =>
  points(list).map(([x, y], order) => {
    const arm = [2, 1, 0, 1][(beat + order) % 4];
    return [
      lit(box(x - arm, y, arm * 2 + 1, 1) + box(x, y - arm, 1, arm * 2 + 1), material),
      lit(box(x, y, 1, 1), material, 5),
    ];
  });

/** @param {string} path @param {Material} material */
export const bolt = (path, material) => [
  line(path, material, 2.4, { tone: 3, glow: true }),
  line(path, material, 1, { tone: 5, glow: true }),
];

/** A puff of steam that swells as it rises, and is gone. @param {number} x @param {number} y @param {number} beat */
export function steam(x, y, beat) {
  const [top, radius] = [y - (beat % 4) * 2, [1.2, 1.8, 2.3, 1.2][beat % 4]];
  const puff =
    oval(x - radius / 2, top, radius * 0.8) +
    oval(x + radius / 2, top + 0.5, radius * 0.7) +
    oval(x, top - radius / 2, radius * 0.7);
  return [move({ y: 1 }, lit(puff, M.steel)), lit(puff, M.white, 4)];
}

/** A ring of rays, long and short by turns. @param {number} x @param {number} y @param {number} inner @param {number} outer @param {number} beat */
export const rays = (x, y, inner, outer, beat) =>
  Array.from({ length: 16 }, (_, ray) => {
    const reach = (ray + beat) % 2 ? outer : (inner + outer) / 2;
    return move({ x, y, turn: ray * 22.5 }, lit(`M-1.8 ${-inner}L0 ${-reach}L1.8 ${-inner}Z`, M.fire, 3 + (ray % 2)));
  });
