import { move } from "../kit/parts.js";
import { groundRing } from "./parts/auras.js";
import { billows } from "./parts/clouds.js";
import { effect, FEET, glow, halo, LINGER, many, MIDDLE, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { polar, shape, star, stroke, through } from "./parts/shapes.js";

// The bolt keeps one course throughout, so that nothing flickers.
const BOLT = [
  [35, 11],
  [26, 23],
  [38, 26],
  [25, 38],
  [36, 39],
  [31, FEET],
];
const FORKS = [
  [
    [26, 23],
    [17, 23],
    [19, 28],
    [10, 32],
    [11, 38],
    [6, 42],
  ],
  [
    [38, 26],
    [47, 26],
    [44, 32],
    [54, 36],
    [52, 42],
    [57, 46],
  ],
];
const WIDTHS = [1.4, 2.6, 4.6, 6, 4.6, 2.8, 1.4];
const CLOUD = [
  [27, 7, 6],
  [38, 6, 5],
  [19, 9, 4.4],
  [45, 9, 4.6],
  [14, 11, 2.6],
  [51, 11, 2.4],
  [24, 11, 3.4],
  [39, 11, 3.6],
  [32, 10, 4.4],
];

/** @param {number[][]} course @param {number} width */
const jagged = (course, width) =>
  course
    .slice(1)
    .map((point, index) => stroke(through([course[index], point]), Math.max(1, width * (1 - index * 0.1))));

/** Static that crawls away afterwards. @param {number} age */
const crackles = (age) =>
  many(6, (share, random) => {
    const [x, y] = polar(MIDDLE, 36, 16 + age * (1.6 + random()), share, 0.8);
    const size = 1.2 - age * 0.16;
    return move({ x, y, turn: share * 360, wide: size, tall: size }, shape("M-7 -1L1 -4L0 -0.5L7 1L-1 4L0 0.5z"));
  });

export default effect((frame) => {
  const [width, splash] = [WIDTHS[frame], bloom(frame - 0.5, 5.6)];
  return [
    frame > 0 && groundRing(L.storm, frame, 26),
    frame > 1 &&
      frame < 6 &&
      glow(
        L.storm,
        FORKS.map((fork) => jagged(fork.slice(0, frame + 2), width * 0.36)),
        { from: 2 },
      ),
    width > 0 &&
      glow(L.storm, [
        jagged(BOLT.slice(0, frame ? undefined : 3), width),
        move({ tall: 0.6, about: [0, FEET] }, star(31, FEET, 8, [18 * splash, 5 * splash, 13 * splash, 5 * splash], 0)),
      ]),
    frame > 4 && glow(L.storm, crackles(frame - 5)),
    veil(
      LINGER[frame],
      billows(
        L.smoke,
        CLOUD.map(([x, y, radius]) => [x, y, radius * Math.min(1, 0.55 + SURGE[frame])]),
      ),
    ),
    halo(L.storm[1], MIDDLE, 34, 32, SURGE[frame]),
  ];
});
