// Trees, hills and mountains, seen from the side and scattered over the flat.
import { Picture } from "../../kit/picture.js";
import { chance, noise, pick } from "../patterns.js";
import { AREAS, HEIGHT, inlandAt, PLACES, WIDTH } from "./geography.js";
import { ASH, GRASS } from "./ground.js";

/** Something that stands with the middle of its foot at a place. @typedef {{ x: number, y: number, sprite: Picture }} Standing */

const LEAVES = ["#14342c", "#1e5038", "#2c6c40", "#48904c", "#4c3428"];
const DEEP_LEAVES = ["#102c34", "#184844", "#226450", "#388860", "#3c2c28"];
const GLASS_LEAVES = [
  ["#40204c", "#a8487c", "#e07ca0", "#ffe0e8"],
  ["#14384c", "#2890a8", "#5cd0d8", "#e8ffff"],
  ["#4c3828", "#b88834", "#e8c050", "#fff8d0"],
  ["#2c2458", "#6c54b4", "#a488e4", "#f0e4ff"],
];
const CRAG = ["#342c3c", "#584c58", "#74645e", "#98846c", "#b8a484", "#f0f0f0"];
const DRY_HILL = ["#5c5030", "#80743c", "#98944c", "#acac5c", "#c8c474"];

const TREE = ["..000..", ".03320.", "0332210", "0322110", "0221110", ".01110.", "..040..", "...4..."];
const GLASS_TREE = ["...0...", "..030..", ".03320.", "0332210", "0221110", ".02110.", "..010..", "...0..."];
const HILL = [
  ".....1111.....",
  "...11444311...",
  "..1444433221..",
  ".144433332211.",
  "14433333222110",
  ".333332222111.",
];

/** @param {string[]} rows Digits. @param {string[]} ramp */
const spriteOf = (rows, ramp) => new Picture(rows[0].length, rows.length).plot((x, y) => ramp[Number(rows[y][x])]);

/** Lit on the left of a crooked spine. @param {number} height @param {string[]} ramp @param {number} seed */
function mountain(height, ramp, seed) {
  return new Picture(height * 2 + 3, height).plot((x, y) => {
    const across = x - height - 1;
    const margin =
      y * 0.92 + 0.9 + (noise(y, Math.sign(across) * 9, 3, seed) - 0.5) * Math.min(y, 2.4) - Math.abs(across);
    if (margin < 0 || y > height - 1 - Math.abs(across) / 5) return undefined;
    if (margin < 1) return ramp[across > 0 || y < 3 ? 0 : 1];
    const isLit = across <= (noise(y, 0, 2, seed) - 0.4) * y * 0.5;
    if (height > 12 && y < 4 + chance(x, seed) * 2) return ramp[isLit ? 5 : 3];
    const isGully = noise(x + (isLit ? y : -y) * 0.6, y * 0.3, 2, seed) > 0.62;
    return ramp[isLit ? 4 - Number(isGully) : 1 + Number(isGully)];
  });
}

/** @param {number} x @param {number} y */
function treeAt(x, y) {
  const out = AREAS.prismWood(x, y);
  if (out > 1) return (AREAS.woods(x, y) < 1 || (out < 1.3 && chance(x, y, 4) < 0.1)) && spriteOf(TREE, LEAVES);
  const isGlass = chance(x, y, 5) < 0.8 - out * 0.9;
  return isGlass ? spriteOf(GLASS_TREE, pick(GLASS_LEAVES, chance(x, y, 6))) : spriteOf(TREE, DEEP_LEAVES);
}

/** @param {number} x @param {number} y */
const hillAt = (x, y) => AREAS.hills(x, y) < 1 && spriteOf(HILL, AREAS.desert(x, y) < 1.14 ? DRY_HILL : GRASS);

/** @param {number} x @param {number} y */
function peakAt(x, y) {
  const out = AREAS.peaks(x, y);
  const height = Math.round(8 + chance(x, y, 7) * 5 + (1 - out) * 6);
  return out < 1 && mountain(height, AREAS.ash(x, y) < 1.05 ? ASH : CRAG, x + y);
}

/** Back to front, clear of the water and of every place's pin. @param {Picture} rivers @returns {Standing[]} */
export function reliefOf(rivers) {
  /** @param {number} wide @param {number} tall @param {number} clearing @param {(x: number, y: number) => Picture | false} spriteAt */
  function scatter(wide, tall, clearing, spriteAt) {
    const found = [];
    for (let row = 0; row * tall < HEIGHT; row++)
      for (let column = 0; column * wide <= WIDTH; column++) {
        const x = Math.floor((column + (row % 2) / 2 + chance(column, row, 1) * 0.4) * wide);
        const y = Math.floor((row + chance(column, row, 2) * 0.5) * tall);
        const sprite = inlandAt(x, y) > 9 && spriteAt(x, y);
        if (!sprite) continue;
        const isWet = Array.from({ length: sprite.width }).some((_, at) =>
          rivers.get(x + at - sprite.width / 2, y - 2),
        );
        const isAtPlace = Object.values(PLACES).some(
          (place) => Math.hypot(place.x - x, (place.y - y + 3) * 1.35) < clearing,
        );
        if (!isWet && !isAtPlace) found.push({ x, y, sprite });
      }
    return found;
  }
  return [...scatter(6, 4, 19, treeAt), ...scatter(15, 7, 21, hillAt), ...scatter(16, 8, 35, peakAt)].sort(
    (a, b) => a.y - b.y,
  );
}
