import { describe, expect, test } from "vitest";
import { createOggEncoder } from "wasm-media-encoders";
import { beat, chordAt, classOf, eventsOf, figure, hertzOf, pitchOf, tune } from "../../../art/audio/notation.js";
import { highPass } from "../../../art/audio/synth/effects.js";
import { countIn, RATE } from "../../../art/audio/synth/samples.js";
import { decibelsOf, loudnessOf, peakOf, rmsOf } from "../../../tools/audio/measure.js";
import { mixMusic, mixSound, perform, SOUND_LOUDNESS } from "../../../tools/audio/mix.js";
import { oggOf } from "../../../tools/audio/render.js";
import { allScores, allSounds } from "../../../tools/audio/sources.js";

const [scores, sounds] = [await allScores(), await allSounds()];

const SCALES = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 10] };
const EIGHTH = 2;
/** The most seconds that each of the sounds with a tune in it may last. */
const LONG_SOUNDS = { rest: 2.5, quest: 2.5, chapter: 2.5, camp: 2 };

const offsetOf = (samples) => Math.abs(samples.reduce((sum, sample) => sum + sample, 0) / samples.length);
const overlapOf = (a, b) => Math.min(a.start + a.length, b.start + b.length) - Math.max(a.start, b.start);

function expectClean(samples) {
  expect(peakOf(samples)).toBeLessThan(-3);
  expect(offsetOf(samples)).toBeLessThan(0.001);
}

function expectSilentEnds(samples) {
  expect(peakOf(samples.subarray(0, 2))).toBeLessThan(-60);
  expect(peakOf(samples.subarray(-countIn(0.002)))).toBeLessThan(-60);
}

describe("the notation", () => {
  const play = (chords, part) => eventsOf([{ steps: 8, chords, parts: [part] }]);

  test("a length holds until the next, and a rest takes time", () => {
    const { notes } = play("C | C", tune("flute", "C4:2 Eb4 r F#4 | A4:8"));
    expect(notes.map(({ pitch, start, length }) => [pitch, start, length])).toEqual([
      [60, 0, 2],
      [63, 2, 2],
      [66, 6, 2],
      [69, 8, 8],
    ]);
    expect(hertzOf(69)).toBe(440);
  });

  test("a figure repeats and follows the chords", () => {
    const { notes } = play("C | G/B", figure("harp", 0, "A3", "B:2 F 2 4"));
    expect(notes.map(({ pitch }) => pitch)).toEqual("C4 G4 E4 C5 B3 D4 D4 B4".split(" ").map(pitchOf));
  });

  test.each([
    ["C", tune("flute", "C4:4 D4:2"), "has 6 steps, not 8"],
    ["C | C", tune("flute", "C4:8"), "has 1 bars, not 2"],
    ["C", tune("flute", "H4:8"), "is not a note"],
    ["Cx", tune("flute", "C4:8"), "is not a chord"],
    ["C", beat(0, { kick: "X... ..." }), "has 7 steps, not 8"],
    ["C | C | C", figure("harp", 0, "C4", "1:8 | 2"), "does not fit into 3 bars"],
  ])("mistake %# is refused", (chords, part, message) => expect(() => play(chords, part)).toThrow(message));
});

test("every piece and every sound is there, once", () => {
  const pieces = "battle boss dungeon emberwick ending highglass stiltmarket town travel victory";
  expect(scores.map(([name]) => name)).toEqual(pieces.split(" "));
  const wanted = `cursor confirm cancel refusal turn encounter swing shoot charge slash pierce blunt claw critical miss
    guard fire ice lightning acid radiance shadow slime psychic heal mana boon bane fall dissolve flee summon coins
    level-up rest dice pass fail find quest chapter door steps camp
    skyfall-blade coin-storm three-beasts black-star first-light rose-cadenza open-gate comet-dive gear-burst
    taunt mark smoke stance shove spirit siphon`;
  expect(sounds.map(([name]) => name).sort()).toEqual(wanted.split(/\s+/).sort());
});

