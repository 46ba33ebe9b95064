/** A grid of pixels. A colour is `#rrggbb` or `#rrggbbaa`, and drawing outside the grid does nothing. */
export class Picture {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** @type {(string | undefined)[]} */
    this.pixels = new Array(width * height);
  }

  /** @param {number} x @param {number} y */
  #indexOf(x, y) {
    const column = Math.floor(x);
    const row = Math.floor(y);
    return column >= 0 && row >= 0 && column < this.width && row < this.height ? row * this.width + column : -1;
  }

  /** @param {number} x @param {number} y */
  get(x, y) {
    const index = this.#indexOf(x, y);
    return index < 0 ? undefined : this.pixels[index];
  }

  /** @param {number} x @param {number} y @param {string | undefined} colour */
  set(x, y, colour) {
    const index = this.#indexOf(x, y);
    if (index >= 0 && colour) this.pixels[index] = colour;
    return this;
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} colour */
  rect(x, y, width, height, colour) {
    for (let down = 0; down < height; down++)
      for (let across = 0; across < width; across++) this.set(x + across, y + down, colour);
    return this;
  }

  /** Colours each pixel for which `colourAt` gives a colour. @param {(x: number, y: number) => string | undefined} colourAt */
  plot(colourAt) {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.set(x, y, colourAt(x, y));
    return this;
  }

  /** @param {Picture} other */
  stamp(other, left = 0, top = 0) {
    for (let y = 0; y < other.height; y++)
      for (let x = 0; x < other.width; x++) this.set(left + x, top + y, other.get(x, y));
    return this;
  }

  /** The smallest box around what is drawn. */
  bounds() {
    let [left, top, right, bottom] = [this.width, this.height, 0, 0];
    this.pixels.forEach((_colour, index) => {
      const [x, y] = [index % this.width, Math.floor(index / this.width)];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + 1),
        Math.max(bottom, y + 1),
      ];
    });
    return { left, top, width: right - left, height: bottom - top };
  }
}

/** Frames side by side. @param {Picture[]} frames */
export function strip(frames) {
  const [{ width, height }] = frames;
  return frames.reduce(
    (all, frame, index) => all.stamp(frame, index * width),
    new Picture(width * frames.length, height),
  );
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** True for an even scatter of `share` of the pixels. @param {number} x @param {number} y @param {number} share */
export const dither = (x, y, share) => share > BAYER[(y & 3) * 4 + (x & 3)] / 16;

/** Numbers from 0 up to 1, the same for the same seed. @param {number} seed */
export function randomFrom(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => (state = (state * 16807) % 2147483647) / 2147483647;
}
