import { shaft } from "./parts/auras.js";
import { effect, FEET, glow, LINGER, MIDDLE, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { polar, ray, ribbon, ring, TAPER, twinkle } from "./parts/shapes.js";
import { ramp, settle } from "./parts/timing.js";

const SQUASH = 0.3;

/** Glints drop one after another, and stand where they land. @param {number} frame */
const stakes = (frame) =>
  [0.56, 0.39, 0.25, 0.11, 0.94].map((angle, index) => {
    const [x, y] = polar(MIDDLE, FEET, 24, angle, SQUASH).map((at) => Math.floor(at) + 0.5);
    const age = frame + 1 - index * 0.6;
    const foot = y - 26 * (1 - ramp(age, 0, 3));
    return age > 0 && [ray(x, foot, -0.25, 0, 15, 3, TAPER.horn), twinkle(x, foot, 2 + 4 * bloom(age - 2, 4))];
  });

export default effect((frame) => {
  const drawn = settle(frame, -1, 5);
  /** @param {number} along */
  const brush = (along) => polar(MIDDLE, 30, 22, 0.3 + along * 0.92);
  return [
    veil(
      LINGER[frame],
      glow(L.steel, ribbon(brush, 3.4, { to: drawn, taper: TAPER.comet })),
      glow(L.ward, ring(MIDDLE, FEET, 24, 24 * SQUASH, 1.4), { from: 3 }),
      glow(L.gold, stakes(frame), { from: 3 }),
    ),
    shaft(L.ward[2], SURGE[frame] * 0.4, { radius: 24 }),
  ];
});
