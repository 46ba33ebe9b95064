import { glow, many, FEET, MIDDLE } from "./layers.js";
import { polar, ray, twinkle } from "./shapes.js";

/** @import { Light } from "./lights.js" */

/** Swells from nothing and back as `age` runs through `life`. @param {number} age @param {number} life */
export const bloom = (age, life) => (age > 0 && age < life ? Math.sin((Math.PI * age) / life) : 0);

/** From 0 towards 1, quickly at first. @param {number} age */
export const burst = (age) => 1 - 0.68 ** Math.max(0, age);

/** Streaks thrown from a point, in a fan of `spread` about `angle`. @param {Light} light @param {number} age */
export function sparks(light, age, { x = MIDDLE, y = MIDDLE, count = 9, angle = 0.5, spread = 1, reach = 29 } = {}) {
  const streaks = many(count, (share, random) => {
    const heading = angle + (share - 0.5 + (random() - 0.5) / count) * spread;
    const [far, left] = [reach * (0.7 + 0.3 * random()) * burst(age + 2), 6 + 3 * random() - age];
    const sunk = y + age * age * 0.08;
    if (left > 3) return ray(x, sunk, heading, Math.max(far * 0.45, far - left * 1.8), far, 1.7);
    const [across, down] = polar(x, sunk, far, heading);
    return twinkle(across, down, left / 2.5);
  });
  return age >= 0 && glow(light, streaks, { from: age < 5 ? 3 : 2 });
}

/** Glints that drift up around the figure, or down if `rise` is negative. @param {Light} light @param {number} frame */
export function motes(
  light,
  frame,
  { count = 10, rise = 3, size = 2, x = MIDDLE, y = FEET, wide = 48, seed = 2 } = {},
) {
  const glints = many(
    count,
    (share, random, index) => {
      const age = frame + 1 - ((index * 3) % 5) - random();
      const climb = rise * (age * (0.7 + 0.6 * random()) + 6 * random());
      return twinkle(x + (share - 0.5) * wide + Math.sin(age + index), y - climb, size * bloom(age, 6.5));
    },
    seed,
  );
  return glow(light, glints, { from: 3 });
}
