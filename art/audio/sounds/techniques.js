// A finisher's blows are timed to its animation, whose twenty frames take about 1.1 seconds.
import { INSTRUMENTS } from "../instruments.js";
import { BLIP, bubble, burst, chord, CHIME, METAL, run, scatter, thump, whoosh } from "../sound-parts.js";
import { echoed } from "../synth/effects.js";
import { layered } from "../synth/samples.js";
import { noise, tone } from "../synth/voices.js";
import { SAW, TRIANGLE } from "../synth/waves.js";

/** @import { Layer } from "../synth/samples.js" */
/** @import { Path } from "../synth/voices.js" */

const { brass, fiddle, flute, glass, guitar, harp, horn, organ, strings } = INSTRUMENTS;

const THROAT = { wave: SAW, attack: 0.03, release: 0.08, filter: { from: 2400, to: 900, decay: 0.15 } };
const GONG = { fm: { ratio: 1.41, depth: 2, decay: 0.4 }, decay: 0.3, release: 0.2 };

/** A great blow and its rumble. @param {number} from @param {number} seconds */
const crash = (from, seconds) => layered([thump(from, seconds * 0.7)], [burst([2200, 450, 160], seconds)]);

/** @param {number} from */
const slice = (from) => noise([from, from * 0.35], 0.08, { attack: 0.01, decay: 0.05, focus: 2.5, seed: from });

/** A voice with a rasp in it. @param {Path} path @param {number} seconds @param {number} rate */
const roar = (path, seconds, rate) =>
  layered(
    [tone(path, seconds, { ...THROAT, chorus: 0.4, tremolo: { rate, depth: 0.7 } })],
    [whoosh([500, 1100, 400], seconds), 0.5],
  );

/** @param {number} chance */
const pebble = (chance) => burst(500 + chance * 900, 0.04, 3);

/** @param {number} chance */
const jingle = (chance) => tone(1700 + chance * 1100, 0.05, { ...METAL, fm: { ratio: 1.5, depth: 0.5, decay: 0.03 } });

/** @param {number} chance */
const crackle = (chance) => noise(1200 + chance * 1800, 0.04, { decay: 0.03, tremolo: { rate: 120, depth: 0.9 } });

/** Clicks that come ever faster and higher. @param {number} count @param {number} seconds */
const ratchet = (count, seconds) =>
  layered(
    ...Array.from(
      { length: count },
      /** @returns {Layer} */
      (_, click) => [
        tone(420 + click * 45, 0.015, { ...METAL, decay: 0.012, release: 0.02 }),
        1,
        seconds * (click / count) ** 0.6,
      ],
    ),
  );

/** @param {Layer[]} layers */
const inHall = (...layers) => echoed(layered(...layers), 0.06);

