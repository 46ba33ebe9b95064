import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { lit, twinkles } from "./parts/beast-lights.js";
import { limb, points } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { CRUST, HALO, PALE, SHELL } = {
  CRUST: [256, 18, 42],
  HALO: [232, 88, 62],
  PALE: [186, 90, 64],
  SHELL: [40, 48, 84],
};
const [X, Y] = [67, 58];

/** It points left from the origin, and its pinions are the tails of comets. @param {number} beat */
function wing(beat) {
  /** @param {number} size */
  const pinions = (size) =>
    limb(
      `0 0 ${6 * size}, -12 -7 ${6 * size}, -26 -11 ${4.4 * size}, ${-30 - size * 14} ${-13 - size * 6} 0`,
      ...points("-24 -9 20 0.5, -18 -6 22 5, -11 -3 21 9, -4 0 16 11").map(([x, y, long, droop], order) => {
        const [reach, ripple] = [0.35 + size * 0.65, SWAY[(beat + order) % 4]];
        const middle = `${x - long * reach * 0.5} ${y + droop * reach * 0.7} ${3 * size}`;
        return `${x} ${y} ${4 * size}, ${middle}, ${x - long * reach} ${y + droop * reach + ripple} 0`;
      }),
    );
  return [lit(pinions(1.12), HALO, 2), lit(pinions(0.95), HALO), lit(pinions(0.64), PALE), lit(pinions(0.3), PALE, 5)];
}

/** @param {number} beat */
const wings = (beat) =>
  [1, -1].map((wide) =>
    move(
      { wide, about: [X, 0] },
      points("52 72 -56 0.92, 46 58 -12 0.9, 52 42 22 1").map(([x, y, turn, size], order) =>
        move({ x, y, turn: turn + SWAY[(beat + order) % 4] * 2.5, wide: size, tall: size }, wing(beat + order)),
      ),
    ),
  );

/** @param {number} heat */
function shell(heat) {
  const crust = fill(
    "M39 64C37 42 50 26 67 26C84 26 97 42 95 64L91 73L86 69L80 78L73 73L66 80L60 72L53 77L48 68L42 72Z",
    CRUST,
    {
      edge: true,
    },
  );
  const cracks =
    "M60 27L62 33L57 37L58 41M57 37L50 38M79 29L76 35L80 39M39 55L45 56L48 62L48 68M45 56L47 49M95 58L90 62L86 69M60 72L58 67";
  return [
    points("-38 11, 0 21, 38 11").map(([turn, long]) =>
      move(
        { x: X, y: Y, turn },
        flat(`M-7 -28L0 ${-32 - long}L7 -28Z`, CRUST, 2),
        flat(`M-7 -28L0 ${-32 - long}V-28Z`, CRUST, 4),
        crease(`M0 -28V${-26 - long}`, M.fire, 3),
      ),
    ),
    flat(oval(X, 68, 26, 23), M.red, 3),
    flat(oval(X, 69, 23, 20), M.fire, 3),
    flat(oval(X, 71, 18 + heat, 15 + heat / 2), M.gold, 4),
    flat(oval(X, 74, 11 + heat, 8 + heat), M.gold, 5),
    textured(crust, TEXTURE.pebbles),
    marking(crust, line(cracks, M.red, 2.6, { tone: 2 })),
    marking(crust, line(cracks, heat > 1 ? M.gold : M.fire, 1.1, { tone: 4 })),
    points("52 44 2.4, 69 32 2, 43 63 1.6").map(([x, y, radius]) => [
      flat(oval(x + 0.6, y + 0.8, radius), CRUST, 4),
      flat(oval(x, y, radius), CRUST, 1),
    ]),
    move(
      { y: heat / 2 },
      fill("M43 79L48 76L53 83L59 80L60 93Q49 90 43 79Z", CRUST, { edge: true }),
      fill("M91 78L86 76L81 84L75 82L75 93Q86 89 91 78Z", CRUST, { edge: true }),
      flat("M61 91L67 86L74 91L67 107Z", CRUST, 2),
      flat("M61 91L67 86V107Z", CRUST, 4),
    ),
  ];
}

/** The lid slopes down and away from the brow, which is what makes it grieve. @param {number} beat */
function greatEye(beat) {
  const lid = "M54 60C62 56 72 46 82 47Q88 49 90 56";
  const white = flat(`${lid}C86 68 64 70 54 60Z`, M.cream, 5);
  return [
    flat("M51 60C55 46 70 39 82 41Q92 45 92 57C88 71 62 73 51 60Z", CRUST, 1),
    fill("M53 59C57 47 70 41 81 43Q89 46 90 55L70 60Z", CRUST, { merge: true }),
    white,
    marking(white, line(lid, M.cream, 6, { tone: 2 })),
    marking(white, flat(oval(76, 56, 9.4), HALO, 1)),
    marking(white, flat(oval(76, 56, 8.2), HALO, 3)),
    marking(white, flat(oval(76, 59, 6.4, 5), PALE, 3)),
    marking(white, flat(oval(76.5, 55.5, 4.4, 5), M.ink, 2)),
    flat(oval(73, 54, 2) + oval(80.5, 60.5, 1.1), M.white, 5),
    crease(lid, M.ink, 2, 2),
    crease("M55 60L50 62M58 57.5L53 57", M.ink, 2, 1.2),
    line("M52 51Q68 47 77 37L82 37", CRUST, 2.6, { tone: 4 }),
    crease("M57 63Q70 70 86 63", PALE, 4, 1.6),
    move({ x: 62, y: 67 + beat * 2 }, fill("M0 -3C5 3 3 6 0 6C-3 6 -5 3 0 -3", PALE, { shine: true, edge: true })),
  ];
}

/** Each egg moves a quarter of the way to the next one's place in a beat, so the orbit has no seam. @param {number} beat @param {boolean} near */
const eggs = (beat, near) =>
  Array.from({ length: 7 }, (_, egg) => ((egg + beat / 4) / 7) * 2 * Math.PI + 0.3)
    .filter((angle) => Math.sin(angle) > 0 === near)
    .map((angle) => {
      const [across, size] = [Math.cos(angle) * 52, 0.95 + Math.sin(angle) * 0.15];
      return move(
        { x: Math.round(X + across), y: Math.round(78 + Math.sin(angle) * 24 - across * 0.12), wide: size, tall: size },
        fill("M-4.5 1C-4.5 -8 4.5 -8 4.5 1C4.5 7 -4.5 7 -4.5 1", SHELL, { shine: true, edge: true }),
        flat("M0 -3L1 -1L3 0L1 1L0 3L-1 1L-3 0L-1 -1Z", M.violet, 3),
      );
    });

export default creature(134, 116, (beat) => [
  wings(beat),
  eggs(beat, false),
  move({ y: SWAY[beat] }, shell(SWELL[beat]), greatEye(beat)),
  eggs(beat, true),
  twinkles("50 8, 86 6, 6 100, 126 98, 14 110, 118 110", M.gold, beat),
]);
