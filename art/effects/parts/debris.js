import { M } from "../../kit/materials.js";
import { fill, move } from "../../kit/parts.js";
import { CENTRE, GROUND } from "./finishers.js";
import { many, solid } from "./layers.js";
import { fade, settle } from "./timing.js";

const ROCK = [
  fill("M-4 0L-2 -3.5L3 -3L4 1L1 4L-3 3z", M.stone, { tone: 1 }),
  fill("M-4 0L-2 -3.5L3 -3L4 1L0 1.5z", M.stone, { tone: 3 }),
  fill("M-4 0L-2 -3.5L3 -3L0 -1z", M.stone, { tone: 4 }),
];

/** Pieces of the ground, thrown up to either side. @param {number} age */
export const rubble = (age, count = 8) =>
  age > 0 &&
  solid(
    many(count, (share, random, index) => {
      const side = (share - 0.5) * 2;
      const [lift, size] = [4.5 + ((index * 3) % 5) * 1.3, (0.5 + random() * 0.6) * fade(age, 8, 13)];
      const x = CENTRE + Math.sign(side) * 6 + side * (14 + 24 * settle(age, 0, 12));
      const y = GROUND - 2 - lift * age + 0.58 * age * age;
      return size > 0.3 && y < GROUND + 8 && move({ x, y, turn: side * age * 30, wide: size, tall: size }, ROCK);
    }),
  );