describe.each(scores)("the %s music", (name, score) => {
  const { notes, chords } = eventsOf(score.sections);
  const samples = mixMusic(score);

  test("leaves its key only for the accidentals that it declares", () => {
    const [tonic, mode] = score.key.split(" ");
    const scale = SCALES[mode].map((interval) => (classOf(tonic) + interval) % 12);
    const outside = notes.map(({ pitch }) => pitch % 12).filter((pitchClass) => !scale.includes(pitchClass));
    expect(new Set(outside)).toEqual(new Set(score.accidentals.map(classOf)));
  });

  test("has a chord tone in the tune wherever a chord starts or a note is longer than a quarter", () => {
    const strays = notes.filter(({ isTune, pitch, start, length }) => {
      const chord = chordAt(chords, start);
      return isTune && (start === chord.start || length > 4) && !chord.tones.includes(pitch % 12);
    });
    expect(strays).toEqual([]);
  });

  test("holds no two notes a semitone apart, in any octave, for longer than an eighth", () => {
    const held = notes.filter(({ length }) => length > EIGHTH);
    const clashes = held.flatMap((a) =>
      held.filter((b) => (a.pitch - b.pitch + 120) % 12 === 1 && overlapOf(a, b) > EIGHTH).map((b) => [a, b]),
    );
    expect(clashes).toEqual([]);
  });

  test("is quiet, clean and of the right length", () => {
    const [shortest, longest] = name === "victory" ? [4, 6] : [35, 60];
    expect(samples.length / RATE).toBeGreaterThanOrEqual(shortest);
    expect(samples.length / RATE).toBeLessThanOrEqual(longest);
    expect(score.loops).toBe(name !== "victory");
    expect(Math.abs(rmsOf(samples) + 23)).toBeLessThan(1);
    expectClean(samples);
  });

  if (score.loops)
    test("steps over its seam no more sharply than it moves just before it", () => {
      const before = samples.subarray(-countIn(0.01));
      const steps = before.subarray(1).map((sample, at) => sample - before[at]);
      expect(decibelsOf(Math.abs(samples[0] - samples.at(-1)))).toBeLessThanOrEqual(peakOf(steps));
    });
  else test("starts and ends in silence", () => expectSilentEnds(samples));
});

test("a loop sounds as the second of two playings does, tails and echo included", () => {
  const section = { steps: 40, chords: "C", parts: [tune("bell", "C5:36 G5:4")] };
  const score = { tempo: 120, echo: { steps: 3, gain: 0.4 }, loops: true, sections: [section] };
  const loop = mixMusic(score);
  const second = perform({ ...score, sections: [section, section] }, 0).subarray(loop.length);
  const gain = 10 ** ((rmsOf(loop) - rmsOf(second)) / 20);
  expect(peakOf(loop.map((sample, at) => sample - second[at] * gain))).toBeLessThan(-80);
});

test.each(sounds)("the %s sound is short, clean, mellow and as loud as the others", (name, sound) => {
  const samples = mixSound(sound);
  expect(samples.length / RATE).toBeGreaterThanOrEqual(0.04);
  expect(samples.length / RATE).toBeLessThanOrEqual(LONG_SOUNDS[name] ?? 1.5);
  expectClean(samples);
  expectSilentEnds(samples);
  expect(rmsOf(highPass(samples, 5000)) - rmsOf(samples)).toBeLessThan(-8);
  const level = loudnessOf(samples) - SOUND_LOUDNESS;
  if (name === "cursor") expect(level).toBeLessThan(-12);
  else expect(Math.abs(level + 1.5)).toBeLessThan(4);
});

test("a sound encodes to the same Ogg Vorbis bytes each time", async () => {
  const [encoder, { fire }] = [await createOggEncoder(), Object.fromEntries(sounds)];
  const [first, second] = [oggOf(mixSound(fire), encoder), oggOf(mixSound(fire), encoder)];
  expect(Buffer.from(first).toString("latin1", 0, 40)).toMatch(/^OggS.*vorbis/s);
  expect(second).toEqual(first);
});
