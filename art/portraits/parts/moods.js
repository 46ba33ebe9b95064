/** The frames of a portrait, in order. */
export const MOODS = /** @type {const} */ (["calm", "glad", "angry", "sad", "startled"]);

/** @typedef {(typeof MOODS)[number]} Mood */
