import { RATE } from "./samples.js";

/** The strength of each harmonic, counted from 1. @typedef {(harmonic: number) => number} Wave */

/** A power of two, so that a mask wraps a place in the table. */
const TABLE_SIZE = 2048;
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

/** Looking a sine up is several times faster than working it out. */
const SINES = Float64Array.from({ length: TABLE_SIZE }, (_, at) => Math.sin((2 * Math.PI * at) / TABLE_SIZE));

/** @type {WeakMap<Wave, Float32Array[]>} */
const tables = new WeakMap();

/** One cycle and its first sample again, with only the harmonics that cannot alias. @param {Wave} wave @param {number} hertz */
export function tableOf(wave, hertz) {
  const count = Math.max(1, Math.min(MOST_HARMONICS, Math.floor(HIGHEST_HERTZ / hertz)));
  const known = tables.get(wave) ?? [];
  tables.set(wave, known);
  return (known[count] ??= cycleOf(Array.from({ length: count }, (_, index) => wave(index + 1))));
}

/** A table's value between its samples. @param {Float32Array} table @param {number} phase In cycles. */
export function sampleOf(table, phase) {
  const place = phase * TABLE_SIZE;
  const whole = Math.floor(place);
  const index = whole & (TABLE_SIZE - 1);
  return table[index] + (table[index + 1] - table[index]) * (place - whole);
}

/** Every wave is as strong as a sine, so that gains compare. @param {number[]} strengths */
function cycleOf(strengths) {
  const [cycle, total] = [new Float32Array(TABLE_SIZE + 1), Math.hypot(...strengths)];
  strengths.forEach((strength, index) => {
    for (let at = 0; strength && at <= TABLE_SIZE; at++)
      cycle[at] += (strength / total) * SINES[((index + 1) * at) & (TABLE_SIZE - 1)];
  });
  return cycle;
}
