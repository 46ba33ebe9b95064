import { groundRing, shaft, streamer } from "./parts/auras.js";
import { effect, glow, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, motes } from "./parts/particles.js";
import { cross } from "./parts/shapes.js";

/** Each is a place, a delay in frames, and a size. */
const CROSSES = [
  [16, 42, -0.5, 3],
  [47, 38, 0.4, 3],
  [31, 32, 0, 5],
  [22, 26, 3, 2],
  [42, 46, 3.4, 2],
];

export default effect((frame) => [
  groundRing(L.life, frame, 21),
  streamer(L.life, frame),
  CROSSES.map(([x, y, delay, size]) => {
    const swell = bloom(frame + 0.6 - delay, 7);
    return (
      swell > 0.2 &&
      glow(L.life, cross(x, y - (frame - delay) * 2.6, size * swell, Math.max(1, Math.round(size * swell))), {
        from: size > 3 ? 2 : 3,
      })
    );
  }),
  motes(L.life, frame, { count: 7, size: 1.4 }),
  shaft(L.life[2], SURGE[frame] * 0.62),
]);
