/** From 0 up to 1, and unrelated from one whole point to the next. @param {number} x */
export function hash(x, y = 0) {
  let bits = Math.imul(Math.floor(x) + 71, 374761393) ^ Math.imul(Math.floor(y) + 29, 668265263);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {number} from @param {number} to @param {number} share */
const ease = (from, to, share) => from + (to - from) * share * share * (3 - 2 * share);

/** Smooth, from -1 to 1, with about one bump in each unit. @param {number} x */
export function noise(x, y = 0) {
  const [across, down] = [x - Math.floor(x), y - Math.floor(y)];
  const upper = ease(hash(x, y), hash(x + 1, y), across);
  return ease(upper, ease(hash(x, y + 1), hash(x + 1, y + 1), across), down) * 2 - 1;
}

/** Noise with finer noise on top. @param {number} x */
export const rough = (x, y = 0) =>
  noise(x, y) * 0.62 + noise(x * 2.3 + 17, y * 2.3) * 0.28 + noise(x * 5.1, y * 5.1 + 31) * 0.14;

/** The irregular cell that a point is in: its own number from 0 to 1, the offset from its middle, and the gap to its edge. @param {number} x @param {number} y */
export function cell(x, y) {
  let [nearest, second, id, across, down] = [9, 9, 0, 0, 0];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++)
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const own = hash(column, row);
      const [right, below] = [x - column - ((own * 97) % 1), y - row - ((own * 7919) % 1)];
      const distance = right * right + below * below;
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) [nearest, id, across, down] = [distance, own, right, below];
    }
  return { id, across, down, gap: Math.sqrt(second) - Math.sqrt(nearest) };
}
