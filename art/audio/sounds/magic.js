import { INSTRUMENTS } from "../instruments.js";
import { BLIP, chord, CHIME, run, scatter, thump, whoosh } from "../sound-parts.js";
import { echoed } from "../synth/effects.js";
import { layered } from "../synth/samples.js";
import { tone } from "../synth/voices.js";
import { TRIANGLE } from "../synth/waves.js";

const { brass, harp, reed, strings } = INSTRUMENTS;

const GATHERING = { wave: TRIANGLE, attack: 0.4, release: 0.1, tremolo: { rate: 18, depth: 0.6 } };
const DROPLET = { decay: 0.1, release: 0.12, vibrato: { rate: 14, depth: 0.35 } };
const SOUR = { ...reed, decay: 0.25, sustain: 0, vibrato: { rate: 8, depth: 0.6, onset: 0.12 } };

/** @type {Record<string, import("../sound-parts.js").Sound>} */
export default {
  charge: {
    level: -3,
    play: () =>
      echoed(
        layered(
          [tone([220, 880], 0.45, GATHERING)],
          [tone([330, 1320], 0.45, GATHERING), 0.5],
          [whoosh([600, 3000], 0.6, 6), 0.2],
        ),
        0.06,
      ),
  },
  heal: {
    play: () =>
      echoed(
        layered(
          [run("F5 A5 G5 C6 A5 F6", 0.07, CHIME, 0.25)],
          [chord("F4 C5", 0.5, { attack: 0.15, release: 0.3 }), 0.25],
        ),
      ),
  },
  mana: { level: -1, play: () => echoed(run("B5 F#5 C#6 F#6 C#6 G#6", 0.06, DROPLET, 0.15), 0.1, 0.4) },
  boon: {
    play: () =>
      echoed(
        layered(
          [run("C4 G4 C5", 0.04, BLIP), 0.7],
          [run("D4 A4 D5", 0.04, BLIP), 0.85, 0.13],
          [run("E4 B4 E5", 0.04, { ...BLIP, decay: 0.14 }, 0.22), 1, 0.26],
        ),
      ),
  },
  bane: { play: () => echoed(run("F5 B4 Eb5 A4 Db5 G4", 0.075, SOUR, 0.3)) },
  summon: {
    level: 1,
    play: () =>
      echoed(
        layered(
          [tone([73, 147], 0.5, { ...strings, attack: 0.4 }), 0.7],
          [run("D4 A4 D5 E5 A5 D6", 0.08, harp), 0.5, 0.04],
          [thump(170, 0.3), 0.9, 0.55],
          [chord("D3 A3 D4 A4", 0.3, { ...brass, release: 0.3 }), 0.45, 0.55],
          [scatter(5, 0.3, (chance) => tone(chance > 0.5 ? 1760 : 2349, 0.04, CHIME)), 0.2, 0.6],
        ),
      ),
  },
};
