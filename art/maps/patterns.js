// Textures that depend only on the place, so that they run on from one tile to the next.

/** From 0 up to 1, for whole numbers. @param {number} x @param {number} y */
export function chance(x, y, seed = 0) {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed + 1, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {number} from @param {number} to @param {number} share */
export const mix = (from, to, share) => from + (to - from) * share;

/** Hills from 0 to 1, about `size` pixels apart. @param {number} x @param {number} y @param {number} size */
export function noise(x, y, size, seed = 0) {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [across, down] = [x / size - column, y / size - row].map((share) => share * share * (3 - 2 * share));
  const [upper, lower] = [row, row + 1].map((at) =>
    mix(chance(column, at, seed), chance(column + 1, at, seed), across),
  );
  return mix(upper, lower, down);
}

/**
 * The stone that a pixel is in, among stones of about `wide` by `tall`: its middle, its own number from 0 to 1,
 * how many pixels there are to the nearest joint, and how much this side of it faces the light, from -1 to 1.
 * @param {number} x @param {number} y @param {number} wide @param {number} tall
 */
export function stoneAt(x, y, wide, tall) {
  const [u, v] = [x / wide, y / tall];
  let nearest = { u, v, distance: Infinity, own: 0 };
  let next = nearest;
  for (let row = Math.floor(v) - 1; row <= v + 1; row++)
    for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
      const [across, down] = [column + 0.1 + 0.8 * chance(column, row, 1), row + 0.1 + 0.8 * chance(column, row, 2)];
      const stone = { u: across, v: down, distance: (across - u) ** 2 + (down - v) ** 2, own: chance(column, row, 3) };
      if (stone.distance < nearest.distance) [nearest, next] = [stone, nearest];
      else if (stone.distance < next.distance) next = stone;
    }
  const [across, down] = [(next.u - nearest.u) / wide, (next.v - nearest.v) / tall];
  const apart = Math.hypot(across, down);
  return {
    x: Math.round(nearest.u * wide),
    y: Math.round(nearest.v * tall),
    own: nearest.own,
    joint: (next.distance - nearest.distance) / apart / 2,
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
  const [across, down] = [shifted - column * wide, y - row * tall];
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
