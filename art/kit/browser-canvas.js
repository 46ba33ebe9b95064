// What `#canvas` is in a browser bundle. In Node it is @napi-rs/canvas: see `imports` in package.json.

export const { Path2D } = globalThis;

/** @param {number} width @param {number} height */
export function createCanvas(width, height) {
  const canvas = new globalThis.OffscreenCanvas(width, height);
  // Only the first call's options count. This keeps the pixels off the graphics card, from which reading is slow.
  canvas.getContext("2d", { willReadFrequently: true });
  return canvas;
}
