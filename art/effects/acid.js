import { oval } from "../kit/parts.js";
import { effect, FEET, flat, glow, many, MIDDLE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { cross, ray, ribbon, ring, shape, TAPER } from "./parts/shapes.js";

/** Each is a place across, where it lands, and the frame in which it does. */
const DROPS = [
  [32, 30, 1.6],
  [19, 42, 2.4],
  [45, 38, 3],
  [27, 50, 3.8],
  [39, 49, 4.5],
];

/** @param {number} frame */
const rain = (frame) =>
  DROPS.map(([x, y, lands]) => {
    const age = frame - lands;
    if (age < 0) {
      const down = y + age * 11;
      return down > 8 && shape(`M${x} ${Math.max(1, down - 14)}L${x + 3.4} ${down}a3.4 3.4 0 0 1 -6.8 0z`);
    }
    return (
      age < 2.6 &&
      many(5, (share) => ray(x, y + age, 0.45 + share * 0.6, age * 3.6, 8 + age * 2.6, 3.6 - age * 0.7, TAPER.comet))
    );
  });

/** They rise, swell and pop. @param {number} frame */
const bubbles = (frame) =>
  many(8, (share, random, index) => {
    const age = frame - 1.5 - ((index * 3) % 4) * 0.9;
    const [x, y] = [Math.round(9 + share * 46), Math.round(FEET - age * (2.5 + random() * 4))];
    const radius = 1.5 + age * (0.4 + random() * 0.5);
    if (age < 0 || age > 5.4) return false;
    if (age > 4.4)
      return glow(
        L.acid,
        many(6, (turn) => ray(x, y, turn, radius - 1, radius + 2.5, 1.6)),
      );
    return [
      glow(L.acid, ring(x, y, radius, radius, 1.2)),
      flat(L.acid, 4, cross(x - radius / 2, y - radius / 2, 0, 2)),
    ];
  });

/** @param {number} frame */
const fumes = (frame) =>
  many(3, (share) => {
    /** @param {number} along */
    const waft = (along) => [12 + share * 40 + Math.sin(along * 11 + share * 9 - frame * 0.6) * 3, 46 - along * 42];
    return ribbon(waft, 4.5 * bloom(frame - 3, 7.5), { from: (frame - 4) * 0.11, to: frame * 0.11 });
  });

export default effect((frame) => {
  const spread = bloom(frame + 0.2, 9.8) ** 0.6;
  const puddle = [
    [0, 1, 17, 4.5],
    [-15, 2, 9, 2.6],
    [16, 0, 9, 2.6],
    [5, 4, 9, 3],
  ].map(([x, y, across, down]) => shape(oval(MIDDLE + x * spread, FEET + y, across * spread, down * spread)));
  return [
    frame > 3 && veil(0.5, flat(L.acid, 2, fumes(frame))),
    glow(L.acid, puddle, { from: 1, to: 3 }),
    glow(L.acid, rain(frame), { from: 1, to: 3 }),
    bubbles(frame),
  ];
});
