import { billows } from "./parts/clouds.js";
import { effect, FEET, glow, LINGER, many, MIDDLE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, burst } from "./parts/particles.js";
import { bow, ray, ribbon, star, TAPER } from "./parts/shapes.js";
import { fade } from "./parts/timing.js";
import { TINT } from "./parts/tints.js";

/** @param {number} frame */
const speedLines = (frame) =>
  many(6, (share, random) => {
    const head = 52 - 50 * burst(frame + 0.6 - random()) + random() * 6;
    const length = Math.min(62 - head, (24 + random() * 14) * fade(frame, 3, 8));
    return length > 3 && ray(head, Math.round(9 + share * 40) + 0.5, 0, 0, length, 2.2, TAPER.horn);
  });

/** The air that is pushed ahead of the blow. @param {number} age */
function bowWave(age) {
  const x = 52 - 38 * burst(age + 0.4);
  return age >= 0 && age < 6 && ribbon(bow([x + 10, 8], [x - 12, 30], [x + 10, 52]), 7 * bloom(age + 1.5, 7.6));
}

/** Kicked up along the skid. @param {number} frame */
const dust = (frame) =>
  many(6, (share, random) => {
    const age = frame - 0.5 - share * 2.5;
    return [
      52 - share * 42 + age * 0.6,
      FEET + 2 - age * (0.3 + random() * 1.6),
      (3 + share * 3 + random() * 3) * bloom(age, 8) ** 0.6,
    ];
  });

export default effect((frame) => {
  const impact = bloom(frame + 1, 5.4);
  return [
    veil(LINGER[frame], billows(TINT.dust, dust(frame), 2)),
    glow(L.steel, speedLines(frame), { from: 3 }),
    glow(L.steel, bowWave(frame)),
    impact > 0 &&
      glow(L.gold, star(MIDDLE + 10 - frame * 2, 30, 8, [17 * impact, 6 * impact, 11 * impact, 6 * impact])),
  ];
});
