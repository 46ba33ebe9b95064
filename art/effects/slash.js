import { cut } from "./parts/cuts.js";
import { effect, flat, glow } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { sparks } from "./parts/particles.js";
import { bow } from "./parts/shapes.js";

const SWEEP = bow([54, 2], [52, 50], [2, 54]);
const ECHOES = [bow([46, 6], [42, 39], [6, 45]), bow([60, 18], [54, 54], [18, 59])];

export default effect((frame) => [
  sparks(L.gold, frame - 2, { x: 38, y: 38, angle: 0.62, spread: 0.36, count: 6, reach: 35 }),
  flat(
    L.steel,
    2,
    ECHOES.map((echo) => cut(echo, 2.2, frame - 1)),
  ),
  glow(L.steel, cut(SWEEP, 11, frame)),
]);
