import { M } from "../kit/materials.js";
import { fill, line, oval } from "../kit/parts.js";
import { effect, FEET, many, MIDDLE, molten, solid, veil } from "./parts/layers.js";
import { burst } from "./parts/particles.js";
import { polar, through } from "./parts/shapes.js";

const WET = { shine: true };

/** Each is a place across, and how far it runs. */
const DRIPS = [
  [-13, 7],
  [-5, 22],
  [4, 9],
  [12, 14],
];

/** @param {number} frame */
const glob = (frame) =>
  fill(
    frame
      ? "M44 10C38 17 47 20 44 29C40 35 22 35 20 28C19 18 36 20 44 10"
      : "M55 2C50 7 51 12 47 17C42 22 33 17 37 10C41 5 49 7 55 2",
    M.slime,
    WET,
  );

/** One path, so that it is shaded as a single mass. @param {number} age */
function splat(age) {
  const [y, size, fling] = [
    26 + age * age * 0.52,
    [0.8, 1, 1, 0.95, 0.85, 0.72, 0.55, 0][age],
    [0.8, 1, 0.85, 0.55, 0.2, 0, 0, 0][age],
  ];
  /** @param {number[]} root @param {number[]} tip @param {number} radius */
  const strand = (root, [x, down], radius) => [
    line(through([root, [x, down]]), M.slime, radius * 1.2),
    fill(oval(x, down, radius), M.slime),
  ];
  const arms = many(7, (share, random) =>
    strand(
      [MIDDLE, y],
      polar(MIDDLE, y, (16 + random() * 9) * fling, 0.36 + share * 0.8, 0.85),
      (2.6 + random() * 1.4) * size,
    ),
  );
  const drips = DRIPS.map(([across, run]) => {
    const x = MIDDLE + across * size;
    return strand([x, y], [x, Math.min(FEET, y + (4 + run * burst(age)) * size)], 2.9 * size);
  });
  return size > 0 && [fill(oval(MIDDLE, y, 16 * size, 10 * size), M.slime), arms, drips];
}

/** @param {number} age */
const droplets = (age) =>
  many(6, (share, random) => {
    const [x, y] = polar(MIDDLE, 26 + age * age * 0.8, 18 + 11 * burst(age), 0.47 + share * 0.56, 0.85);
    return y < FEET && fill(oval(x, y, 1.6 + random()), M.slime, WET);
  });

export default effect((frame) => {
  const age = frame - 2;
  if (age < 0) return solid(glob(frame));
  const puddle = age > 2 && fill(oval(MIDDLE, FEET + 2, 6 + age * 2.2, 3.5), M.slime);
  return veil(frame === 9 ? 0.5 : 1, molten([splat(age), puddle], M.slime), age > 0 && solid(droplets(age)));
});
