/**
 * Music as text. A bar ends at `|` or at the end of a line, and lengths are counted in steps, which are sixteenths.
 *
 * - Notes: `C5:4 Eb5 r:8` is two quarter notes and a half rest. A length holds until the next one is given.
 * - Chords: `Am | F G7 | C/E`. The chords of a bar share it equally.
 * - Figures are written as notes are, but follow the chords. `1`, `2`, `3`... count the chord's tones upwards from the
 *   part's lowest note, `B` is its bass, `F` its fifth above that and `O` the bass's octave. `1+2+3` plays together.
 * - Drums: `X..x`, a character to a step. `X` is a stroke and `x` a light one. Spaces are only for the eye.
 *
 * A figure or a drum line repeats until its section ends.
 */

/** @import { DRUMS, INSTRUMENTS } from "./instruments.js" */

/** @typedef {keyof typeof INSTRUMENTS} InstrumentName */
/** @typedef {keyof typeof DRUMS} DrumName */
/** @typedef {{ start: number, length: number }} Span */
/** @typedef {Span & { bass: number, tones: number[] }} Chord Pitch classes, with the root first. */
/** @typedef {Span & { instrument: InstrumentName, pitch: number, level: number, isTune?: boolean }} Note */
/** @typedef {{ start: number, drum: DrumName, level: number }} Stroke */
/** @typedef {{ steps: number, bars: number, chords: Chord[] }} Frame What a part has to fit. */
/** @typedef {(frame: Frame) => (Note | Stroke)[]} Part */
/** @typedef {{ steps: number, chords: string, parts: Part[] }} Section `steps` is the length of a bar. */

/**
 * @typedef {object} Score
 * @property {string} key Such as `E minor`.
 * @property {string[]} accidentals The notes outside the key that the piece means to use.
 * @property {number} tempo Quarter notes a minute.
 * @property {{ steps: number, gain: number }} echo
 * @property {boolean} loops
 * @property {Section[]} sections
 */

const LETTERS = "C D EF G A B";

/** @type {Record<string, number[] | undefined>} */
const QUALITIES = { "": [0, 4, 7], m: [0, 3, 7], 7: [0, 4, 7, 10], m7: [0, 3, 7, 10], dim: [0, 3, 6], sus4: [0, 5, 7] };

/** @param {string} text @param {RegExp} pattern @param {string} what */
function read(text, pattern, what) {
  const match = pattern.exec(text);
  if (!match) throw new Error(`"${text}" is not ${what}.`);
  return match.slice(1);
}

