import { RATE } from "./samples.js";

/** The strength of each harmonic, counted from 1. @typedef {(harmonic: number) => number} Wave */

export const TABLE_SIZE = 2048;
const HIGHEST_HERTZ = RATE / 4;
const MOST_HARMONICS = 48;

/** @param {number[]} strengths @returns {Wave} */
export const harmonics =
  (...strengths) =>
  (harmonic) =>
    strengths[harmonic - 1] ?? 0;

/** @param {number} width @returns {Wave} */
export const pulse = (width) => (harmonic) => Math.sin(Math.PI * harmonic * width) / harmonic;

export const SINE = harmonics(1);
export const SQUARE = pulse(0.5);

/** @type {Wave} */
export const SAW = (harmonic) => 1 / harmonic;

/** @type {Wave} */
export const TRIANGLE = (harmonic) => Math.sin((Math.PI * harmonic) / 2) / harmonic ** 2;

/** @type {WeakMap<Wave, Float32Array[]>} */
const tables = new WeakMap();

/** One cycle and its first sample again, with only the harmonics that cannot alias. @param {Wave} wave @param {number} hertz */
export function tableOf(wave, hertz) {
  const count = Math.max(1, Math.min(MOST_HARMONICS, Math.floor(HIGHEST_HERTZ / hertz)));
  const known = tables.get(wave) ?? [];
  tables.set(wave, known);
  return (known[count] ??= cycleOf(Array.from({ length: count }, (_, index) => wave(index + 1))));
}

/** Every wave is as strong as a sine, so that gains compare. @param {number[]} strengths */
function cycleOf(strengths) {
  const [cycle, total] = [new Float32Array(TABLE_SIZE + 1), Math.hypot(...strengths)];
  strengths.forEach((strength, index) => {
    for (let at = 0; strength && at <= TABLE_SIZE; at++)
      cycle[at] += (strength / total) * Math.sin((2 * Math.PI * (index + 1) * at) / TABLE_SIZE);
  });
  return cycle;
}
