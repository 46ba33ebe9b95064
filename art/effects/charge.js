import { oval } from "../kit/parts.js";
import { groundRing } from "./parts/auras.js";
import { effect, glow, halo, LINGER, many, MIDDLE, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { motes } from "./parts/particles.js";
import { polar, ribbon, shape, twinkle } from "./parts/shapes.js";

/** Streaks that swirl in from all round. @param {number} frame */
const inflow = (frame) =>
  many(12, (share, random, index) => {
    const head = (frame + 1.2 - (index % 3) * 1.3 - random() * 0.6) / 4.6;
    /** @param {number} along */
    const swirl = (along) => polar(MIDDLE, MIDDLE, 29 * (1 - along), share + along * along * 0.22);
    return (
      head > 0.1 &&
      head < 1 && [
        ribbon(swirl, 1.8, { from: Math.max(0, head - 0.55), to: head, taper: (along) => 0.3 + along * 0.7 }),
        shape(oval(swirl(head)[0], swirl(head)[1], 1.6)),
      ]
    );
  });

const CORE = [1, 2.5, 4, 5.5, 6, 5, 3.5, 2, 0, 0];

export default effect((frame) => [
  groundRing(L.mana, frame, 22),
  glow(L.mana, inflow(frame), { from: 3 }),
  glow(
    L.mana,
    [
      shape(oval(MIDDLE + 0.5, MIDDLE + 0.5, CORE[frame])),
      twinkle(MIDDLE, MIDDLE, CORE[frame] * 2.2 + 2 * LINGER[frame]),
    ],
    { from: 3 },
  ),
  motes(L.mana, frame - 2, { count: 6, size: 1.5 }),
  halo(L.mana[2], MIDDLE, MIDDLE, 24, SURGE[frame]),
]);
