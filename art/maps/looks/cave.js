// The Hollow Star: a cave of boulders and crystals.
import { M } from "../../kit/materials.js";
import { fill, line } from "../../kit/parts.js";
import { dither } from "../../kit/picture.js";
import { ROUGH } from "../cuts.js";
import { plankDoors } from "../doors.js";
import { CLIFF, TILE } from "../land.js";
import { chance, noise, stoneAt } from "../patterns.js";
import { BONE, brazier, prism, rubble, splinter, steps, toadstool } from "../props.js";
import { bevel, shadowAt, toneOf } from "../shading.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Cell, Land } from "../land.js" */

// Each runs from dark to light.
const ROCK = ["#0d0a1a", "#161129", "#211a3a", "#30264e", "#443666", "#5d4c82", "#7e6ba2", "#a896c6"];
const FACE = ["#150f24", "#261a38", "#3b2749", "#54375a", "#724c6b", "#94687e"];
const FLOOR = ["#1f2138", "#2d324c", "#3c4460", "#4a5571", "#56637e", "#65738c", "#7f8da2"];
const WATER = ["#0e2250", "#133270", "#184892", "#2266b0", "#3a90cc", "#74c8e8", "#c8f4f8"];
const MOSS = ["#16303c", "#1e4248", "#285654", "#336a60", "#3f7c6a", "#549476", "#78b088"];

/** Boulders, which sink into the dark away from the brink. @param {Land} land @param {number} x @param {number} y */
function rockTop(land, x, y) {
  const [depth, stone] = [land.depthAt(x, y), stoneAt(x, y, 10, 8)];
  if (depth < 1.2) return land.riseAt(x, y + 1) === CLIFF ? ROCK[stone.joint < 0.7 ? 5 : 7] : ROCK[0];
  if (depth < 2.3 && stone.joint > 0.7) return ROCK[6];
  const tone = Math.max(0.6, 5.1 - Math.min(depth + 4, land.depthAt(stone.x, stone.y)) / 4.6) + (stone.own - 0.5) * 0.9;
  if (tone < 1.2) return ROCK[stone.joint > 1 && stone.own > 0.35 ? 1 : 0];
  return toneOf(ROCK, stone.joint < 0.6 ? tone - 2 : tone + bevel(stone, 1.9));
}

/** Columns of rock, darker towards their feet. @param {Land} _land @param {number} x @param {number} y @param {number} rise */
function cliffFace(_land, x, y, rise) {
  const stone = stoneAt(x, y, 5, 15);
  const tone = 1.7 + (rise / CLIFF) * 2 + (stone.own - 0.5) - Number(rise === CLIFF) * 2;
  return toneOf(FACE, rise === 1 ? 0 : stone.joint < 0.5 ? tone - 2 : tone + bevel(stone, 1.5));
}

/** Bare slabs, drifts of grit, and moss. @param {Land} land @param {number} x @param {number} y */
function ground(land, x, y) {
  const [stone, shadow, damp] = [stoneAt(x, y, 13, 10), shadowAt(land, x, y), land.wetnessAt(x, y)];
  if (damp > 0.36) return toneOf(FLOOR, (damp > 0.44 ? 1 : 6) - shadow);
  const moss = noise(x, y, 23, 7) * 0.8 + noise(x, y, 3, 8) * 0.2 + damp * 1.1 + shadow * 0.04;
  if (moss > 0.77) return toneOf(MOSS, 3 + Number(moss > 0.8 && chance(x, y >> 1) > 0.62) - shadow);
  if (noise(stone.x, stone.y, 34, 5) + stone.own * 0.3 > 0.62)
    return toneOf(
      FLOOR,
      (stone.joint < 0.55 ? 2.6 : 4 + Math.max(0, bevel(stone, 1.6))) -
        Number(stone.joint < 0.55 && stone.facing < 0) -
        shadow,
    );
  const grit = chance(x >> 1, y, 6) > 0.975 ? 2 : chance(x >> 1, y - 1, 6) > 0.975 ? -1 : 0;
  return toneOf(FLOOR, 3 + Number(dither(x, y, (noise(x, y * 2, 14, 9) - 0.55) * 3) && !grit) + grit - shadow);
}

/** @param {Land} land @param {number} x @param {number} y */
function water(land, x, y) {
  const wetness = land.wetnessAt(x, y);
  const isUnderBank = land.isOpen(x, y - 2) && land.wetnessAt(x, y - 2) < 0.5;
  if (isUnderBank) return FACE[2];
  const laps = wetness < 0.56 || !land.isOpen(x, y - 1) || land.wetnessAt(x, y - 3) < 0.5;
  if (laps) return WATER[noise(x, y, 3, 2) > 0.55 ? 6 : 5];
  const ripple = stoneAt(x + 2 * Math.sin(y * 0.9), y, 12, 6);
  const gleam = ripple.joint < 0.5 ? 1 + Number(noise(x, y, 5, 3) > 0.72 && Math.abs(ripple.facing) > 0.7) * 2 : 0;
  return toneOf(WATER, (wetness < 0.7 ? 4 : dither(x, y, (0.95 - wetness) * 7) ? 3 : 2) + gleam - shadowAt(land, x, y));
}

/** @type {Material[]} */
const [AMETHYST, AQUA, SLATE, DRIPSTONE] = [
  [284, 90, 66],
  [186, 90, 54],
  [224, 18, 58],
  [262, 24, 56],
];

/** Neighbours mostly share a colour. @param {Cell} cell */
const gemOf = ({ x, y }) => (noise(x, y, 5 * TILE, 12) > 0.55 ? AQUA : AMETHYST);

const CLUSTERS = [
  [
    [8, 17, -14, 16, 3.4],
    [11, 18, 22, 15, 3],
    [8, 19, -42, 9, 2],
  ],
  [
    [11, 17, 12, 16.5, 3.4],
    [9, 18, -26, 14, 3],
    [12, 19, 44, 9, 2],
  ],
  [
    [6, 17, -10, 12, 2.6],
    [10, 18, 6, 17.5, 3.2],
    [11, 19, 36, 12, 2.6],
  ],
];

/** @param {Material} material @param {number} roll From 0 up to 1. */
const crystals = (material, roll) =>
  CLUSTERS[Math.floor(roll * CLUSTERS.length)].map((spire) => prism(material, spire));

const STALAGMITE = [
  fill("M11 17Q13 12 14.5 6Q16 12 18.5 17Q15 19 11 17", DRIPSTONE),
  fill("M2 17Q6 12 7.5 1H9.5Q11 12 15 17Q9 21 2 17", DRIPSTONE),
  line("M7 7.5H9M6 11.5H10M8 15.5H12", DRIPSTONE, 1, { tone: 2 }),
];

/** @type {import("../look.js").Look} */
export const cave = {
  cut: ROUGH,
  top: rockTop,
  face: cliffFace,
  ground,
  liquid: water,
  glowOf: gemOf,
  feature: (cell, roll) => crystals(gemOf(cell), roll),
  obstacle: () => STALAGMITE,
  lamp: brazier(M.iron),
  entrance: steps(M.sand),
  doors: plankDoors(M.wood, M.stone),
  ornament: (cell, roll) => splinter(gemOf(cell), roll),
  litter: [
    ...rubble(SLATE),
    [fill("M11 16L13 8L16 16z", SLATE), fill("M5 16Q7 12 8.5 4Q10.5 12 12 16Q8 18 5 16", SLATE)],
    [toadstool(6, 9, M.teal), toadstool(11, 12, M.teal)],
    BONE,
  ],
};
