import { layered } from "./synth/samples.js";
import { noise, tone } from "./synth/voices.js";
import { harmonics, pulse, SAW, SQUARE, TRIANGLE } from "./synth/waves.js";

/** @import { Patch } from "./synth/voices.js" */

/**
 * `gate` is the share of a note's length for which it is held, and `echo` the share that is sent to the echo.
 * @typedef {Patch & { gain: number, gate?: number, echo?: number }} Instrument
 */

const SINGING = { rate: 5.6, depth: 0.16, onset: 0.35 };

/** @satisfies {Record<string, Instrument>} */
export const INSTRUMENTS = {
  lead: {
    wave: pulse(0.25),
    attack: 0.006,
    decay: 0.15,
    sustain: 0.75,
    release: 0.06,
    filter: { from: 6500, to: 3400, decay: 0.12 },
    vibrato: SINGING,
    gain: 1,
    gate: 0.9,
    echo: 1,
  },
  brass: {
    wave: SAW,
    attack: 0.02,
    decay: 0.2,
    sustain: 0.8,
    release: 0.08,
    filter: { from: 900, to: 3600, decay: 0.04 },
    vibrato: SINGING,
    gain: 0.95,
    gate: 0.88,
    echo: 1,
  },
  horn: {
    wave: SAW,
    attack: 0.035,
    decay: 0.3,
    sustain: 0.8,
    release: 0.09,
    filter: { from: 500, to: 1300, decay: 0.06 },
    gain: 1,
    gate: 0.92,
    echo: 0.7,
  },
  flute: {
    wave: harmonics(1, 0.28, 0.14, 0.04, 0.02),
    attack: 0.035,
    decay: 0.4,
    sustain: 0.8,
    release: 0.09,
    vibrato: { ...SINGING, rate: 5 },
    gain: 0.85,
    gate: 0.92,
    echo: 1,
  },
  reed: {
    wave: SQUARE,
    attack: 0.025,
    decay: 0.3,
    sustain: 0.8,
    release: 0.07,
    filter: { from: 1400, to: 2400, decay: 0.05 },
    vibrato: { ...SINGING, depth: 0.1 },
    gain: 0.95,
    gate: 0.92,
    echo: 0.8,
  },
  ocarina: {
    wave: harmonics(1, 0.05, 0.1),
    attack: 0.04,
    release: 0.1,
    vibrato: { rate: 4.6, depth: 0.12, onset: 0.45 },
    gain: 0.7,
    gate: 0.94,
    echo: 1,
  },
  bassoon: {
    wave: harmonics(0.6, 1, 0.7, 0.3, 0.22, 0.1),
    attack: 0.03,
    decay: 0.25,
    sustain: 0.75,
    release: 0.06,
    gain: 0.9,
    gate: 0.85,
    echo: 0.5,
  },
  squeezebox: {
    wave: harmonics(1, 0.5, 0.65, 0.25, 0.35, 0.12, 0.15),
    attack: 0.03,
    release: 0.05,
    chorus: 0.13,
    gain: 0.7,
    gate: 0.88,
    echo: 0.7,
  },
  wetGlass: {
    wave: harmonics(1, 0.12, 0, 0.06),
    attack: 0.16,
    release: 0.35,
    tremolo: { rate: 4.2, depth: 0.25 },
    gain: 0.7,
    gate: 0.92,
    echo: 1,
  },
  fiddle: {
    wave: harmonics(1, 0.6, 0.3, 0.32, 0.18, 0.08, 0.06),
    attack: 0.04,
    decay: 0.4,
    sustain: 0.85,
    release: 0.1,
    vibrato: { ...SINGING, depth: 0.2, onset: 0.28 },
    gain: 0.8,
    gate: 0.94,
    echo: 0.9,
  },
  organ: {
    wave: harmonics(1, 0.7, 0.45, 0.4, 0, 0.2, 0, 0.14),
    attack: 0.008,
    release: 0.06,
    tremolo: { rate: 6.4, depth: 0.18 },
    chorus: 0.05,
    gain: 0.75,
    gate: 0.9,
    echo: 1,
  },
  strings: {
    wave: SAW,
    attack: 0.12,
    release: 0.2,
    filter: { from: 900, to: 2000, decay: 0.2 },
    chorus: 0.09,
    gain: 0.75,
    gate: 0.96,
    echo: 0.6,
  },
  bell: {
    fm: { ratio: 4, depth: 1.1, decay: 0.22 },
    attack: 0.003,
    decay: 0.7,
    release: 0.25,
    gain: 1.15,
    echo: 1,
  },
  harp: {
    fm: { ratio: 1, depth: 1.7, decay: 0.14 },
    attack: 0.004,
    decay: 0.3,
    release: 0.22,
    gain: 1.1,
    echo: 0.8,
  },
  glass: {
    fm: { ratio: 3, depth: 0.9, decay: 0.16 },
    attack: 0.002,
    decay: 0.5,
    release: 0.3,
    gain: 1.25,
    echo: 1,
  },
  marimba: { fm: { ratio: 4, depth: 1.3, decay: 0.025 }, decay: 0.14, release: 0.1, gain: 1.5, echo: 1 },
  guitar: {
    wave: pulse(0.3),
    decay: 0.35,
    release: 0.25,
    filter: { from: 3200, to: 700, decay: 0.08 },
    gain: 1.3,
    echo: 0.5,
  },
  piano: {
    wave: harmonics(1, 0.55, 0.3, 0.2, 0.1, 0.06),
    attack: 0.008,
    decay: 0.8,
    release: 0.3,
    filter: { from: 5000, to: 1500, decay: 0.3 },
    gain: 1.15,
    echo: 0.8,
  },
  chip: {
    wave: pulse(0.125),
    decay: 0.09,
    sustain: 0.2,
    release: 0.04,
    filter: { from: 5000, to: 1600, decay: 0.06 },
    gain: 1.7,
    gate: 0.8,
    echo: 0.7,
  },
  pickedBass: {
    wave: SAW,
    attack: 0.004,
    decay: 0.16,
    sustain: 0.55,
    release: 0.03,
    filter: { from: 2200, to: 550, decay: 0.07 },
    gain: 1.2,
    gate: 0.8,
  },
  roundBass: {
    wave: TRIANGLE,
    fm: { ratio: 1, depth: 1, decay: 0.3 },
    attack: 0.008,
    decay: 0.5,
    sustain: 0.45,
    release: 0.08,
    gain: 1.15,
    gate: 0.9,
  },
};

