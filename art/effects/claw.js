import { oval } from "../kit/parts.js";
import { cut } from "./parts/cuts.js";
import { effect, flat, glow, many } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bow, shape } from "./parts/shapes.js";

const RAKES = [bow([42, 5], [22, 14], [7, 40]), bow([54, 8], [28, 21], [11, 56]), bow([58, 21], [38, 31], [26, 58])];

/** @param {number} age */
const flecks = (age) =>
  many(9, (share, random, index) => {
    const [x, y] = RAKES[index % 3](0.2 + share * 0.6);
    const radius = 1.2 + random() - age * 0.2;
    return radius > 0.6 && shape(oval(x - age * (1 + random() * 1.4), y - age * 2.4 + age * age * 0.55, radius));
  });

export default effect((frame) => [
  frame > 3 && glow(L.blood, flecks(frame - 3)),
  glow(
    L.blood,
    RAKES.map((rake) => cut(rake, 7, frame)),
    { from: 1 },
  ),
  flat(L.blood, 4, frame < 5 && RAKES.map((rake) => cut(rake, 2, frame))),
]);
