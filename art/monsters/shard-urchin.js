import { creature, SWAY } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, oval } from "../kit/parts.js";
import { marks, shard, twinkle } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const AMETHYST = [278, 68, 60];
const HEART = [20, 22];
/** The turn and the length of each spine. */
const BACK_SPINES = [
  [-98, 16],
  [-60, 16],
  [-24, 17],
  [18, 17],
  [56, 16],
  [98, 15],
];
const FRONT_SPINES = [
  [-118, 18],
  [-80, 20],
  [78, 20],
  [-43, 22],
  [38, 22],
  [-3, 21],
];

/** It walks on its lowest points, a pair at a time. @param {number} beat */
const points = (beat) =>
  [-142, 138, -168, 164].map((turn, index) =>
    shard(HEART, turn + SWAY[beat] * (index % 3 ? 6 : -6), index < 2 ? 18.5 : 15.6, 4, AMETHYST, [1, 3]),
  );

const EYES = [
  "##.......## ww##...##ww www#w..ww#w www#w..ww#w .www....ww.",
  "........... ####...#### w#www..#www w#www..#www .www....ww.",
];

/** @param {number} beat */
const core = (beat) => [
  fill(oval(21, 22.5, 8.5, 7.5), [250, 34, 46], { edge: true }),
  marks(17, 18, EYES[beat >> 1], { w: [M.gold, 4] }),
  marks(20, 25, ".#####. ##w#w##"),
  shard([15, 24], -100, 7, 3.5, AMETHYST, [3, 5]),
  shard([17, 18], -38, 8, 3.5, AMETHYST, [3, 5]),
];

export default creature(41, 38, (beat) => [
  points(beat),
  BACK_SPINES.map(([turn, length]) => shard(HEART, turn, length + (beat % 2) * 2, 3.5, M.cyan, [2, 4])),
  FRONT_SPINES.map(([turn, length]) => shard(HEART, turn, length - (beat % 2), 5, AMETHYST)),
  core(beat),
  twinkle([19, 30, 8, 35][beat], [6, 9, 10, 17][beat], M.white, 1),
]);
