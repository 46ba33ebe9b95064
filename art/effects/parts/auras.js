import { move } from "../../kit/parts.js";
import { FEET, flat, glow, haze, LINGER, many, MIDDLE, SURGE, veil } from "./layers.js";
import { bloom, burst } from "./particles.js";
import { polar, ribbon, shape, stroke, TAPER } from "./shapes.js";

/** @import { Light } from "./lights.js" */

/** A ring that spreads over the ground, open at the back where the figure hides it. @param {Light} light @param {number} frame */
export function groundRing(light, frame, reach = 24) {
  const radius = reach * (0.3 + 0.7 * burst(frame + 0.5));
  const front = ribbon((along) => polar(MIDDLE, FEET, radius, along * 0.86 - 0.18, 0.26), 1 + 2.6 * SURGE[frame]);
  return veil(LINGER[frame], glow(light, front));
}

/** A see-through shaft that stands on the ground. @param {string} colour @param {number} strength */
export const shaft = (colour, strength, { x = MIDDLE, y = FEET, radius = 18 } = {}) =>
  haze(colour, (across, down) => {
    const out = (across - x) / radius;
    const streak = 0.85 + 0.15 * Math.sin(Math.floor(across / 2) * 2.4);
    return Math.abs(out) < 1 && down < y + Math.sqrt(1 - out * out) * radius * 0.26
      ? (strength * streak * down) / y
      : 0;
  });

/** A streamer that winds up around the figure. @param {Light} light @param {number} frame */
export function streamer(light, frame, angle = 0) {
  const head = 0.22 + frame * 0.095;
  /** @param {number} along */
  const coil = (along) => polar(MIDDLE, FEET + 1 - along * 42, 20 - along * 4, angle + along * 1.5, 0.3);
  const span = { from: Math.max(0, head - 0.15 - 0.3 * SURGE[frame]), to: head, taper: TAPER.comet };
  return glow(light, ribbon(coil, 1.4 + 2.4 * SURGE[frame], span));
}

const ARROW = "M0 -9L8 0H3.5V8H-3.5V0H-8z";
/** Each is a place across, a delay in frames, and a size. */
const ARROWS = [
  [-19, 0.6, 0.72],
  [19, 1.4, 0.72],
  [-10, 3, 0.55],
  [11, 3.4, 0.55],
  [0, -0.6, 1.25],
];

/** Arrows that go up if `way` is -1, and down if it is 1. @param {Light} light @param {number} frame @param {number} way */
export function arrows(light, frame, way) {
  const trails = many(7, (share, random) => {
    const [x, age] = [Math.round(8 + share * 48) + 0.5, frame + 1 - random() * 3];
    const [y, length] = [MIDDLE + way * (age * 6 - 22), 7 * bloom(age, 8)];
    return length > 1 && stroke(`M${x} ${y - length}v${2 * length}`);
  });
  return [
    flat(light, 2, trails),
    ARROWS.map(([across, delay, size]) => {
      const age = frame - delay;
      const scale = size * Math.min(1, 1.5 * bloom(age + 0.6, size > 1 ? 10.2 : 7));
      const y = Math.round(MIDDLE + way * (36 * (1 - 0.8 ** age) - 16));
      return (
        scale > 0.3 &&
        glow(light, move({ x: MIDDLE + across, y, wide: scale, tall: -way * scale }, shape(ARROW)), {
          from: 1,
          to: size > 1 ? 4 : 3,
        })
      );
    }),
  ];
}
