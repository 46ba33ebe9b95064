// Divides walls into houses, and roofs them.
import { isRock, TILE } from "../../land.js";
import { chance, pick } from "../../patterns.js";
import { toneOf } from "../../shading.js";
import { COPING } from "./coping.js";
import { squareOf, within } from "./grid.js";

/** @import { Land } from "../../land.js" */

const TERRACOTTA = ["#2a141c", "#4e262c", "#723630", "#904836", "#a85c40", "#c27850", "#dc9c6c"];
const RUSSET = ["#24141c", "#44262a", "#643832", "#7c483a", "#925a44", "#aa7452", "#c6946a"];
const SLATE = ["#14162a", "#262c44", "#36425e", "#465674", "#586c8a", "#7088a4", "#98acc0"];
const VERDIGRIS = ["#101c24", "#22363c", "#304c4e", "#40625c", "#52786c", "#6c927e", "#94b49c"];
const TILES = [TERRACOTTA, TERRACOTTA, TERRACOTTA, RUSSET, RUSSET, SLATE, SLATE, VERDIGRIS];
const STONE = ["#24181e", "#5c5058", "#84787a", "#ac9e94", "#d8ccb8"];
/** Digits are tones of stone, and `s` is its shadow. */
const CHIMNEY = [
  "0000000..",
  "0444440..",
  "0400030s.",
  "0443330ss",
  "0222110ss",
  "0332210ss",
  "0323210ss",
  "0332210s.",
  ".sssssss.",
];

/** A roof is drawn this far north of the ground that it covers, which leaves room for the front of the house. */
const LIFT = TILE - COPING;

/** @param {Land} land @param {number} column @param {number} row */
const isBuilt = (land, column, row) => isRock(land.markAt(column * TILE, row * TILE));

/**
 * The y of the eaves behind and in front of the house on a square. A house is one or both of a pair of rows.
 * @param {Land} land @param {number} column @param {number} row
 */
function eavesOf(land, column, row) {
  const isDeep = isBuilt(land, column, row ^ 1);
  const back = isDeep ? row & ~1 : row;
  const front = isDeep ? row | 1 : row;
  return { top: back * TILE - (isBuilt(land, column, back - 1) ? LIFT : 0), bottom: front * TILE + COPING - 1 };
}

/** The first column of a plot. Every five columns are two plots. @param {number} column @param {number} row */
function plotOf(column, row) {
  const along = within(column + (row & ~1), 5);
  const split = chance(column - along, row >> 1, 51) < 0.5 ? 2 : 3;
  return column - along + (along < split ? 0 : split);
}

/** A house's own number, from 0 to 1. @param {number} column @param {number} row */
export const houseAt = (column, row) => chance(plotOf(column, row), row >> 1, 52);

/** Pixels to the edges of a roof. `side` is to the nearer side, or `TILE` if that is too far off to matter. @param {Land} land @param {number} x @param {number} y */
function roofAt(land, x, y) {
  const column = squareOf(x);
  const row = squareOf(y + LIFT);
  const plot = plotOf(column, row);
  const { top, bottom } = eavesOf(land, column, row);
  /** @param {number} next */
  const isShared = (next) => {
    if (plotOf(next, row) !== plot || !isBuilt(land, next, row)) return false;
    const eaves = eavesOf(land, next, row);
    return eaves.top === top && eaves.bottom === bottom;
  };
  const west = isShared(column - 1) ? TILE : within(x);
  const east = isShared(column + 1) ? TILE : TILE - 1 - within(x);
  return {
    own: chance(plot, row >> 1, 52),
    along: x - plot * TILE,
    isNarrow: west + east < TILE,
    isWest: west < east,
    side: Math.min(west, east),
    north: y - top,
    south: bottom - y,
  };
}

/** How much lighter or darker a pixel is, in courses of rounded tiles. @param {number} along @param {number} up From the eaves. */
function tileAt(along, up) {
  const across = (along + (up >> 2) * 2) & 3;
  if (up % 4 === 0) return across === 3 ? -2 : -1;
  return across === 3 ? -1 : Number(up % 4 === 1 && across < 2);
}

/** A hipped roof, lit from the west. One with no room for a ridge is a lean-to. @param {Land} land @param {number} x @param {number} y */
export function roof(land, x, y) {
  const { own, along, isNarrow, isWest, side, north, south } = roofAt(land, x, y);
  const tiles = pick(TILES, own);
  if (!side || !north || !south) return tiles[0];
  const span = north + south;
  if (span < COPING) return north === 1 ? tiles[6] : toneOf(tiles, 4 + tileAt(x, south - 1));
  const ridge = Math.round(span * 0.62);
  const hasChimney = span > TILE && !isNarrow && (own * 50) % 1 < 0.6;
  const chimney =
    hasChimney && along > 23 && along < 33 && south < ridge + 6 && CHIMNEY[ridge + 5 - south]?.[along - 24];
  if (chimney && chimney !== ".") return chimney === "s" ? tiles[2] : STONE[Number(chimney)];
  const hip = Math.floor(Math.min(south / ridge, north / (span - ridge)) * ridge * 0.5);
  if (side < hip && !(isNarrow && isWest && side === TILE / 2 - 1))
    return toneOf(tiles, isWest ? 5 + tileAt(y, side - 1) : 2.6 + tileAt(y, side - 1) * 0.7);
  if (side <= hip) return tiles[isWest ? 6 : 4];
  if (south === ridge) return tiles[6];
  return toneOf(tiles, south > ridge ? 2.6 + tileAt(x, north - 1) * 0.7 : 4 + tileAt(x, south - 1));
}
