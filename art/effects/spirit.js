import { move } from "../kit/parts.js";
import { groundRing, shaft } from "./parts/auras.js";
import { effect, FEET, flat, glow, many, MIDDLE, SURGE } from "./parts/layers.js";
import { bloom, motes } from "./parts/particles.js";
import { bow, ribbon, shape } from "./parts/shapes.js";
import { ramp, settle } from "./parts/timing.js";
import { TINT } from "./parts/tints.js";

const WISP = "M0 4C-6 4 -6 -3 -2 -6Q1 -9 0 -13C5 -9 3 -6 4.6 -2Q5 4 0 4";

/** Each is a root, a bend and a tip, across from the middle and up from the feet. */
const TONGUES = [
  [12, 26, 6, 25, 28],
  [13, 20, 18, 19, 42],
  [9, 18, 28, 9, 51],
];

/** Widest low down. @param {number} along */
const flame = (along) => Math.sin(Math.PI * along ** 0.6) ** 1.3;

/** Flames that wrap the figure and leave it in sight. @param {number} frame */
const mantle = (frame) =>
  TONGUES.map(([root, bend, bendUp, tip, tipUp], index) =>
    [-1, 1].map((side) => {
      const curve = bow(
        [MIDDLE + side * root, FEET + 3],
        [MIDDLE + side * bend, FEET - bendUp],
        [MIDDLE + side * tip, FEET - tipUp],
      );
      /** @param {number} along */
      const flicker = (along) => [
        curve(along)[0] + Math.sin(along * 12 - frame * 1.4 + index * 2 + side) * 3 * along,
        curve(along)[1],
      ];
      const span = { from: ramp(frame, 4, 9.5), to: settle(frame, -1, 4), taper: flame };
      return frame < 9 && glow(TINT.amber, ribbon(flicker, 2 + 6 * SURGE[frame], span));
    }),
  ).reverse();

/** @param {number} frame */
const wisps = (frame) =>
  many(3, (share, _random, index) => {
    const age = frame - [1, 0, 2.4][index] + 0.5;
    const size = bloom(age, 8.6) * (index === 1 ? 1.1 : 0.7);
    const pose = { x: 15 + share * 34, y: FEET - age * 4.4, wide: size * (index % 2 ? 1 : -1), tall: size };
    return (
      size > 0.25 && [
        glow(TINT.amber, move(pose, shape(WISP)), { to: 3 }),
        flat(TINT.amber, 4, move(pose, move({ wide: 0.45, tall: 0.45 }, shape(WISP)))),
      ]
    );
  });

export default effect((frame) => [
  groundRing(TINT.amber, frame),
  mantle(frame),
  wisps(frame),
  motes(TINT.amber, frame, { count: 6, size: 1.2, rise: 4 }),
  shaft(TINT.amber[2], SURGE[frame] * 0.5),
]);
