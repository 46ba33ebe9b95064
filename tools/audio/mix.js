import { DRUMS, INSTRUMENTS } from "../../art/audio/instruments.js";
import { eventsOf, hertzOf } from "../../art/audio/notation.js";
import { echoOf, faded, highPass, lowPass, wrapped } from "../../art/audio/synth/effects.js";
import { add, countIn, gainOf, layered, RATE, scaled, silence } from "../../art/audio/synth/samples.js";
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
const warmed = (samples) => lowPass(highPass(samples, 25), 7500);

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
    const { gain, gate = 1, echo: share } = patch;
    const samples = (played[`${instrument} ${pitch} ${length}`] ??= tone(hertzOf(pitch), length * step * gate, patch));
    add(mix, samples, start * step, gain * gainOf(level));
    if (share) add(sent, samples, start * step, gain * gainOf(level) * share);
  }
  for (const { drum, start, level } of strokes) add(mix, (played[drum] ??= DRUMS[drum]()), start * step, gainOf(level));

  return warmed(add(mix, echoOf(sent, echo.steps * step, ECHO_FEEDBACK), 0, echo.gain));
}

/** @param {Score} score */
export function mixMusic(score) {
  const played = perform(score, score.loops ? LOOP_TAIL : ENDING_TAIL);
  const samples = score.loops
    ? wrapped(played, (played.length - countIn(LOOP_TAIL)) / RATE)
    : faded(played, 0.001, ENDING_TAIL / 2);
  return scaled(samples, gainOf(MUSIC_RMS - rmsOf(samples)));
}

/** @param {Sound} sound */
export function mixSound({ play, level = 0 }) {
  const samples = faded(warmed(layered([play(), 1, LEAD_IN])), 0.001, 0.015);
  return scaled(samples, gainOf(SOUND_LOUDNESS + level - loudnessOf(samples)));
}
