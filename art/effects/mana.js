import { move } from "../kit/parts.js";
import { groundRing, shaft } from "./parts/auras.js";
import { effect, flat, glow, many, MIDDLE, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { motes } from "./parts/particles.js";
import { polar, ribbon, shape, TAPER, twinkle } from "./parts/shapes.js";

const GEM = "M0 -6L4 0L0 6L-4 0z";

/** They circle up from the ground, and close in over the head. @param {number} frame */
const gems = (frame) =>
  many(5, (share) => {
    /** @param {number} time */
    const orbit = (time) => polar(MIDDLE, 48 - time * 4.2, 24 * Math.cos((time - 2) * 0.23), share + time * 0.07, 0.36);
    const [[x, y], size] = [orbit(frame), 0.4 + 0.7 * SURGE[frame]];
    return [
      flat(L.mana, 2, ribbon(orbit, 2.6, { from: frame - 1.8, to: frame, taper: TAPER.comet })),
      glow(L.mana, move({ x: Math.round(x) + 0.5, y: Math.round(y) + 0.5, wide: size, tall: size }, shape(GEM))),
    ];
  });

export default effect((frame) => [
  groundRing(L.mana, frame, 21),
  frame < 8 ? gems(frame) : glow(L.mana, twinkle(MIDDLE, 14, frame === 8 ? 7 : 3), { from: 3 }),
  motes(L.mana, frame, { count: 6, size: 1.4, seed: 5 }),
  shaft(L.mana[2], SURGE[frame] * 0.62),
]);
