import { move } from "../kit/parts.js";
import { effect, glow, halo, LINGER, many, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { cross, ring, shape, stroke, twinkle } from "./parts/shapes.js";
import { fade, ramp } from "./parts/timing.js";

const SPOT = { x: 32.5, y: 30.5 };
const LOCKS = 5;

export default effect((frame) => {
  const loose = fade(frame, 0, LOCKS) ** 1.5;
  const [radius, ping] = [11 + 8 * loose, 15 + (frame - LOCKS) * 3];
  const sights = many(4, (_share, _random, quarter) =>
    move(
      { ...SPOT, turn: quarter * 90 - loose * 30 },
      shape(`M${radius - 5} 0l11 -3v6z`),
      stroke(`M${radius + 3} ${radius - 2}v5h-5`, 1.4),
    ),
  );
  return [
    veil(
      Math.min(ramp(frame, -2, 1), LINGER[frame]),
      frame >= LOCKS && glow(L.blood, ring(SPOT.x, SPOT.y, ping, ping), { from: 3, rim: false }),
      glow(frame < LOCKS ? L.gold : L.blood, [ring(SPOT.x, SPOT.y, radius, radius, 1.6), sights]),
      glow(L.blood, cross(SPOT.x, SPOT.y, 1)),
    ),
    glow(L.gold, twinkle(SPOT.x, SPOT.y, 9 * bloom(frame - LOCKS + 1, 4)), { from: 4 }),
    halo(L.blood[2], SPOT.x, SPOT.y, 20, SURGE[Math.max(0, frame - 2)] * LINGER[frame]),
  ];
});
