import { INSTRUMENTS } from "../instruments.js";
import { BLIP, burst, chord, CHIME, hertz, METAL, run, scatter, thump, whoosh } from "../sound-parts.js";
import { echoed } from "../synth/effects.js";
import { layered } from "../synth/samples.js";
import { noise, tone } from "../synth/voices.js";
import { SAW, TRIANGLE } from "../synth/waves.js";

/** @import { Layer } from "../synth/samples.js" */

const { brass, glass, guitar, harp, horn, ocarina, strings } = INSTRUMENTS;

/** One die, whose bounces come sooner and softer until it settles. @param {number} pitch @param {number} firstGap */
const die = (pitch, firstGap) =>
  layered(
    ...[1, 0.86, 1.12, 0.93, 1.05, 0.9, 1].map(
      /** @returns {Layer} */
      (face, bounce) => [
        layered(
          [tone(pitch * face, 0.015, { ...METAL, decay: 0.007, release: 0.01 })],
          [burst(pitch * face * 1.6, 0.02, 3), 0.8],
          [thump(380, 0.03), 0.5],
        ),
        0.84 ** bounce,
        (firstGap * (1 - 0.75 ** bounce)) / 0.25,
      ],
    ),
  );

/** A heel, and then the sole. @param {number} chance */
const tread = (chance) =>
  layered(
    [thump(250 + chance * 70, 0.07)],
    [burst(650 + chance * 250, 0.05), 0.8],
    [burst(1300 + chance * 400, 0.06), 0.35, 0.05],
  );

const hinge = () =>
  tone([310, 420, 390, 540], 0.3, { wave: SAW, attack: 0.08, release: 0.06, tremolo: { rate: 38, depth: 0.85 } });

const cricket = () => tone(3520, 0.11, { attack: 0.02, tremolo: { rate: 30, depth: 1 } });

/** @param {number} chance */
const crackle = (chance) => burst(900 + chance * 1400, 0.015, 2);

/** @type {Record<string, import("../sound-parts.js").Sound>} */
export default {
  dice: { level: -4, play: () => layered([die(1250, 0.15)], [die(1580, 0.18), 0.8, 0.045]) },
  pass: {
    level: -2,
    play: () => echoed(layered([run("G5 C6 E6", 0.07, CHIME, 0.22)], [chord("C5 G5", 0.2, harp), 0.3, 0.14])),
  },
  fail: {
    level: -3,
    play: () =>
      layered(
        [tone(hertz("Eb4"), 0.11, { ...BLIP, decay: 0.2 })],
        [tone(["A3", "A3", "G#3"].map(hertz), 0.3, { ...BLIP, decay: 0.22, release: 0.08 }), 1, 0.15],
        [tone(hertz("Eb3"), 0.25, { wave: TRIANGLE, decay: 0.15 }), 0.5, 0.15],
      ),
  },
  find: {
    level: -1,
    play: () =>
      echoed(
        layered(
          [run("E4 B4 E5 F#5 G#5 B5", 0.045, harp), 0.6],
          [run("E6 B5 G#6", 0.11, { ...glass, decay: 0.2 }, 0.3), 1, 0.27],
          [chord("E5 B5", 0.3, harp), 0.35, 0.49],
        ),
        0.08,
      ),
  },
  // The travel theme's first bar, which for once arrives.
  quest: {
    level: 1,
    play: () =>
      echoed(
        layered(
          [run("D5 A4 D5 E5", 0.12, brass)],
          [run("F#5 A5", 0.24, brass, 0.2), 1, 0.48],
          [run("G5 E5 D6", 0.14, brass, 0.65), 1, 0.96],
          [chord("D3 A3 F#4", 0.4, horn), 0.4, 0.48],
          [chord("C3 G3 E4", 0.24, horn), 0.4, 0.96],
          [chord("D3 A3 F#4 A4 F#5", 0.65, { ...horn, release: 0.25 }), 0.35, 1.24],
          [thump(190, 0.25), 0.8, 1.24],
          [burst([5000, 3500], 0.8), 0.3, 1.24],
        ),
        0.1,
      ),
  },
  // A great bell, and horns that settle on a bare fifth.
  chapter: {
    play: () =>
      echoed(
        layered(
          [thump(130, 0.5), 0.8],
          [tone(hertz("D4"), 1.4, { fm: { ratio: 2.4, depth: 1.2, decay: 0.6 }, decay: 0.6, release: 0.6 }), 0.9],
          [chord("D2 D3", 1.5, { ...strings, release: 0.6 }), 0.3],
          [chord("Bb3 F4", 0.36, horn), 0.4, 0.3],
          [chord("G3 E4", 0.3, horn), 0.4, 0.68],
          [chord("A3 D4 A4", 0.55, { ...horn, release: 0.55 }), 0.4, 1],
        ),
        0.12,
      ),
  },
  door: {
    level: -3,
    play: () =>
      layered(
        [tone(1150, 0.02, { ...METAL, decay: 0.015, release: 0.03 }), 0.5],
        [burst(1800, 0.02), 0.5],
        [hinge(), 0.22, 0.08],
        [whoosh([300, 600], 0.25), 0.15, 0.25],
        [thump(230, 0.14), 1, 0.5],
        [burst([600, 250], 0.1), 0.8, 0.5],
        [burst(2000, 0.02, 3), 0.4, 0.56],
      ),
  },
  steps: { level: -5, play: () => scatter(4, 1, tread, 0.08) },
  camp: {
    level: -4,
    play: () =>
      echoed(
        layered(
          [run("A2 E3 A3 C#4", 0.13, { ...guitar, release: 0.6 }), 0.6],
          [run("E5 F#5 C#5", 0.27, { ...ocarina, decay: 0.5, sustain: 0, release: 0.25 }, 0.5), 0.6, 0.3],
          [noise(300, 1, { attack: 0.4, release: 0.5 }), 0.04],
          [scatter(7, 1.4, crackle), 0.18, 0.1],
          [cricket(), 0.07, 1.2],
          [cricket(), 0.05, 1.45],
        ),
        0.1,
      ),
  },
};
