import { arrows, groundRing, shaft } from "./parts/auras.js";
import { effect, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";

export default effect((frame) => [
  groundRing(L.gold, frame),
  arrows(L.gold, frame, -1),
  shaft(L.gold[2], SURGE[frame] * 0.5),
]);
