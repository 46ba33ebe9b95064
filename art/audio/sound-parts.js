import { randomFrom } from "../kit/picture.js";
import { hertzOf, pitchOf } from "./notation.js";
import { layered } from "./synth/samples.js";
import { noise, tone } from "./synth/voices.js";
import { SQUARE } from "./synth/waves.js";

/** @import { Layer, Samples } from "./synth/samples.js" */
/** @import { Patch, Path } from "./synth/voices.js" */

/** `level` is in decibels against the loudness that all sounds share. @typedef {{ level?: number, play: () => Samples }} Sound */

/** @type {Patch} */
export const BLIP = { wave: SQUARE, decay: 0.06, release: 0.02, filter: { from: 4000, to: 2000, decay: 0.04 } };

/** @type {Patch} */
export const CHIME = { fm: { ratio: 3, depth: 0.8, decay: 0.08 }, decay: 0.14, release: 0.2 };

/** Its overtones are out of tune with each other, as a struck plate's are. @type {Patch} */
export const METAL = { fm: { ratio: 1.41, depth: 1.5, decay: 0.09 }, attack: 0.001, decay: 0.07, release: 0.1 };

/** @param {string} note */
export const hertz = (note) => hertzOf(pitchOf(note));

/** Notes `gap` seconds apart, the last of them held for `hold`. @param {string} notes @param {number} gap @param {Patch} patch */
export const run = (notes, gap, patch, hold = gap) =>
  layered(
    ...notes.split(" ").map(
      /** @returns {Layer} */
      (note, index, all) => [tone(hertz(note), index === all.length - 1 ? hold : gap, patch), 1, index * gap],
    ),
  );

/** @param {string} notes @param {number} seconds @param {Patch} patch */
export const chord = (notes, seconds, patch) =>
  layered(...notes.split(" ").map(/** @returns {Layer} */ (note) => [tone(hertz(note), seconds, patch)]));

/** The body of a blow. @param {number} from @param {number} seconds */
export const thump = (from, seconds) =>
  tone([from, from * 0.45, from * 0.3], seconds, {
    fm: { ratio: 1, depth: 1, decay: 0.04 },
    attack: 0.002,
    decay: seconds / 2.5,
  });

/** Air that swells and dies. @param {Path} path @param {number} seconds */
export const whoosh = (path, seconds, focus = 2.5) =>
  noise(path, seconds * 0.6, { attack: seconds * 0.45, release: seconds * 0.4, focus });

/** Noise that starts at once and dies. @param {Path} path @param {number} seconds */
export const burst = (path, seconds, focus = 1) => noise(path, seconds, { attack: 0.002, decay: seconds / 3, focus });

/**
 * Grains at uneven times, each quieter than the last.
 * @param {number} count @param {number} seconds
 * @param {(chance: number, progress: number) => Samples} grain Both numbers run from 0 to 1.
 */
export function scatter(count, seconds, grain, unevenness = 0.7) {
  const random = randomFrom(count);
  return layered(
    ...Array.from(
      { length: count },
      /** @returns {Layer} */
      (_, index) => [
        grain(random(), index / count),
        1 - (0.75 * index) / count,
        index && ((index + random() * unevenness) / count) * seconds,
      ],
    ),
  );
}

/** @param {number} from @param {number} seconds */
export const bubble = (from, seconds) => tone([from, from * 1.9], seconds, { decay: seconds / 1.5, release: 0.015 });
