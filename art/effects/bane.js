import { arrows } from "./parts/auras.js";
import { effect, halo, MIDDLE, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { motes } from "./parts/particles.js";

export default effect((frame) => [
  arrows(L.hex, frame, 1),
  motes(L.hex, frame, { count: 6, rise: -3, y: 10, size: 1 }),
  halo(L.hex[0], MIDDLE, 28, 32, SURGE[frame]),
]);
