// A dungeon of dressed stone, flagstones and torches.
import { M } from "../../kit/materials.js";
import { dots, fill, line, oval } from "../../kit/parts.js";
import { SQUARE } from "../cuts.js";
import { plankDoors } from "../doors.js";
import { CLIFF } from "../land.js";
import { blockAt, chance, noise, pick } from "../patterns.js";
import { BONE, rubble, slab, steps } from "../props.js";
import { shadowAt, toneOf } from "../shading.js";
import { withBasins } from "./parts/basin.js";
import { capstone, COPING } from "./parts/coping.js";
import { flagAt } from "./parts/flags.js";
import { bare, FIRE, plinth, shaft, skull } from "./parts/props.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const WALL = ["#0b0c18", "#151829", "#22273e", "#333b56", "#4b5674", "#5e6b8a", "#7f8eaa", "#b0bdcf"];
/** Two kinds of stone, close enough to make one floor. */
const FLAGS = [
  ["#26232e", "#38343f", "#4c474f", "#5e585d", "#6b6567", "#746e6e", "#847d7a"],
  ["#26232e", "#38343f", "#4c474f", "#5c565c", "#676164", "#6e686a", "#7d7776"],
  ["#26232e", "#38343f", "#4c474f", "#60575a", "#6e6563", "#776e69", "#877d75"],
];
const MOSS = ["#182a28", "#263e32", "#38543c", "#4e6a46", "#66804e"];
const WATER = ["#0c1c38", "#14345a", "#1a486e", "#20567c", "#327496", "#62a8bc", "#b4e2e4"];

/** @type {Material[]} */
const [ASHLAR, GRIT, WITCHLIGHT] = [
  [222, 16, 56],
  [20, 7, 54],
  [200, 95, 62],
];

/** @type {import("./parts/flags.js").Layout[]} */
const LAYOUTS = [
  [20, 20, 20],
  [10, 20, 10],
  [10, 10, 20],
  [12, 12, 8],
  [8, 8, 12],
  [10, 20, 20],
  [20, 10, 10],
];

/** Behind the capstones, rougher courses sink into the dark. @param {Land} land @param {number} x @param {number} y */
function wallTop(land, x, y) {
  const depth = land.depthAt(x, y);
  if (depth <= COPING) return capstone(WALL, land, x, y);
  if (depth === COPING + 1) return WALL[2];
  const block = blockAt(x, y, 10, 5);
  const tone = 4.6 - Math.min(20, land.depthAt(block.x, block.y)) / 6 + (block.own - 0.5);
  if (tone < 1.5) return WALL[Number(!block.isJoint && noise(block.x, block.y, 26, 3) + block.own * 0.5 > 0.55)];
  return toneOf(WALL, Math.min(3, tone) - Number(block.isJoint));
}

/** Three courses, which are green at the foot where it is damp. @param {Land} _land @param {number} x @param {number} y @param {number} rise */
function wallFace(_land, x, y, rise) {
  if (rise === 1 || rise === CLIFF) return WALL[Number(rise === CLIFF)];
  const block = blockAt(x + 2, CLIFF - 1 - rise, 10, 4);
  const damp = (noise(x, y + rise, 17, 7) - 0.6) * 22 + chance(x, y, 8) * 2;
  if (rise < damp && (block.isJoint || rise < damp - 2)) return MOSS[block.isJoint ? 0 : 1 + block.lit];
  if (block.isJoint) return WALL[1];
  const own = chance(block.x, block.y + y + rise);
  const isPitted = chance(x >> 1, y, 6) > 0.93;
  return toneOf(WALL, 2.9 + own * 0.7 + rise / 30 + Number(!block.down) - Number(isPitted));
}

/** @param {Land} land @param {number} x @param {number} y */
function flagstones(land, x, y) {
  const [flag, shadow] = [flagAt(x, y, LAYOUTS), shadowAt(land, x, y)];
  const stone = pick(FLAGS, flag.own);
  if (flag.isJoint || flag.isCrack) {
    const damp = noise(x, y, 17, 7) + land.wetnessAt(x, y) + shadow * 0.1;
    return damp > 0.84 ? toneOf(MOSS, 3 - shadow) : toneOf(stone, (flag.isJoint ? 2 : 3) - shadow);
  }
  const wear = noise(x, y * 1.6, 7, 9) + chance(x >> 1, y, 10) * 0.25;
  const tone = flag.isLit ? 6 : chance(x >> 1, y, 6) > 0.985 ? 3 : 4 + Number(wear > 0.66);
  return toneOf(stone, tone - (shadow && shadow + 0.6));
}

