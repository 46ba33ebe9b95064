import { move, oval } from "../kit/parts.js";
import { effect, flat, glow, halo, many, MIDDLE, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { cross, polar, ribbon, shape, TAPER, twinkle } from "./parts/shapes.js";

const DROP = "M0 -7L3.3 -0.6A3.6 3.6 0 1 1 -3.3 -0.6z";

/** Each drop is drawn out of the figure, turns violet, and floats up as a mote. @param {number} frame */
const drops = (frame) =>
  many(7, (share, _random, index) => {
    /** @param {number} time */
    const course = (time) =>
      polar(MIDDLE, 38 - time * time * 0.26, 24 * Math.sin(0.25 + time * 0.24), share + time * 0.03, 0.7);
    const age = frame + 0.6 - (index % 3) * 0.6;
    if (age < 0) return false;
    const [x, y] = course(age);
    const light = age < 3.8 ? L.blood : age < 5 ? L.hex : L.mana;
    const size = Math.min(1, 0.5 + age * 0.25);
    const trail = flat(
      light,
      age < 5 ? 1 : 2,
      ribbon(course, 2.4, { from: Math.max(0, age - 2), to: age, taper: TAPER.comet }),
    );
    if (age < 5)
      return [
        trail,
        glow(light, move({ x, y, wide: size, tall: size }, shape(DROP)), { from: 1, to: 2 }),
        flat(light, 4, cross(x - 1, y - 1, 0)),
      ];
    const swell = bloom(age - 2.4, 8);
    return [age < 8 && trail, glow(light, [shape(oval(x, y, 2.8 * swell)), twinkle(x, y, 5 * swell)], { from: 3 })];
  });

export default effect((frame) => [
  drops(frame),
  halo(frame < 4 ? L.blood[2] : frame < 6 ? L.hex[2] : L.mana[2], MIDDLE, 36 - frame, 24, SURGE[frame]),
]);
