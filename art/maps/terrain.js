import { dither } from "../kit/picture.js";
import { CLIFF } from "./cave.js";
import { chance, noise, stoneAt } from "./patterns.js";

/** @import { Cave } from "./cave.js" */

// Each runs from dark to light.
const ROCK = ["#0d0a1a", "#161129", "#211a3a", "#30264e", "#443666", "#5d4c82", "#7e6ba2", "#a896c6"];
const FACE = ["#150f24", "#261a38", "#3b2749", "#54375a", "#724c6b", "#94687e"];
const FLOOR = ["#1f2138", "#2d324c", "#3c4460", "#4a5571", "#56637e", "#65738c", "#7f8da2"];
const WATER = ["#0e2250", "#133270", "#184892", "#2266b0", "#3a90cc", "#74c8e8", "#c8f4f8"];
const MOSS = ["#16303c", "#1e4248", "#285654", "#336a60", "#3f7c6a", "#549476", "#78b088"];

/** @param {string[]} ramp @param {number} tone */
const toneOf = (ramp, tone) => ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(tone)))];

/** A tone lighter on the lit edge of a stone, and darker on the other. @param {ReturnType<typeof stoneAt>} stone @param {number} width */
const bevel = ({ joint, facing }, width) => (joint < width && Math.abs(facing) > 0.3 ? Math.sign(facing) : 0);

/** Boulders, which sink into the dark away from the brink. @param {Cave} cave @param {number} x @param {number} y */
function rockTop(cave, x, y) {
  const [depth, stone] = [cave.depthAt(x, y), stoneAt(x, y, 10, 8)];
  if (depth < 1.2) return cave.riseAt(x, y + 1) === CLIFF ? ROCK[stone.joint < 0.7 ? 5 : 7] : ROCK[0];
  if (depth < 2.3 && stone.joint > 0.7) return ROCK[6];
  const tone = Math.max(0.6, 5.1 - Math.min(depth + 4, cave.depthAt(stone.x, stone.y)) / 4.6) + (stone.own - 0.5) * 0.9;
  if (tone < 1.2) return ROCK[stone.joint > 1 && stone.own > 0.35 ? 1 : 0];
  return toneOf(ROCK, stone.joint < 0.6 ? tone - 2 : tone + bevel(stone, 1.9));
}

/** Columns of rock, darker towards their feet. @param {number} x @param {number} y @param {number} rise */
function cliffFace(x, y, rise) {
  const stone = stoneAt(x, y, 5, 15);
  const tone = 1.7 + (rise / CLIFF) * 2 + (stone.own - 0.5) - Number(rise === CLIFF) * 2;
  return toneOf(FACE, rise === 1 ? 0 : stone.joint < 0.5 ? tone - 2 : tone + bevel(stone, 1.5));
}

/** How many tones the walls take from the ground, with the light at the upper left. @param {Cave} cave @param {number} x @param {number} y */
function shadowAt(cave, x, y) {
  /** @param {number} reach */
  const isWalled = (reach) => !cave.isOpen(x, y - reach) || !cave.isOpen(x - Math.ceil(reach * 0.6), y - (reach >> 1));
  if (isWalled(3)) return 2;
  return Number(isWalled(6) || (isWalled(8) && dither(x, y, 0.5)) || !cave.isOpen(x + 1, y + 1));
}

/** Bare slabs, drifts of grit, and moss. @param {Cave} cave @param {number} x @param {number} y */
function ground(cave, x, y) {
  const [stone, shadow, damp] = [stoneAt(x, y, 13, 10), shadowAt(cave, x, y), cave.wetnessAt(x, y)];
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

/** @param {Cave} cave @param {number} x @param {number} y */
function water(cave, x, y) {
  const wetness = cave.wetnessAt(x, y);
  const isUnderBank = cave.isOpen(x, y - 2) && cave.wetnessAt(x, y - 2) < 0.5;
  if (isUnderBank) return FACE[2];
  const laps = wetness < 0.56 || !cave.isOpen(x, y - 1) || cave.wetnessAt(x, y - 3) < 0.5;
  if (laps) return WATER[noise(x, y, 3, 2) > 0.55 ? 6 : 5];
  const ripple = stoneAt(x + 2 * Math.sin(y * 0.9), y, 12, 6);
  const gleam = ripple.joint < 0.5 ? 1 + Number(noise(x, y, 5, 3) > 0.72 && Math.abs(ripple.facing) > 0.7) * 2 : 0;
  return toneOf(WATER, (wetness < 0.7 ? 4 : dither(x, y, (0.95 - wetness) * 7) ? 3 : 2) + gleam - shadowAt(cave, x, y));
}

/** @param {Cave} cave @param {number} x @param {number} y */
export function terrainAt(cave, x, y) {
  const rise = cave.riseAt(x, y);
  if (rise) return rise > CLIFF ? rockTop(cave, x, y) : cliffFace(x, y, rise);
  return cave.wetnessAt(x, y) >= 0.5 ? water(cave, x, y) : ground(cave, x, y);
}
