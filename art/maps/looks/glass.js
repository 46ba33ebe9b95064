// The Mirror Deep: a desert crater, fused into a mine of dark green and silver glass.
import { M } from "../../kit/materials.js";
import { dots, fill, line, oval } from "../../kit/parts.js";
import { FACETED } from "../cuts.js";
import { plankDoors } from "../doors.js";
import { CLIFF, isRock } from "../land.js";
import { chance, noise, stoneAt } from "../patterns.js";
import { lantern, prism, slab } from "../props.js";
import { toneOf } from "../shading.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const OBSIDIAN = ["#030a0c", "#071514", "#0b221e", "#11342a", "#194c38", "#286c4c", "#58a47c", "#cdf0e0"];
const POLISH = ["#1f3c3c", "#2b4e4c", "#38605c", "#44706a", "#4f7d76", "#618f86", "#8fb8ac"];
const SAND = ["#54543e", "#78704e", "#988a5e", "#ab9b6a", "#c2b17c"];
const SILVER = ["#343e50", "#58667c", "#8492a6", "#a0adbe", "#bec9d6", "#e0e8f0", "#ffffff"];

/** @type {Material[]} */
const [BOTTLE, MIRROR] = [
  [156, 50, 34],
  [196, 60, 72],
];

/** Each stone is a low pyramid, with a facet towards each neighbour. @param {Land} land @param {number} x @param {number} y */
function facetedTop(land, x, y) {
  const [depth, facet] = [land.depthAt(x, y), stoneAt(x, y, 17, 15)];
  if (depth < 1.2) return OBSIDIAN[land.riseAt(x, y + 1) === CLIFF ? (noise(x, y, 9) > 0.45 ? 7 : 6) : 0];
  if (depth < 2.3) return OBSIDIAN[noise(x, y, 9) > 0.7 ? 7 : 6];
  const near = Math.max(0.22, 1 - Math.min(depth + 5, land.depthAt(facet.x, facet.y)) / 30);
  const isGlint = facet.joint < 0.8 && facet.facing > 0.5 && near > 0.5;
  return toneOf(OBSIDIAN, near * (3.6 + facet.facing * 2.2) + Number(isGlint) * 1.5);
}

/** The tone of a wall of tall shards. @param {number} x @param {number} foot @param {number} rise */
function shardTone(x, foot, rise) {
  const band = foot >> 5;
  const lean = x + (noise(x, band * 9, 9, 4) - 0.5) * rise * 0.9;
  const shard = Math.floor(lean / 5);
  const isSplit = (lean - shard * 5) * 2.6 > (shard & 1 ? rise : CLIFF - rise);
  return 2 + chance(shard, band) * 2 + (isSplit ? -1 : 1) + Number(lean - shard * 5 < 1 && rise > 5);
}

/** @param {Land} _land @param {number} x @param {number} y @param {number} rise */
const shardFace = (_land, x, y, rise) => toneOf(OBSIDIAN, rise === 1 ? 0 : shardTone(x, y + rise, rise));

/** Above 0 where sand lies. @param {Land} land @param {number} x @param {number} y */
function driftAt(land, x, y) {
  const lee = land.share(x, y, 10, isRock) * 0.3;
  return noise(x + y * 0.6, y * 1.7, 46, 5) + lee - land.wetnessAt(x, y) - 0.75;
}

/** It mirrors the wall above it, and catches slanting light. @param {Land} land @param {number} x @param {number} y */
function polishedFloor(land, x, y) {
  if (land.wetnessAt(x, y) > 0.4) return POLISH[0];
  let drop = 1;
  while (drop < 12 && land.isOpen(x, y - drop)) drop++;
  const shadow = Number(drop < 4 || !land.isOpen(x - 2, y));
  const drift = driftAt(land, x, y);
  if (drift > 0.03 || (drift > -0.05 && chance(x, y, 3) < (drift + 0.05) * 9)) {
    const ripple = Math.floor(y + x * 0.35 + 1.5 * Math.sin(x / 4.5) + 5) % 5;
    return toneOf(SAND, (drift < 0.05 ? 2 : ([4, 2][ripple] ?? 3)) - shadow);
  }
  if (drop < 8 || (drop < 12 && y % 2)) return toneOf(POLISH, shardTone(x, y - drop + 1, drop) * 0.7 - 0.5 + drop / 12);
  const pane = stoneAt(x, y, 34, 28);
  if (pane.joint < 0.5) return toneOf(POLISH, (pane.facing > 0 ? 5 : 2) - shadow);
  if (chance(x, y, 8) > 0.9988) return POLISH[6];
  const slant = (x + y + Math.floor(pane.own * 97)) % 38;
  return toneOf(POLISH, 3 + Number(pane.own > 0.55) + Number(slant < 6 || slant === 8 || slant === 9) - shadow);
}