/** @param {number} hertz */
const tom = (hertz) =>
  layered(
    [tone([hertz * 1.4, hertz, hertz * 0.85], 0.22, { decay: 0.1, release: 0.08 }), 1.1],
    [noise(900, 0.03, { decay: 0.015 }), 0.4],
  );

export const DRUMS = {
  kick: () =>
    layered(
      [tone([170, 70, 52, 46], 0.13, { attack: 0.002, decay: 0.06 }), 1.5],
      [noise(1600, 0.01, { attack: 0.001, decay: 0.006 }), 0.35],
    ),
  snare: () =>
    layered(
      [tone([240, 175], 0.06, { attack: 0.001, decay: 0.035 }), 0.8],
      [noise([3000, 2200], 0.14, { attack: 0.001, decay: 0.055, focus: 0.6 }), 1.6],
    ),
  hat: () => layered([noise(7500, 0.04, { attack: 0.001, decay: 0.018, focus: 1.5 }), 0.95]),
  shaker: () => layered([noise(6000, 0.06, { attack: 0.012, decay: 0.025, focus: 1.5 }), 1]),
  block: () => layered([tone([900, 820], 0.04, { attack: 0.001, decay: 0.014 }), 1]),
  drip: () => tone([750, 900, 1600], 0.05, { decay: 0.03, release: 0.02 }),
  anvil: () => tone(1976, 0.1, { fm: { ratio: 1.41, depth: 0.8, decay: 0.05 }, attack: 0.001, decay: 0.04 }),
  cymbal: () => layered([noise([6500, 5000], 0.7, { decay: 0.35, release: 0.4, focus: 0.8 }), 0.8]),
  highTom: () => tom(165),
  lowTom: () => tom(105),
};
