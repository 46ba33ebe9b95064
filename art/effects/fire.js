import { billows } from "./parts/clouds.js";
import { effect, FEET, flat, glow, halo, many, MIDDLE, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, motes } from "./parts/particles.js";
import { ribbon } from "./parts/shapes.js";

/** Each is a place across, a lean, a height and a width. */
const TONGUES = [
  [-14, -8, 25, 10],
  [14, 8, 28, 10],
  [-8, -6, 40, 14],
  [8, 6, 37, 14],
  [0, 0, 53, 19],
];

/** By frame: how high the tips reach, how far the roots have left the ground, and how stout the tongues are. */
const BLAZE = [
  [0.26, 0, 0.6],
  [0.55, 0, 0.82],
  [0.84, 0, 0.96],
  [1, 0, 1],
  [1, 0.02, 0.95],
  [1.02, 0.1, 0.8],
  [1.02, 0.3, 0.56],
  [1.03, 0.58, 0.34],
];

/** Round below and drawn to a point above. @param {number} along */
const teardrop = (along) => Math.sin(Math.PI * along ** 0.48) ** 1.25;

/** Each hotter colour is the same flame, smaller. @param {number} frame @param {number} size */
function flames(frame, size) {
  if (!BLAZE[frame]) return false;
  const [reach, lift, girth] = BLAZE[frame];
  return TONGUES.map(([across, lean, height, width], index) => {
    /** @param {number} along */
    const spine = (along) => [
      MIDDLE +
        across * girth ** 0.3 * (0.6 + 0.4 * size) +
        lean * Math.sqrt(along) +
        Math.sin(along * (5 + height / 9 + lift * 5) - frame * 1.3 + index * 2.1) * (3.2 + lift * 2) * along,
      FEET + 4 - (1 - size) * 3 - along * height,
    ];
    return ribbon(spine, width * girth * size, { from: lift, to: lift + (reach - lift) * size, taper: teardrop });
  });
}

/** Scraps that tear off the tips. @param {number} frame */
const licks = (frame) =>
  many(6, (share, random, index) => {
    const age = frame - 1 - ((index * 2) % 5) * 0.8;
    const [x, y] = [8 + share * 48, 22 + Math.abs(share - 0.5) * 34 - age * (3.4 + random())];
    const size = bloom(age, 5.5);
    /** @param {number} along */
    const spine = (along) => [x + Math.sin(along * 4 - frame + index) * 1.6, y - along * 10 * size];
    return size > 0.35 && ribbon(spine, 4.2 * size, { taper: teardrop });
  });

/** @param {number} age */
const smoke = (age) =>
  many(4, (share, random) => [18 + share * 28, 30 + random() * 14 - age * 5, (3 + random() * 2.5) * bloom(age, 5.4)]);

export default effect((frame) => [
  veil(0.5, billows(L.smoke, smoke(frame - 4.5))),
  motes(L.fire, frame - 1, { count: 13, rise: 4.2, size: 0.8, wide: 54 }),
  glow(L.fire, licks(frame), { from: 1, to: 3 }),
  glow(L.fire, flames(frame, 1), { from: 1, to: 1 }),
  flat(L.fire, 2, flames(frame, 0.8)),
  frame < 7 && flat(L.fire, 3, flames(frame, 0.58)),
  frame < 6 && flat(L.fire, 4, flames(frame, 0.36 * SURGE[frame])),
  halo(L.fire[2], MIDDLE, FEET, 32, SURGE[frame], 0.3),
]);