/** Heavy and smooth: a bright meniscus, a dark reflection under the far bank, and slow rings. @param {Land} land @param {number} x @param {number} y */
function quicksilver(land, x, y) {
  /** @param {number} across @param {number} down */
  const isBank = (across, down) => land.wetnessAt(x + across, y + down) < 0.5 || !land.isOpen(x + across, y + down);
  if (isBank(0, -1) || isBank(-1, 0)) return SILVER[6];
  if (isBank(0, 2) || isBank(1, 0)) return SILVER[1];
  const sway = Math.round(Math.sin(x / 4 + y / 3));
  if (isBank(0, -4 + sway)) return SILVER[Number(!isBank(0, -3))];
  const drip = stoneAt(x, y, 30, 22);
  const ring = Math.hypot(x - drip.x, (y - drip.y) * 2) / 2;
  if (drip.own > 0.4 && ring < 2 + drip.own * 4 && drip.joint > 1) return SILVER[[6, 2, 3][Math.floor(ring) % 3]];
  const sheen = noise(x + sway * 2, y * 6, 26, 3);
  return toneOf(SILVER, isBank(0, -7 + sway) ? 2 : sheen > 0.8 ? 5 : sheen > 0.58 ? 4 : sheen > 0.24 ? 3 : 2);
}

const STANDING_MIRROR = [
  line("M6 16L4 18.5M14 16L16 18.5", M.gold, 1.8, { tone: 2 }),
  fill("M4 17V6Q4 1 10 0.5Q16 1 16 6V17z", M.gold, { shine: true }),
  fill("M6 16V6Q6 3 10 2.6Q14 3 14 6V16z", MIRROR, { tone: 3 }),
  fill("M6 16V14L14 8V16z", MIRROR, { tone: 2 }),
  fill("M6 11V8L11 3L13 4zM6 14V12.6L14 4.6V6z", MIRROR, { tone: 5 }),
];

const SPIRE = [
  fill("M3 15L5 5L10 1L15 4L17 15L11 19z", BOTTLE, { tone: 1 }),
  fill("M3 15L5 5L9 8L8 17.5z", BOTTLE, { tone: 3 }),
  fill("M9 8L13 7L12 18.5L8 17.5z", BOTTLE, { tone: 2 }),
  fill("M5 5L10 1L15 4L13 7L9 8z", BOTTLE, { tone: 4 }),
  line("M5.5 5.5L8.5 8L8.3 13", BOTTLE, 1, { tone: 5 }),
];

const LADDER = [
  fill(oval(10, 16.5, 8.5, 2.6), M.sand, { tone: 3 }),
  [3, 7, 11, 15].map((y) => [slab(6, y, 8, 2, M.wood, 2), slab(6, y, 8, 1, M.wood, 5)]),
  [4, 14].map((x) => [slab(x, 1, 2, 17, M.wood, 3), slab(x, 1, 1, 17, M.wood, 4)]),
];

/** @type {import("../look.js").Look} */
export const glass = {
  cut: FACETED,
  top: facetedTop,
  face: shardFace,
  ground: polishedFloor,
  liquid: quicksilver,
  glowOf: () => MIRROR,
  feature: () => STANDING_MIRROR,
  obstacle: () => SPIRE,
  lamp: [line("M3 18L10 1.5L17 18", M.wood, 1.8, { tone: 3 }), lantern(7, 6, M.brass)],
  entrance: LADDER,
  doors: plankDoors(M.brass, M.steel),
  ornament: (_cell, roll) =>
    dots(4 + Math.floor(roll * 8), 11, ["..s..", "..S..", "sSSSs", "..S..", "..s.."], {
      S: [M.white, 5],
      s: [MIRROR, 3],
    }),
  litter: [
    [prism(BOTTLE, [8, 15, -20, 8, 2]), prism(BOTTLE, [12, 16, 35, 6, 1.7])],
    [fill("M5 13L9 8L10 14z", MIRROR, { tone: 4 }), fill("M12 12L16 14L12 16z", MIRROR, { tone: 3 })],
    [fill("M5 10L11 9L8 14z", BOTTLE, { tone: 4 }), fill("M12 15L14 11L16 15z", BOTTLE, { tone: 3 })],
    [fill(oval(8, 11, 2.4, 1.8), M.steel, { shine: true }), fill(oval(13, 14, 1.5, 1.2), M.steel, { tone: 4 })],
  ],
};
