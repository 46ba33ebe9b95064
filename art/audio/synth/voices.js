import { randomFrom } from "../../kit/picture.js";
import { smoothing } from "./effects.js";
import { RATE, silence } from "./samples.js";
import { sampleOf, SINE, tableOf } from "./waves.js";

/** @import { Samples } from "./samples.js" */
/** @import { Wave } from "./waves.js" */

/**
 * @typedef {object} Envelope Times are in seconds.
 * @property {number} [attack]
 * @property {number} [decay] The time in which the level falls about two thirds of the way to `sustain`.
 * @property {number} [sustain]
 * @property {number} [release] The fade that follows the note's own length.
 * @property {{ rate: number, depth: number }} [tremolo]
 */

/**
 * @typedef {object} Timbre
 * @property {Wave} [wave]
 * @property {{ ratio: number, depth: number, decay: number }} [fm] A sine that bends the phase by `depth` radians.
 * @property {{ rate: number, depth: number, onset?: number }} [vibrato] `depth` is in semitones.
 * @property {{ from: number, to: number, decay: number }} [filter] A low-pass, in hertz.
 * @property {number} [chorus] Adds two quieter copies, this many semitones sharp and flat.
 */

/** @typedef {Envelope & Timbre} Patch */

/** Hertz: steady, or sliding evenly through a list. @typedef {number | number[]} Path */

/** Envelopes and pitch are worked out once in this many samples. */
const BLOCK = 16;
const TURN = 2 * Math.PI;
const SEMITONE = Math.LN2 / 12;

/** @param {number[]} stops @param {number} share */
function along(stops, share) {
  if (stops.length === 1) return stops[0];
  const place = Math.min(1, share) * (stops.length - 1);
  const [from, to] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
  return from * (to / from) ** (place % 1);
}

/** @param {Samples} samples @param {number} seconds @param {Envelope} envelope */
function shape(samples, seconds, { attack = 0.003, decay = Infinity, sustain = 0, tremolo }) {
  const release = Math.max(samples.length / RATE - seconds, 1 / RATE);
  for (let start = 0, level = 0; start < samples.length; start += BLOCK) {
    const time = (start + BLOCK) / RATE;
    const end = Math.min(samples.length, start + BLOCK);
    const held = time < attack ? time / attack : sustain + (1 - sustain) * Math.exp((attack - time) / decay);
    const left = Math.min(1, Math.max(0, 1 - (time - seconds) / release));
    const flutter = tremolo ? 1 - tremolo.depth * Math.sin(Math.PI * tremolo.rate * time) ** 2 : 1;
    const step = (held * left * left * flutter - level) / BLOCK;
    for (let at = start; at < end; at++, level += step) samples[at] *= level;
  }
  return samples;
}

/** @param {Samples} out @param {number[]} stops @param {number} seconds @param {Timbre} timbre @param {number} gain */
function oscillate(out, stops, seconds, { wave = SINE, fm, vibrato }, gain, phase = 0) {
  const highest = Math.max(...stops);
  const table = tableOf(wave, highest);
  const sine = tableOf(SINE, highest);
  // Under Vitest every use of an import is a call, which is too slow for each sample.
  const read = sampleOf;
  for (let start = 0; start < out.length; start += BLOCK) {
    const time = start / RATE;
    const end = Math.min(out.length, start + BLOCK);
    const sway = vibrato
      ? vibrato.depth * Math.min(1, time / (vibrato.onset ?? 0.01)) ** 2 * Math.sin(TURN * vibrato.rate * time)
      : 0;
    const step = (along(stops, time / seconds) * (sway ? Math.exp(sway * SEMITONE) : 1)) / RATE;
    const bend = fm ? (fm.depth / TURN) * Math.exp(-time / fm.decay) : 0;
    const ratio = fm ? fm.ratio : 0;
    for (let at = start; at < end; at++, phase += step)
      out[at] += gain * read(table, ratio ? phase + bend * read(sine, ratio * phase) : phase);
  }
}

/** @param {Samples} samples @param {NonNullable<Timbre["filter"]>} filter */
function muffle(samples, { from, to, decay }) {
  const fall = Math.exp(-BLOCK / RATE / decay);
  for (let start = 0, first = 0, second = 0, sweep = from - to; start < samples.length; start += BLOCK, sweep *= fall) {
    const end = Math.min(samples.length, start + BLOCK);
    const share = smoothing(to + sweep);
    for (let at = start; at < end; at++) {
      first += (samples[at] - first) * share;
      samples[at] = second += (first - second) * share;
    }
  }
}

/** A pitched note. @param {Path} path @param {number} seconds @param {Patch} patch */
export function tone(path, seconds, patch = {}) {
  const { release = 0.03, chorus, filter } = patch;
  const [out, stops] = [silence(seconds + release), [path].flat()];
  oscillate(out, stops, seconds, patch, 1);
  if (chorus)
    for (const side of [-1, 1.3]) {
      const detuned = stops.map((hertz) => hertz * 2 ** ((side * chorus) / 12));
      oscillate(out, detuned, seconds, patch, 0.35, side * 0.23);
    }
  if (filter) muffle(out, filter);
  return shape(out, seconds, patch);
}

/**
 * A band of noise about `path`, as strong as a tone. A higher `focus` narrows it towards a whistle.
 * @param {Path} path @param {number} seconds @param {Envelope & { focus?: number, seed?: number }} patch
 */
export function noise(path, seconds, patch = {}) {
  const { release = 0.03, focus = 1, seed = 1 } = patch;
  const [out, stops, random] = [silence(seconds + release), [path].flat(), randomFrom(seed)];
  // A state-variable filter, in the form that stays stable while it is swept.
  for (let at = 0, band = 0, low = 0, warp = 0, gain = 0, soft = 0, share = 0; at < out.length; at++) {
    if (at % BLOCK === 0) {
      const hertz = along(stops, at / RATE / seconds);
      warp = Math.tan((Math.PI * hertz) / RATE);
      gain = 0.8 * Math.sqrt(RATE / (hertz * focus));
      share = smoothing(hertz * 2);
    }
    const passed = (band + warp * (random() * 2 - 1 - low)) / (1 + warp * (warp + 1 / focus));
    band = 2 * passed - band;
    low += 2 * warp * passed;
    out[at] = soft += (Math.tanh(passed * gain) - soft) * share;
  }
  return shape(out, seconds, patch);
}