const floorOrCistern = withBasins(flagstones, WALL, WATER);

const STANDING_TORCH = [
  line("M10 15L6.5 18M10 15L13.5 18", M.iron, 1.6, { tone: 3 }),
  shaft(9, 10, 7, M.wood, [4, 2]),
  dots(
    6,
    1,
    [
      "....r...",
      "...ro...",
      "..roor.r",
      ".royyor.",
      ".oywyyo.",
      ".oywwyo.",
      "IoIwwioi",
      "IIIIiiii",
      ".I.Ii.i.",
      "..IIii..",
    ],
    { ...FIRE, I: [M.iron, 4], i: [M.iron, 2] },
  ),
];

/** A ball of cold light, on a pedestal. */
const ORB = [
  shaft(7, 11, 5, ASHLAR, [3, 4, 3, 3, 2, 1]),
  plinth(4, 15, 12, 4, ASHLAR),
  plinth(5, 10, 10, 2, M.brass),
  fill(oval(10, 5.5, 4.5), WITCHLIGHT, { glow: true }),
];

const PILLAR = [
  shaft(5, 5, 11, ASHLAR, [2, 3, 4, 4, 3, 3, 3, 2, 2, 1]),
  slab(5, 6, 10, 1, ASHLAR, 1),
  slab(5, 10, 10, 1, ASHLAR, 2),
  slab(11, 7, 1, 3, ASHLAR, 2),
  slab(8, 11, 1, 4, ASHLAR, 2),
  plinth(3, 15, 14, 4, ASHLAR),
  plinth(3, 1, 14, 5, ASHLAR),
  slab(4, 2, 12, 1, ASHLAR, 3),
  slab(3, 3, 14, 1, ASHLAR, 4),
];

const WALL_TORCH = dots(
  7,
  6,
  ["...r..", "..ro..", ".royr.", ".oywo.", ".oywo.", ".IIii.", "..Tt..", "..Tt..", ".IIii.", "..Tt..", "..T..."],
  { ...FIRE, I: [M.steel, 3], i: [M.steel, 1], T: [M.wood, 4], t: [M.wood, 2] },
);

const BANNER = dots(
  5,
  9,
  [
    "GGGGGGgggg",
    ".dddddddd.",
    ".RrrGGrrd.",
    ".RrGrrGrd.",
    ".RrGrrGrd.",
    ".RrrGGrrd.",
    ".Rrrrrrrd.",
    ".Rrrrrrrd.",
    ".Rrr..rrd.",
    ".Rr....rd.",
  ],
  { G: [M.gold, 3], g: [M.brass, 3], R: [M.red, 3], r: [M.red, 2], d: [M.red, 1] },
);

const GRATING = [
  fill("M5 18V13Q5 10 10 10Q15 10 15 13V18z", M.ink, { tone: 1 }),
  [6, 9, 12].map((x) => shaft(x, 11, 7, M.iron, [4, 1])),
  slab(4, 18, 12, 1, ASHLAR, 3),
];

const SHACKLES = [5, 12].map((x) =>
  dots(x, 11, [".S.", ".s.", ".S.", ".s.", "SSs", "S.s", "sss"], { S: [M.steel, 3], s: [M.steel, 1] }),
);

/** @type {import("../look.js").Look} */
export const dungeon = {
  cut: SQUARE,
  top: wallTop,
  face: wallFace,
  ground: floorOrCistern,
  liquid: floorOrCistern,
  glowOf: () => WITCHLIGHT,
  feature: () => ORB,
  obstacle: () => PILLAR,
  lamp: STANDING_TORCH,
  entrance: steps(ASHLAR),
  doors: plankDoors(M.wood, ASHLAR),
  ornament: (_cell, roll) => pick([WALL_TORCH, BANNER, WALL_TORCH, GRATING, WALL_TORCH, SHACKLES], roll),
  litter: [rubble(GRIT)[0], rubble(GRIT)[3], skull(7, 9), BONE, ...bare(7)],
};
