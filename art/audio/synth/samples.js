/** Samples a second. */
export const RATE = 32000;

/** @typedef {Float32Array} Samples */

/** @param {number} seconds */
export const countIn = (seconds) => Math.round(seconds * RATE);

/** @param {number} seconds @returns {Samples} */
export const silence = (seconds) => new Float32Array(countIn(seconds));

/** @param {number} decibels */
export const gainOf = (decibels) => 10 ** (decibels / 20);

/** Adds `samples` to `mix`, and drops what does not fit. @param {Samples} mix @param {Samples} samples */
export function add(mix, samples, seconds = 0, gain = 1) {
  const start = countIn(seconds);
  const count = Math.min(samples.length, mix.length - start);
  for (let at = 0; at < count; at++) mix[start + at] += samples[at] * gain;
  return mix;
}

/** Changes the level in place. @param {Samples} samples @param {number} gain */
export function scale(samples, gain) {
  for (let at = 0; at < samples.length; at++) samples[at] *= gain;
  return samples;
}

/** Samples, with their gain and the second at which they start. @typedef {[Samples, number?, number?]} Layer */

/** @param {Layer[]} layers */
export function layered(...layers) {
  const mix = new Float32Array(Math.max(...layers.map(([samples, , start = 0]) => countIn(start) + samples.length)));
  for (const [samples, gain, start] of layers) add(mix, samples, start, gain);
  return mix;
}
