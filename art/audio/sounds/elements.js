import { bubble, burst, chord, CHIME, run, scatter, thump, whoosh } from "../sound-parts.js";
import { echoed } from "../synth/effects.js";
import { layered } from "../synth/samples.js";
import { noise, tone } from "../synth/voices.js";
import { harmonics, SAW, TRIANGLE } from "../synth/waves.js";

const CHOIR = { wave: harmonics(1, 0.4, 0.2, 0.08), chorus: 0.08, attack: 0.16, decay: 0.6, release: 0.35 };
const GLASS = { fm: { ratio: 2.76, depth: 0.45, decay: 0.04 }, attack: 0.001, decay: 0.05, release: 0.08 };
const MURK = { wave: SAW, chorus: 0.35, attack: 0.3, release: 0.25, filter: { from: 1300, to: 300, decay: 0.5 } };

/** @param {number} from */
const spark = (from) =>
  layered(
    [tone([from, from / 6], 0.06, { wave: SAW, decay: 0.05, vibrato: { rate: 110, depth: 5 } }), 0.6],
    [burst(3000, 0.06, 0.8)],
  );

/** @param {number[]} path */
const waver = (path) => tone(path, 0.55, { attack: 0.1, release: 0.15, vibrato: { rate: 11, depth: 1.6 } });

/** @type {Record<string, import("../sound-parts.js").Sound>} */
export default {
  fire: {
    play: () =>
      layered(
        [
          noise([220, 900, 520, 300], 0.55, {
            attack: 0.1,
            decay: 0.4,
            release: 0.25,
            tremolo: { rate: 17, depth: 0.4 },
          }),
        ],
        [thump(150, 0.25), 0.4, 0.04],
        [scatter(14, 0.65, (chance) => burst(1800 + chance * 2200, 0.012, 2)), 0.8, 0.1],
      ),
  },
  ice: {
    level: -1,
    play: () =>
      echoed(
        layered(
          [whoosh([1800, 4200], 0.2, 6), 0.4],
          [burst(3600, 0.05, 2), 0.7, 0.15],
          [run("E7 B6 F#6 C#7 G#6 E6 B5", 0.045, GLASS, 0.1), 0.8, 0.15],
        ),
        0.07,
      ),
  },
  lightning: {
    play: () =>
      layered(
        [spark(1700), 0.8],
        [spark(2200), 1, 0.085],
        [burst([2600, 500], 0.2), 0.9, 0.13],
        [noise([300, 90], 0.5, { attack: 0.03, decay: 0.3, release: 0.2, tremolo: { rate: 11, depth: 0.6 } }), 1, 0.16],
      ),
  },
  acid: {
    level: -1,
    play: () =>
      layered(
        [noise([3000, 4600], 0.5, { attack: 0.04, decay: 0.3, release: 0.2, focus: 2.5 }), 0.5],
        [scatter(15, 0.6, (chance) => bubble(600 + chance * 700, 0.025)), 0.8],
      ),
  },
  radiance: {
    play: () => echoed(layered([chord("A4 E5 A5 C#6", 0.5, CHOIR), 0.5], [run("A6 E6 C#7", 0.1, CHIME), 0.3, 0.14])),
  },
  shadow: {
    play: () =>
      echoed(
        layered(
          [tone([165, 147, 82], 0.55, MURK)],
          [tone([233, 208, 116], 0.55, MURK), 0.7],
          [whoosh([1400, 250], 0.7, 4), 0.35],
        ),
      ),
  },
  slime: {
    play: () =>
      layered(
        [burst([500, 1400, 350], 0.16, 5), 0.9],
        [tone([380, 130, 300], 0.16, { wave: TRIANGLE, decay: 0.15, vibrato: { rate: 28, depth: 3 } })],
        [scatter(3, 0.22, (chance) => bubble(220 + chance * 160, 0.06)), 0.7, 0.16],
      ),
  },
  psychic: { level: -1, play: () => echoed(layered([waver([440, 1050, 700])], [waver([990, 520, 880]), 0.6]), 0.11) },
};
