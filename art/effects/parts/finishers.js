// A finisher is larger than other effects and has twice their frames, so it should be played for twice as long.
import { effect, glow, halo, veil } from "./layers.js";
import { ring } from "./shapes.js";
import { fade, ramp, settle } from "./timing.js";

/** @import { Layers } from "./layers.js" */
/** @import { Light } from "./lights.js" */

const [SIZE, FRAMES, FRINGE] = [96, 20, 4];

/** Where the figure's middle and feet are. */
export const [CENTRE, GROUND] = [48, 70];

/** What reaches the picture's edge thins out, so that no square shows. @param {number} x @param {number} y */
const inFrame = (x, y) => Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y) / FRINGE;

/** @param {(frame: number) => Layers} draw */
export const finisher = (draw) => effect((frame) => veil(inFrame, draw(frame)), { size: SIZE, frames: FRAMES });

/** A haze that swells until frame `peak` and then dies, to make one slow flash of several blows. @param {string} colour @param {number} frame @param {number} peak */
export function aura(colour, frame, peak) {
  const strength = ramp(frame, -2, peak) * fade(frame, peak, FRAMES);
  return halo(colour, CENTRE, CENTRE, 22 + 30 * strength, strength ** 0.5);
}

/** A ring that spreads and thins, and lies on the ground if it is squashed. @param {Light} light @param {number} age */
export function shockRing(light, age, { y = CENTRE, reach = 43, squash = 1, width = 6, life = 8 } = {}) {
  const [radius, left] = [reach * settle(age, -1.2, life), fade(age, 0, life)];
  const band = ring(CENTRE, y, radius, radius * squash, 1 + width * left);
  return age >= 0 && veil(left * 3, glow(light, band, { from: 1 + Number(width * left < 4) }));
}
