import { randomFrom } from "../../kit/picture.js";
import { band, clamp, mix } from "./colour.js";
import { noise, rough } from "./noise.js";
import { area, disc, motif, rows, WIDTH } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */

/** Tints what is already drawn, in a few steps so that it stays banded. @param {Picture} scene @param {string} colour @param {number} strength */
export function tint(scene, colour, strength, steps = 4) {
  /** @type {Map<string, string>[]} */
  const mixes = Array.from({ length: steps + 1 }, () => new Map());
  /** @param {number} x @param {number} y */
  return (x, y, share = 1) => {
    const [step, under] = [band(clamp(share) * steps, x, y, 0.55), scene.get(x, y)];
    if (!step || !under) return undefined;
    if (!mixes[step].has(under)) mixes[step].set(under, mix(under, colour, (step / steps) * strength));
    return mixes[step].get(under);
  };
}

/** An ink that tints evenly. @param {Picture} scene @param {string} colour @param {number} strength @returns {(x: number, y: number) => string | undefined} */
export function wash(scene, colour, strength) {
  const tinted = tint(scene, colour, strength, 1);
  return (x, y) => tinted(x, y);
}

/** @param {Picture} scene @param {number[]} oval @param {string} colour @param {number} strength */
export function glow(scene, oval, colour, strength) {
  const tinted = tint(scene, colour, strength, oval[2] > 30 ? 5 : 3);
  disc(scene, oval, (x, y, across, down) => tinted(x, y, (1 - Math.hypot(across, down)) ** 1.3 * 1.25));
}

/** A tint that grows from nothing at one height to its full strength at another. @param {Picture} scene @param {number} from @param {number} to @param {string} colour @param {number} strength */
export function fade(scene, from, to, colour, strength) {
  const tinted = tint(scene, colour, strength);
  rows(scene, Math.min(from, to), Math.max(from, to), (x, y) => tinted(x, y, (y - from) / (to - from)));
}

/** @param {Picture} scene @param {number} level @param {number} reach @param {string} colour @param {number} strength */
export function mist(scene, level, reach, colour, strength) {
  const tinted = tint(scene, colour, strength, 3);
  rows(scene, level - reach, level + reach, (x, y) =>
    tinted(x, y, (1 - Math.abs(y - level) / reach) * (0.75 + rough(x / 46, y / 4.5) * 0.8)),
  );
}

/** A slanting beam from above, and the pool of light where it lands. @param {Picture} scene @param {number[]} foot Its place and half its width. @param {number} slant @param {string} colour @param {number} strength */
export function shaft(scene, [footX, footY, half], slant, colour, strength) {
  const tinted = tint(scene, colour, strength, 3);
  const reach = half + Math.abs(slant) * footY;
  area(scene, [footX - reach, 0, footX + reach, footY], (x, y) => {
    const off = x - footX + (footY - y) * slant;
    if (Math.abs(off) > half) return undefined;
    return tinted(x, y, clamp((half - Math.abs(off)) / 3) * clamp((footY - y) / 36) * (0.8 + noise(off / 3) * 0.3));
  });
  glow(scene, [footX, footY, half * 2.2, half * 0.5], colour, strength * 0.7);
}

/** @param {Picture} scene @param {number} x @param {number} y @param {string} colour */
export function sparkle(scene, x, y, colour) {
  const dim = mix(scene.get(x + 2, y) ?? colour, colour, 0.45);
  motif(scene, x - 2, y - 2, "..0.. ..1.. 01210 ..1.. ..0..", [dim, colour, "#ffffff"]);
}

/** Fireflies, embers or dust. @param {Picture} scene @param {number} count @param {number[]} heights @param {string} colour */
export function motes(scene, count, [top, bottom], colour) {
  const random = randomFrom(count);
  for (let index = 0; index < count; index++) {
    const [x, y] = [Math.floor(random() * WIDTH), Math.floor(top + random() * (bottom - top))];
    if (index % 3 === 0) glow(scene, [x + 0.5, y + 0.5, 3.5], colour, 0.45);
    scene.set(x, y, mix(scene.get(x, y) ?? colour, colour, index % 3 ? 0.55 : 1));
  }
}

/** Still water, which mirrors what is above `level` and is rippled. @param {Picture} scene @param {number} level @param {string} water @param {number} murk @returns {(x: number, y: number) => string} */
export const mirror =
  (scene, level, water, murk, squash = 2) =>
  (x, y) => {
    const ripple = Math.round(noise(x / 14, y * 1.7) * 2.4);
    const above = scene.get(clamp(x + ripple, 0, WIDTH - 1), Math.max(0, level - 1 - (y - level) * squash));
    return mix(above ?? water, water, noise(x / 9, y * 3) > 0.6 ? (1 + murk) / 2 : murk);
  };