/** @type {Record<string, import("../sound-parts.js").Sound>} */
export default {
  "skyfall-blade": {
    level: 2,
    play: () =>
      inHall(
        [run("A5 D6 A6", 0.05, CHIME), 0.3],
        [whoosh([3200, 1600, 500], 0.36, 4), 0.6],
        [crash(190, 0.7), 1, 0.34],
        [tone(587, 0.5, GONG), 0.35, 0.34],
        [chord("D3 A3 D4 F#4", 0.4, { ...brass, release: 0.3 }), 0.22, 0.4],
        [scatter(9, 0.5, pebble), 0.4, 0.55],
      ),
  },
  "coin-storm": {
    level: 1,
    play: () =>
      inHall(
        [scatter(5, 0.42, (chance) => slice(2600 + Math.round(chance * 1400)), 0.1), 1.3],
        [thump(280, 0.15), 0.7, 0.5],
        [run("E5 G#5 D#6", 0.04, CHIME), 0.4, 0.5],
        [scatter(18, 0.5, jingle), 0.45, 0.52],
      ),
  },
  "three-beasts": {
    level: 2,
    play: () =>
      inHall(
        [tone([1500, 2300, 1400], 0.16, { wave: TRIANGLE, attack: 0.02, vibrato: { rate: 38, depth: 0.8 } }), 0.35],
        [slice(3600), 0.8, 0.06],
        [roar([110, 165, 90], 0.22, 34), 0.7, 0.2],
        [crash(240, 0.15), 0.6, 0.26],
        [roar([98, 147, 294, 330], 0.55, 22), 0.55, 0.45],
        [tone(196, 0.5, GONG), 0.5, 0.45],
        [run("G4 A4 C5 D5 E5 G5", 0.065, harp), 0.3, 0.52],
      ),
  },
  "black-star": {
    level: 2,
    play: () =>
      inHall(
        [chord("C3 F#3 C#4", 0.3, { ...organ, attack: 0.15, release: 0.15 }), 0.3],
        [tone([110, 165, 1100], 0.5, { wave: TRIANGLE, attack: 0.45, tremolo: { rate: 20, depth: 0.7 } }), 0.5],
        [noise([250, 2600], 0.5, { attack: 0.48, focus: 4 }), 0.45],
        [crash(140, 0.58), 1, 0.57],
        [tone([740, 185], 0.4, GONG), 0.4, 0.57],
      ),
  },
  "first-light": {
    play: () =>
      inHall(
        [chord("D4 A4 F#5", 0.8, { ...strings, attack: 0.5, release: 0.35 }), 0.35],
        [run("D4 F#4 A4 D5 E5 F#5 A5", 0.07, harp), 0.5],
        [run("B5 D6", 0.14, { ...flute, release: 0.25 }, 0.3), 0.45, 0.45],
        [run("A6 F#6 E6 D6", 0.09, CHIME), 0.2, 0.62],
      ),
  },
  "rose-cadenza": {
    level: 1,
    play: () =>
      inHall(
        [scatter(3, 0.4, (chance) => whoosh([1400, 2600 + chance * 900], 0.12, 5), 0.1), 0.5],
        [run("E5 F5 E5 D5 C5 B4 D5 G#5", 0.055, { ...fiddle, attack: 0.01, release: 0.04 }), 0.6],
        [run("A5", 0.45, { ...fiddle, release: 0.2 }), 0.7, 0.48],
        [run("A3 E4 A4 C#5 E5", 0.02, guitar, 0.4), 0.45, 0.46],
        [thump(260, 0.12), 0.5, 0.48],
        [run("E6 C#6 A5", 0.08, CHIME), 0.2, 0.76],
      ),
  },
  "open-gate": {
    level: 2,
    play: () =>
      inHall(
        [crash(130, 0.18), 0.7],
        [tone([70, 96, 82, 120], 0.32, { ...THROAT, tremolo: { rate: 27, depth: 0.95 } }), 0.55, 0.14],
        [run("B5 F6 C#6 G6", 0.06, CHIME), 0.2, 0.3],
        [chord("B2 F#3 C#4 G4", 0.4, { ...organ, attack: 0.08, release: 0.22 }), 0.4, 0.54],
        [tone(123, 0.4, GONG), 0.7, 0.56],
      ),
  },
  "comet-dive": {
    level: 2,
    play: () =>
      inHall(
        [run("B6", 0.05, CHIME), 0.3],
        [tone([2400, 1700, 520], 0.4, { wave: TRIANGLE, attack: 0.25 }), 0.35, 0.04],
        [noise([2800, 700], 0.42, { attack: 0.4, focus: 2 }), 0.6, 0.02],
        [crash(250, 0.6), 1, 0.45],
        [chord("E5 B5", 0.3, glass), 0.22, 0.47],
        [whoosh([400, 1800], 0.45, 5), 0.35, 0.62],
      ),
  },
  "gear-burst": {
    level: 2,
    play: () =>
      inHall(
        [ratchet(16, 0.6), 0.6],
        [tone(330, 0.08, METAL), 0.6, 0.15],
        [tone([60, 140, 520], 0.45, { ...THROAT, attack: 0.4, release: 0.02 }), 0.45, 0.15],
        [crash(220, 0.45), 1, 0.62],
        [scatter(10, 0.35, crackle), 0.7, 0.62],
        [scatter(4, 0.3, (chance) => tone(500 + chance * 600, 0.06, METAL)), 0.35, 0.76],
      ),
  },
  taunt: {
    play: () => echoed(layered([roar([170, 230], 0.07, 50), 0.8], [roar([220, 310, 200], 0.2, 50), 1, 0.14]), 0.06),
  },
  mark: {
    level: -2,
    play: () =>
      layered([run("A5 A5 A5", 0.09, { ...BLIP, decay: 0.02 }), 0.7], [chord("A5 E6", 0.1, CHIME), 0.6, 0.28]),
  },
  smoke: {
    level: -2,
    play: () => layered([thump(320, 0.06), 0.7], [noise([1500, 600, 350], 0.4, { attack: 0.03, decay: 0.18 })]),
  },
  stance: {
    level: -2,
    play: () =>
      layered([thump(150, 0.12), 0.8], [chord("G4 D5", 0.25, glass), 0.4, 0.1], [run("G6", 0.05, CHIME), 0.15, 0.24]),
  },
  shove: {
    play: () =>
      layered(
        [whoosh([500, 1400], 0.1), 0.6],
        [crash(180, 0.16), 1, 0.07],
        [noise([900, 400], 0.25, { decay: 0.16, tremolo: { rate: 32, depth: 0.7 } }), 0.5, 0.16],
      ),
  },
  spirit: {
    play: () =>
      layered(
        [whoosh([250, 700, 1500], 0.5, 1.5), 0.7],
        [run("D3 A3 D4", 0.09, { ...horn, release: 0.2 }, 0.2), 0.7],
        [scatter(5, 0.35, crackle), 0.2, 0.1],
      ),
  },
  siphon: {
    level: -1,
    play: () =>
      layered(
        [scatter(4, 0.24, (_chance, progress) => bubble(220 + progress * 240, 0.06))],
        [run("F#5 B5 F#6", 0.06, CHIME), 0.5, 0.26],
      ),
  },
};
