import { INSTRUMENTS } from "../instruments.js";
import { BLIP, burst, chord, CHIME, run, scatter, thump, whoosh } from "../sound-parts.js";
import { echoed } from "../synth/effects.js";
import { layered } from "../synth/samples.js";
import { noise, tone } from "../synth/voices.js";
import { TRIANGLE } from "../synth/waves.js";

const { bell, brass, flute, harp, lead, strings } = INSTRUMENTS;

/** @param {number} chance @param {number} progress */
const footstep = (chance, progress) =>
  layered([thump(420 + progress * 300 + chance * 40, 0.04)], [burst(1300, 0.02), 0.5]);

/** @param {number} chance */
const clink = (chance) =>
  tone(1900 + chance * 900, 0.06, {
    ...CHIME,
    fm: { ratio: 1.5, depth: 0.6, decay: 0.03 },
    decay: 0.045,
    release: 0.1,
  });

/** @param {number} chance @param {number} progress */
const mote = (chance, progress) => tone((1100 + chance * 400) * 0.25 ** progress, 0.025, BLIP);

/** @type {Record<string, import("../sound-parts.js").Sound>} */
export default {
  encounter: {
    level: 1,
    play: () =>
      echoed(
        layered(
          [run("E4 Bb4 G4 C#5 Bb4 E5 C#5 G5 E5 Bb5", 0.042, BLIP), 0.7],
          [noise([300, 3200], 0.42, { attack: 0.4, focus: 3 }), 0.55],
          [chord("E3 B3 E4 G4", 0.22, { ...brass, attack: 0.005, release: 0.2 }), 0.45, 0.45],
          [thump(200, 0.25), 0.8, 0.45],
          [burst([3000, 600], 0.4), 0.5, 0.45],
        ),
      ),
  },
  fall: {
    play: () =>
      layered(
        [tone([587, 494, 330, 147], 0.42, { wave: TRIANGLE, decay: 0.5, vibrato: { rate: 12, depth: 0.5 } }), 0.6],
        [thump(170, 0.18), 1, 0.42],
        [burst(400, 0.12), 0.6, 0.42],
        [thump(140, 0.1), 0.45, 0.58],
      ),
  },
  dissolve: {
    play: () =>
      echoed(
        layered(
          [noise([2400, 250], 0.55, { decay: 0.35, release: 0.12, focus: 2.5, tremolo: { rate: 26, depth: 0.8 } })],
          [scatter(12, 0.55, mote), 0.45],
        ),
        0.06,
      ),
  },
  flee: { level: -1, play: () => layered([scatter(7, 0.5, footstep, 0.15)], [whoosh([700, 2600], 0.35, 6), 0.2, 0.3]) },
  coins: { level: -2, play: () => scatter(6, 0.33, clink) },
  "level-up": {
    level: 1,
    play: () =>
      echoed(
        layered(
          [run("G4 C5 E5 D5 G5 B5 A5 B5 C6", 0.075, lead, 0.42)],
          [run("C4 G3 F4", 0.2, harp), 0.6],
          [chord("C4 G4 E5", 0.4, { ...brass, release: 0.2 }), 0.35, 0.6],
          [run("G6 C7", 0.08, CHIME), 0.3, 0.72],
        ),
        0.08,
      ),
  },
  rest: {
    level: -1,
    play: () =>
      echoed(
        layered(
          [run("A5 F5 G5 D5 E5 F5", 0.24, bell, 0.65)],
          [run("C5 Bb4 A4", 0.6, { ...flute, release: 0.2 }, 0.65), 0.25],
          [run("F3 C4 G3 Bb3 C4 F3", 0.24, harp, 0.6), 0.5],
          [chord("F3 C4", 0.5, { ...strings, release: 0.4 }), 0.15, 1.2],
        ),
        0.12,
      ),
  },
};
