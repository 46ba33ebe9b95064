import { move, oval } from "../kit/parts.js";
import { effect, FEET, glow, halo, many, MIDDLE, SURGE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { bow, ribbon, shape } from "./parts/shapes.js";

/** Each is a root, a knuckle, and a tip when open and when clenched, all from the middle of the pool. */
const FINGERS = [
  [
    [-10, -23],
    [-22, -33],
    [-19, -44],
    [-10, -27],
  ],
  [
    [-5, -25],
    [-13, -41],
    [-7, -50],
    [-4, -31],
  ],
  [
    [1, -26],
    [0, -42],
    [7, -49],
    [3, -31],
  ],
  [
    [6, -25],
    [12, -38],
    [20, -41],
    [10, -29],
  ],
  [
    [5, -12],
    [22, -11],
    [24, -24],
    [8, -21],
  ],
];
const ARM = "M-13 1Q-6 -3 -7 -9Q-14 -16 -13 -25Q-2 -32 9 -27Q11 -18 7 -9Q6 -3 13 1z";

/** By frame: how far the hand has risen, and how tightly it grips. */
const GRASP = [
  [0.25, 0.5],
  [0.58, 0.3],
  [0.88, 0.1],
  [1, 0],
  [1, 0.3],
  [0.94, 0.75],
  [0.72, 1],
  [0.38, 1],
];

/** @param {number[]} grasp */
function hand([risen, grip]) {
  const fingers = FINGERS.map(([root, knuckle, open, shut]) => {
    const tip = open.map((at, axis) => at + (shut[axis] - at) * grip);
    return ribbon(bow(root, knuckle, tip), 6, { taper: (along) => (1 - along) ** 0.6 });
  });
  return move({ x: MIDDLE, y: FEET + 1, tall: risen, wide: risen ** 0.5 }, shape(ARM), fingers);
}

/** @param {number} frame */
const wisps = (frame) =>
  many(8, (share, random) => {
    const age = frame - 2 - random() * 3;
    const [y, size] = [FEET - 2 - age * (3 + random() * 3), bloom(age, 6.5)];
    /** @param {number} along */
    const curl = (along) => [5 + share * 54 + Math.sin(along * 6 + age) * 1.5, y - along * 11 * size];
    return size > 0.3 && ribbon(curl, 3.4 * size);
  });

export default effect((frame) => {
  const pool = SURGE[frame] ** 0.5;
  return [
    glow(L.gloom, wisps(frame), { from: 1 }),
    glow(L.gloom, [shape(oval(MIDDLE, FEET + 1, 25 * pool, 5.9 * pool)), GRASP[frame] && hand(GRASP[frame])], {
      from: 1,
    }),
    halo(L.gloom[3], MIDDLE, MIDDLE, 34, SURGE[frame]),
  ];
});
