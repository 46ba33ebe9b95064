import { createOggEncoder } from "wasm-media-encoders";
import { RATE } from "../../art/audio/synth/samples.js";
import { mixMusic, mixSound } from "./mix.js";
import { allScores, allSounds } from "./sources.js";

/** @import { Samples } from "../../art/audio/synth/samples.js" */

const QUALITY = 4;

/** @param {Samples} samples @param {Awaited<ReturnType<typeof createOggEncoder>>} encoder */
export function oggOf(samples, encoder) {
  // Left to itself, the encoder gives each stream a random serial number.
  encoder.configure({ sampleRate: RATE, channels: 1, vbrQuality: QUALITY, oggSerialNo: 1 });
  // The encoder reuses the memory that it returns, so each piece is copied.
  const pieces = [];
  for (let at = 0; at < samples.length; at += RATE)
    pieces.push(encoder.encode([samples.subarray(at, at + RATE)]).slice());
  return new Uint8Array(Buffer.concat([...pieces, encoder.finalize()]));
}

/** Every piece of music and every sound as Ogg Vorbis, by path. @returns {Promise<Record<string, Uint8Array>>} */
export async function audioFiles() {
  const mixes = [
    ...(await allScores()).map(([name, score]) => ({ path: `music/${name}.ogg`, samples: mixMusic(score) })),
    ...(await allSounds()).map(([name, sound]) => ({ path: `sounds/${name}.ogg`, samples: mixSound(sound) })),
  ];
  // Mixing is measurably faster before the encoder has run than between its runs.
  const encoder = await createOggEncoder();
  return Object.fromEntries(mixes.map(({ path, samples }) => [path, oggOf(samples, encoder)]));
}
