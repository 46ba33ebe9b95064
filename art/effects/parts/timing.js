/** From 0 at frame `start` to 1 at frame `end`, and level on either side. @param {number} frame @param {number} start @param {number} end */
export const ramp = (frame, start, end) => Math.min(1, Math.max(0, (frame - start) / (end - start)));

/** A ramp that starts quickly and settles. @param {number} frame @param {number} start @param {number} end */
export const settle = (frame, start, end) => 1 - (1 - ramp(frame, start, end)) ** 2;

/** All of something until frame `start`, and none of it by frame `end`. @param {number} frame @param {number} start @param {number} end */
export const fade = (frame, start, end) => 1 - ramp(frame, start, end);
