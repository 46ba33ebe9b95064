import { box, move } from "../kit/parts.js";
import { groundRing, shaft } from "./parts/auras.js";
import { effect, glow, many, MIDDLE, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { burst, motes } from "./parts/particles.js";
import { polar, ray, shape, star } from "./parts/shapes.js";

const CONFETTI = [L.mind, L.life, L.ice, L.fire];

/** Feathers that fan out from the star. @param {number} y @param {number} open */
const wings = (y, open) =>
  [3, 2, 1, 0].map((feather) => {
    const quill = ray(
      0,
      0,
      open * (feather * 0.05 - 0.06) + (1 - open) * 0.2,
      2,
      (29 - feather * 4) * open,
      5.6 * open,
    );
    return glow(
      L.steel,
      [-1, 1].map((wide) => move({ x: MIDDLE, y, wide }, quill)),
      { from: 3 },
    );
  });

/** @param {number} age */
const confetti = (age) =>
  CONFETTI.map((light, kind) => {
    const scraps = many(
      4,
      (share, random) => {
        const [x, y] = polar(
          MIDDLE,
          24 + age * age * 0.5,
          (16 + 14 * random()) * burst(age + 1),
          share + kind / 16,
          0.7,
        );
        return shape(box(Math.round(x), Math.round(y), 2, age > 5 ? 1 : 1 + ((age + kind) % 2)));
      },
      kind,
    );
    return glow(light, scraps);
  });

export default effect((frame) => {
  const [y, size] = [[44, 30, 20, 15, 14, 14, 14, 13, 12, 11][frame], [4, 7, 10, 12, 11, 10, 10, 8, 5, 3][frame]];
  return [
    groundRing(L.gold, frame, 26),
    motes(L.gold, frame, { count: 8, size: 3, wide: 54 }),
    frame > 2 && confetti(frame - 3),
    frame > 0 && frame < 8 && wings(y + 1, Math.min(1, SURGE[frame] * 1.3)),
    glow(L.gold, star(MIDDLE, y, 5, [size, size * 0.48]), { from: 1 }),
    shaft(L.gold[2], SURGE[frame] * 0.7),
  ];
});
