/** Throws dice from a seed (mulberry32), so that the same seed always gives the same dice. */
export function seededDie(seed: number): (faces: number) => number {
  let state = seed | 0;
  return (faces) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return 1 + Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * faces);
  };
}
