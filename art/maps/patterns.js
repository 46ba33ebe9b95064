// Textures that depend only on the place, so that they run on from one tile to the next.
// They run for every pixel of a map, and so make no lists along the way.

/** From 0 up to 1, for whole numbers. @param {number} x @param {number} y */
export function chance(x, y, seed = 0) {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed + 1, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {number} from @param {number} to @param {number} share */
export const mix = (from, to, share) => from + (to - from) * share;

/** @param {number} share */
const eased = (share) => share * share * (3 - 2 * share);

/** Hills from 0 to 1, about `size` pixels apart. @param {number} x @param {number} y @param {number} size */
export function noise(x, y, size, seed = 0) {
  const column = Math.floor(x / size);
  const row = Math.floor(y / size);
  const across = eased(x / size - column);
  const upper = mix(chance(column, row, seed), chance(column + 1, row, seed), across);
  const lower = mix(chance(column, row + 1, seed), chance(column + 1, row + 1, seed), across);
  return mix(upper, lower, eased(y / size - row));
}

/** The nine stones that were last looked at, since the next pixel is mostly among the same. */
const last = { column: NaN, row: NaN, u: new Float64Array(9), v: new Float64Array(9) };

/** @param {number} column @param {number} row */
function stonesAround(column, row) {
  if (column === last.column && row === last.row) return last;
  for (let stone = 0; stone < 9; stone++) {
    const across = column - 1 + (stone % 3);
    const down = row - 1 + Math.floor(stone / 3);
    last.u[stone] = across + 0.1 + 0.8 * chance(across, down, 1);
    last.v[stone] = down + 0.1 + 0.8 * chance(across, down, 2);
  }
  last.column = column;
  last.row = row;
  return last;
}

/**
 * The stone that a pixel is in, among stones of about `wide` by `tall`: its middle, its own number from 0 to 1,
 * how many pixels there are to the nearest joint, and how much this side of it faces the light, from -1 to 1.
 * @param {number} x @param {number} y @param {number} wide @param {number} tall
 */
export function stoneAt(x, y, wide, tall) {
  const u = x / wide;
  const v = y / tall;
  const stones = stonesAround(Math.floor(u), Math.floor(v));
  let nearest = 0;
  let next = 0;
  let least = Infinity;
  let nextLeast = Infinity;
  for (let stone = 0; stone < 9; stone++) {
    const across = stones.u[stone] - u;
    const down = stones.v[stone] - v;
    const distance = across * across + down * down;
    if (distance < least) {
      next = nearest;
      nextLeast = least;
      nearest = stone;
      least = distance;
    } else if (distance < nextLeast) {
      next = stone;
      nextLeast = distance;
    }
  }
  const across = (stones.u[next] - stones.u[nearest]) / wide;
  const down = (stones.v[next] - stones.v[nearest]) / tall;
  const apart = Math.sqrt(across * across + down * down);
  return {
    x: Math.round(stones.u[nearest] * wide),
    y: Math.round(stones.v[nearest] * tall),
    own: chance(Math.floor(stones.u[nearest]), Math.floor(stones.v[nearest]), 3),
    joint: (nextLeast - least) / apart / 2,
    facing: (-0.6 * across - 0.8 * down) / apart,
  };
}

/**
 * The block that a pixel is in, in courses that each start half a block along: its middle, its own number from 0 to 1,
 * the pixel's place in it, whether that is mortar, and 1 on its lit edges.
 * @param {number} x @param {number} y @param {number} wide @param {number} tall
 */
export function blockAt(x, y, wide, tall) {
  const row = Math.floor(y / tall);
  const shifted = x + (row & 1) * (wide >> 1);
  const column = Math.floor(shifted / wide);
  const across = shifted - column * wide;
  const down = y - row * tall;
  return {
    x: x - across + (wide >> 1),
    y: y - down + (tall >> 1),
    own: chance(column, row, 4),
    across,
    down,
    isJoint: across === wide - 1 || down === tall - 1,
    lit: Number(across === 0 || down === 0),
  };
}

/** @template T @param {T[]} choices @param {number} roll From 0 up to 1. */
export const pick = (choices, roll) => choices[Math.floor(roll * choices.length)];
