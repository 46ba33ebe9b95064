import { highPass } from "../../art/audio/synth/effects.js";
import { countIn } from "../../art/audio/synth/samples.js";

/** @import { Samples } from "../../art/audio/synth/samples.js" */

// Every measure is in decibels against full scale.

/** @param {number} gain */
export const decibelsOf = (gain) => 20 * Math.log10(gain);

/** @param {Samples} samples */
export function peakOf(samples) {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return decibelsOf(peak);
}

/** @param {Samples} samples */
export function rmsOf(samples) {
  let energy = 0;
  for (let at = 0; at < samples.length; at++) energy += samples[at] ** 2;
  return decibelsOf(Math.sqrt(energy / samples.length));
}

/** The loudest tenth of a second, less the deep bass that ears and small speakers make little of. @param {Samples} samples */
export function loudnessOf(samples) {
  const [heard, span] = [highPass(samples, 120), countIn(0.1)];
  let most = 0;
  for (let at = 0, energy = 0; at < heard.length; at++) {
    energy += heard[at] ** 2 - (at < span ? 0 : heard[at - span] ** 2);
    most = Math.max(most, energy);
  }
  return decibelsOf(Math.sqrt(most / span));
}
