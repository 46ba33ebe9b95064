// Hedges, and the wood that grows behind them where there is room.
import { CLIFF } from "../../land.js";
import { chance, noise, pick } from "../../patterns.js";
import { toneOf } from "../../shading.js";
import { within } from "./grid.js";

/** @import { Land } from "../../land.js" */

const HEDGE = ["#0e221e", "#163626", "#1e4c2c", "#286032", "#367638", "#4a8e40", "#6ca84c"];
const OAK = ["#0e221e", "#143428", "#1a4830", "#245c36", "#34743c", "#4c8c44", "#70a850"];
const CROWNS = [
  OAK,
  OAK,
  ["#0e221e", "#123030", "#16423a", "#1e5644", "#2a6a4c", "#3c8256", "#5c9c64"],
  ["#0e221e", "#1c3824", "#2c4e28", "#40662c", "#588032", "#749a3c", "#9cb850"],
];
const [BLOSSOM, STEM] = ["#f4e8e0", "#5c4030"];

/** Trees stand in staggered rows, this far apart. */
const [SPACING, ROW] = [24, 16];
const [CROWN_WIDE, CROWN_TALL] = [12.5, 9.9];

/** Round sprays of leaves, each over those behind it: the middle of the one at a pixel, and 1 on its lit side or -1 on the other. @param {number} x @param {number} y */
function sprayAt(x, y) {
  for (let row = (y + 3) >> 2; row >= (y - 3) >> 2; row--) {
    const shift = (row & 1) * 3;
    const column = Math.floor((x - shift) / 6);
    const roll = Math.floor(chance(column, row, 61) * 6);
    const across = x - shift - column * 6 - 2 - (roll & 1);
    const down = y - row * 4 - (roll >> 1);
    if (across * across + down * down > 8) continue;
    const slant = across * 0.6 + down;
    return { x: x - across, y: y - down, light: slant < -0.9 ? 1 : slant > 1.5 ? -1 : 0 };
  }
  return { x, y, light: -1 };
}

/** The nearest tree whose crown covers a point. @param {Land} land @param {number} x @param {number} y */
function treeAt(land, x, y) {
  const nearest = Math.floor(y / ROW) + 1;
  for (let row = nearest; row >= nearest - 1; row--) {
    const column = Math.round(x / SPACING - (row & 1) / 2);
    const own = chance(column, row, 62);
    const middleX = (column + (row & 1) / 2) * SPACING + Math.floor((own * 70) % 5) - 2;
    const middleY = row * ROW + Math.floor((own * 900) % 5) - 2;
    const across = (x - middleX) / CROWN_WIDE;
    const down = (y - middleY) / CROWN_TALL;
    if (across * across + down * down < 1 && land.depthAt(middleX, middleY) > 10.5)
      return { own, light: -across * 0.8 - down * 1.6 };
  }
  return undefined;
}

/** A spray belongs wholly to one tree, which gives the crowns their lumpy edges. @param {Land} land @param {number} x @param {number} y */
export function foliage(land, x, y) {
  const depth = land.depthAt(x, y);
  const spray = sprayAt(x, y);
  if (depth < 1.2 && land.riseAt(x, y + 1) !== CLIFF) return HEDGE[0];
  const tree = treeAt(land, spray.x, spray.y);
  if (tree) return toneOf(pick(CROWNS, tree.own), 3.1 + tree.light + spray.light * 0.9);
  if (depth > 10) return toneOf(HEDGE, Math.max(1, 3 - (depth - 10) / 4) + spray.light);
  const isBud = !spray.light && spray.x === x && spray.y === y && chance(x, y, 65) < (noise(x, y, 19, 66) - 0.55) * 3;
  return isBud ? BLOSSOM : toneOf(HEDGE, (depth < 4 ? 4.6 : 4) + spray.light);
}

/** The side of a hedge, which darkens down to its stems. @param {Land} _land @param {number} x @param {number} y @param {number} rise */
export function hedgeSide(_land, x, y, rise) {
  const spray = sprayAt(x, y);
  const height = rise + y - spray.y;
  if (rise === 1 || height < 4) return within(x, 7) === 3 ? STEM : HEDGE[0];
  return toneOf(HEDGE, (height > CLIFF ? 4 : 1.1 + height / 8) + spray.light);
}
