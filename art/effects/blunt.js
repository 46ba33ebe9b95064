import { oval } from "../kit/parts.js";
import { effect, flat, glow, many } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { burst } from "./parts/particles.js";
import { hole, polar, ring, star } from "./parts/shapes.js";

const BLOW = { x: 35, y: 29 };
const JAGS = [1, 0.45, 0.72, 0.42, 0.95, 0.5, 0.66, 0.4];

/** By frame: the radius of the burst, and of the hole that eats it. */
const BURST = [
  [7, 0],
  [15, 0],
  [22, 0],
  [26, 0],
  [27, 9],
  [27, 13.5],
];

/** @param {number[]} radii */
const impact = ([radius, hollow]) =>
  glow(
    L.gold,
    [
      star(
        BLOW.x,
        BLOW.y,
        12,
        JAGS.map((jag) => jag * radius),
        0.47,
      ),
      hole(oval(BLOW.x, BLOW.y, hollow)),
    ],
    { from: 1 },
  );

/** @param {number} age */
const dazedStars = (age) =>
  many(5, (share, random) => {
    const [x, y] = polar(BLOW.x - age * 0.6, BLOW.y + age * age * 0.1, 14 + 11 * burst(age), 0.3 + share * 0.64);
    const size = (5 + random() * 1.5) * Math.min(1, (8.6 - age) / 4.5);
    return glow(L.gold, star(x, y, 5, [size, size * 0.48], share - age * 0.05));
  });

export default effect((frame) => {
  const wave = 10 + 18 * burst(frame - 1);
  return [
    frame > 1 && frame < 7 && flat(L.gold, frame < 5 ? 3 : 1, ring(BLOW.x, BLOW.y, wave, wave, (8 - frame) / 2.6)),
    BURST[frame] && impact(BURST[frame]),
    frame > 3 && dazedStars(frame - 3),
  ];
});
