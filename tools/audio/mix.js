import { DRUMS, INSTRUMENTS } from "../../art/audio/instruments.js";
import { eventsOf, hertzOf } from "../../art/audio/notation.js";
import { bandPass, echoOf, faded, wrapped } from "../../art/audio/synth/effects.js";
import { add, countIn, gainOf, layered, RATE, scale, silence } from "../../art/audio/synth/samples.js";
import { tone } from "../../art/audio/synth/voices.js";
import { loudnessOf, rmsOf } from "./measure.js";

/** @import { Instrument } from "../../art/audio/instruments.js" */
/** @import { Score } from "../../art/audio/notation.js" */
/** @import { Sound } from "../../art/audio/sound-parts.js" */
/** @import { Samples } from "../../art/audio/synth/samples.js" */

export const MUSIC_RMS = -23;
export const SOUND_LOUDNESS = -19;

/** Seconds for the last notes and their echo to die away in. */
const LOOP_TAIL = 4;
const ENDING_TAIL = 0.8;
const ECHO_FEEDBACK = 0.35;

/** Encoding smears a sharp attack backwards, which would click if it fell on the first sample. */
const LEAD_IN = 0.006;

/** Takes off any offset from zero, and the fizz at the top. @param {Samples} samples */
const warmed = (samples) => bandPass(samples, 25, 7500);

/**
 * Adds a note to the mix and its `share` to what is sent to the echo. Most of the mixing is this, so it is one pass.
 * @param {Samples} mix @param {Samples} sent @param {Samples} note
 * @param {number} seconds @param {number} gain @param {number} share
 */
function addNote(mix, sent, note, seconds, gain, share) {
  const start = countIn(seconds);
  const count = Math.min(note.length, mix.length - start);
  for (let at = 0; at < count; at++) {
    const sample = note[at] * gain;
    mix[start + at] += sample;
    sent[start + at] += sample * share;
  }
}

/** A drum sounds the same in every piece. @type {Record<string, Samples>} */
const struck = {};

/** The band playing a score once, at whatever level its parts add up to. @param {Score} score @param {number} tail */
export function perform({ sections, tempo, echo }, tail) {
  const { notes, strokes, length } = eventsOf(sections);
  const step = 15 / tempo;
  const [mix, sent] = [silence(length * step + tail), silence(length * step + tail)];

  /** @type {Record<string, Samples>} */
  const played = {};
  for (const { instrument, pitch, start, length, level } of notes) {
    /** @type {Instrument} */
    const patch = INSTRUMENTS[instrument];
    const { gain, gate = 1, echo: share = 0 } = patch;
    const samples = (played[`${instrument} ${pitch} ${length}`] ??= tone(hertzOf(pitch), length * step * gate, patch));
    addNote(mix, sent, samples, start * step, gain * gainOf(level), share);
  }
  for (const { drum, start, level } of strokes) add(mix, (struck[drum] ??= DRUMS[drum]()), start * step, gainOf(level));

  return warmed(add(mix, echoOf(sent, echo.steps * step, ECHO_FEEDBACK), 0, echo.gain));
}

/** @param {Score} score */
export function mixMusic(score) {
  const played = perform(score, score.loops ? LOOP_TAIL : ENDING_TAIL);
  const samples = score.loops
    ? wrapped(played, (played.length - countIn(LOOP_TAIL)) / RATE)
    : faded(played, 0.001, ENDING_TAIL / 2);
  return scale(samples, gainOf(MUSIC_RMS - rmsOf(samples)));
}

/** @param {Sound} sound */
export function mixSound({ play, level = 0 }) {
  const samples = faded(warmed(layered([play(), 1, LEAD_IN])), 0.001, 0.015);
  return scale(samples, gainOf(SOUND_LOUDNESS + level - loudnessOf(samples)));
}
