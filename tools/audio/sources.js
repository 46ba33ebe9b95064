import { sourcesIn } from "../art/gallery.js";

/** @import { Score } from "../../art/audio/notation.js" */
/** @import { Sound } from "../../art/audio/sound-parts.js" */

/** @returns {Promise<[string, Score][]>} */
export const allScores = () => sourcesIn("audio/music");

/** Each file of sounds holds a family of them, by name. */
export async function allSounds() {
  /** @type {[string, Record<string, Sound>][]} */
  const families = await sourcesIn("audio/sounds");
  return families.flatMap(([, sounds]) => Object.entries(sounds));
}
