import { box } from "../kit/parts.js";
import { effect, flat, glow, halo, many, MIDDLE, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, motes } from "./parts/particles.js";
import { polar, shape } from "./parts/shapes.js";

/** Flakes peel off the whole figure, from the head down. @param {number} frame @param {number} seed */
const flakes = (frame, seed) =>
  many(
    20,
    (share, random) => {
      const [x, y] = polar(MIDDLE, 38, 20 * Math.sqrt(share), random());
      const age = frame + 1.2 - (y - 20) / 14 - random();
      const size = Math.round((1 + random() * 2.4) * bloom(age ** 0.7, 4.4));
      const [left, top] = [
        x + (x - MIDDLE) * age * 0.07 + Math.sin(age + share * 20) * 1.5,
        y - age * 1.6 - age * age * 0.26,
      ];
      return size > 0 && top > 1 && shape(box(Math.round(left), Math.round(top), size, size));
    },
    seed,
  );

export default effect((frame) => [
  glow(L.hex, flakes(frame, 3), { from: 3 }),
  flat(L.mind, 3, flakes(frame, 8)),
  motes(L.steel, frame, { count: 5, size: 3.4, wide: 40, rise: 4 }),
  halo(L.hex[2], MIDDLE, 38 - frame * 2, 24, SURGE[frame]),
]);