/** Semitones above C. @param {string} name */
export function classOf(name) {
  const [letter, sign] = read(name, /^([A-G])([#b]?)$/, "a note's name");
  return LETTERS.indexOf(letter) + Number(sign === "#") - Number(sign === "b");
}

/** The MIDI number: C4 is 60. @param {string} note */
export function pitchOf(note) {
  const [name, octave] = read(note, /^([A-G][#b]?)(\d)$/, "a note");
  return classOf(name) + 12 * (Number(octave) + 1);
}

/** @param {number} pitch */
export const hertzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** The first pitch of a class at or above `lowest`. @param {number} lowest @param {number} pitchClass */
const above = (lowest, pitchClass) => lowest + ((((pitchClass - lowest) % 12) + 12) % 12);

/** @param {string} text */
const barsOf = (text) =>
  text
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter(Boolean);

/** @param {string} bar @param {number} length @param {number} steps */
function checkLength(bar, length, steps) {
  if (length !== steps) throw new Error(`The bar "${bar}" has ${length} steps, not ${steps}.`);
}

/** @param {string} text @param {number} bars */
function repeated(text, bars) {
  const written = barsOf(text);
  if (!written.length || bars % written.length) throw new Error(`"${text}" does not fit into ${bars} bars.`);
  return Array.from({ length: bars }, (_, bar) => written[bar % written.length]);
}

/** Every word but the rests, with its place in time. @param {string[]} bars @param {number} steps */
function wordsOf(bars, steps) {
  let [end, length] = [0, 4];
  return bars.flatMap((bar, index) => {
    const words = bar.split(/\s+/).map((text) => {
      const [word, given] = read(text, /^([^:]+)(?::([1-9]\d*))?$/, "a note and its length");
      if (given) length = Number(given);
      end += length;
      return { word, start: end - length, length };
    });
    checkLength(bar, end - index * steps, steps);
    return words.filter(({ word }) => word !== "r");
  });
}

/** @param {string} text @param {number} steps @returns {Chord[]} */
const chordsOf = (text, steps) =>
  barsOf(text).flatMap((bar, index) =>
    bar.split(/\s+/).map((symbol, place, all) => {
      const [root, quality, bass = root] = read(symbol, /^([A-G][#b]?)(\w*)(?:\/(.+))?$/, "a chord");
      const tones = QUALITIES[quality]?.map((interval) => above(0, classOf(root) + interval));
      if (!tones) throw new Error(`"${symbol}" is not a chord.`);
      const length = steps / all.length;
      return { start: index * steps + place * length, length, bass: classOf(bass), tones };
    }),
  );

/** @param {Chord[]} chords @param {number} step */
export const chordAt = (chords, step) => chords[chords.findLastIndex(({ start }) => start <= step)];

/** Keeping every chord within one octave holds common tones and moves the others by step. @param {Chord} chord @param {number} lowest */
const voicingOf = ({ tones }, lowest) => tones.map((tone) => above(lowest, tone)).sort((a, b) => a - b);

/** @param {string} symbol @param {Chord} chord @param {number} lowest */
function pitchIn(symbol, chord, lowest) {
  const bass = above(lowest, chord.bass);
  if (symbol === "B") return bass;
  if (symbol === "F") return above(bass, chord.tones[2]);
  if (symbol === "O") return bass + 12;
  const [voicing, index] = [voicingOf(chord, lowest), Number(read(symbol, /^([1-9])$/, "a chord's tone")[0]) - 1];
  return voicing[index % voicing.length] + 12 * Math.floor(index / voicing.length);
}

/** Written notes. Every part's `level` is in decibels. @param {InstrumentName} instrument @param {number} level @param {string} text @returns {(frame: Frame) => Note[]} */
export const line =
  (instrument, level, text, octaves = 0) =>
  ({ steps, bars }) => {
    const written = barsOf(text);
    if (written.length !== bars) throw new Error(`"${written[0]}..." has ${written.length} bars, not ${bars}.`);
    return wordsOf(written, steps).map(({ word, ...span }) => ({
      ...span,
      instrument,
      level,
      pitch: pitchOf(word) + 12 * octaves,
    }));
  };

/** The line that the other parts' levels are set against. @param {InstrumentName} instrument @param {string} text @returns {Part} */
export const tune = (instrument, text) => (frame) =>
  line(instrument, 0, text)(frame).map((note) => ({ ...note, isTune: true }));

/** @param {InstrumentName} instrument @param {number} level @param {string} lowest @param {string} text @returns {Part} */
export const figure =
  (instrument, level, lowest, text) =>
  ({ steps, bars, chords }) =>
    wordsOf(repeated(text, bars), steps).flatMap(({ word, ...span }) =>
      word
        .split("+")
        .map((symbol) => pitchIn(symbol, chordAt(chords, span.start), pitchOf(lowest)))
        .map((pitch) => ({ ...span, instrument, level, pitch })),
    );

/** Held chords. @param {InstrumentName} instrument @param {number} level @param {string} lowest @returns {Part} */
export const pad =
  (instrument, level, lowest) =>
  ({ chords }) =>
    chords.flatMap((chord) =>
      voicingOf(chord, pitchOf(lowest)).map((pitch) => ({
        start: chord.start,
        length: chord.length,
        instrument,
        level,
        pitch,
      })),
    );

const LIGHT_STROKE = -7;

/** @param {number} level @param {Partial<Record<DrumName, string>>} lines @returns {Part} */
export const beat =
  (level, lines) =>
  ({ steps, bars }) =>
    Object.entries(lines).flatMap(([name, text]) =>
      repeated(text, bars).flatMap((bar, index) => {
        const [marks] = read(bar.replaceAll(" ", ""), /^([Xx.]+)$/, "a drum line");
        checkLength(bar, marks.length, steps);
        return [...marks.matchAll(/x/gi)].map(({ 0: mark, index: step }) => ({
          start: index * steps + step,
          drum: /** @type {DrumName} */ (name),
          level: mark === "X" ? level : level + LIGHT_STROKE,
        }));
      }),
    );

/** A part that plays in one bar only, counted from 0, or from the end if negative. @param {number} bar @param {Part} part @returns {Part} */
export const inBar = (bar, part) => (frame) =>
  part(frame).filter(({ start }) => Math.floor(start / frame.steps) === (bar + frame.bars) % frame.bars);

/** Sections end to end, as events in steps from the start. @param {Section[]} sections */
export function eventsOf(sections) {
  /** @type {{ notes: Note[], strokes: Stroke[], chords: Chord[], length: number }} */
  const all = { notes: [], strokes: [], chords: [], length: 0 };
  for (const { steps, chords, parts } of sections) {
    const frame = { steps, bars: barsOf(chords).length, chords: chordsOf(chords, steps) };
    for (const event of [...frame.chords, ...parts.flatMap((part) => part(frame))]) {
      const placed = { ...event, start: all.length + event.start };
      if ("drum" in placed) all.strokes.push(placed);
      else if ("pitch" in placed) all.notes.push(placed);
      else all.chords.push(placed);
    }
    all.length += frame.bars * steps;
  }
  return all;
}
