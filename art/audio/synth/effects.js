import { add, countIn, RATE, silence } from "./samples.js";

/** @import { Samples } from "./samples.js" */

/** How far a one-pole filter moves towards its input at each sample. @param {number} hertz */
export const smoothing = (hertz) => 1 - Math.exp((-2 * Math.PI * hertz) / RATE);

/** Keeps what lies between two pitches, in hertz. @param {Samples} samples @param {number} lowest */
export function bandPass(samples, lowest, highest = Infinity) {
  const out = new Float32Array(samples.length);
  const lowShare = smoothing(lowest);
  const highShare = smoothing(highest);
  for (let at = 0, rumble = 0, level = 0; at < out.length; at++) {
    rumble += (samples[at] - rumble) * lowShare;
    out[at] = level += (samples[at] - rumble - level) * highShare;
  }
  return out;
}

/** @param {Samples} samples @param {number} hertz */
export const highPass = (samples, hertz) => bandPass(samples, hertz);

/** The repeats alone, each duller than the last. @param {Samples} samples @param {number} seconds @param {number} feedback */
export function echoOf(samples, seconds, feedback) {
  const out = new Float32Array(samples.length);
  const delay = countIn(seconds);
  const share = smoothing(2600);
  for (let at = delay, level = 0; at < out.length; at++)
    out[at] = level += (samples[at - delay] + out[at - delay] * feedback - level) * share;
  return out;
}

/** Samples followed by three of their repeats. @param {Samples} samples */
export function echoed(samples, seconds = 0.09, gain = 0.28) {
  const padded = add(silence(samples.length / RATE + seconds * 3), samples);
  return add(padded, echoOf(padded, seconds, 0.35), 0, gain);
}

/** Eases both ends to nothing, so that neither clicks. @param {Samples} samples @param {number} rise @param {number} fall */
export function faded(samples, rise, fall) {
  const out = samples.slice();
  const [first, last] = [countIn(rise), countIn(fall)];
  for (let at = 0; at < first; at++) out[at] *= Math.sin((Math.PI / 2) * (at / first)) ** 2;
  for (let at = 0; at < last; at++) out[out.length - 1 - at] *= Math.sin((Math.PI / 2) * (at / last)) ** 2;
  return out;
}

/** Lays whatever rings on past `seconds` over the start, as a loop would. @param {Samples} samples @param {number} seconds */
export const wrapped = (samples, seconds) =>
  add(samples.slice(0, countIn(seconds)), samples.subarray(countIn(seconds)));
