// The Ash Cathedral: black basalt, built in a volcano.
import { M } from "../../kit/materials.js";
import { dots, fill } from "../../kit/parts.js";
import { dither } from "../../kit/picture.js";
import { SQUARE } from "../cuts.js";
import { plankDoors } from "../doors.js";
import { CLIFF, TILE } from "../land.js";
import { blockAt, chance, noise, stoneAt } from "../patterns.js";
import { BONE, brazier, rubble, slab, steps } from "../props.js";
import { shadowAt, toneOf } from "../shading.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const BASALT = ["#08060c", "#120f18", "#1c1824", "#282332", "#373042", "#4c4458", "#6c6378", "#9a90a0"];
const TILES = ["#2e2a34", "#3f3a44", "#524c56", "#625c65", "#716b72", "#807a7f", "#938d8f", "#a7a19f"];
const SCORCHED = ["#301c24", "#48282c", "#643836", "#7a4a42", "#8c5a4c", "#9c6a56"];
const LAVA = ["#38101a", "#6c1618", "#ac2416", "#e04a14", "#f88420", "#ffc040", "#fff0a0"];
/** How thick a wall looks from above. */
const COPING = 10;

/** @type {Material[]} */
const [PILLAR, PIPE] = [
  [264, 14, 30],
  [42, 72, 56],
];

/** Beyond the walls is the mountain, with fire in its cracks. @param {Land} land @param {number} x @param {number} y */
function wallTop(land, x, y) {
  const depth = land.depthAt(x, y);
  if (depth > COPING) {
    const stone = stoneAt(x, y, 11, 9);
    const heat = depth > COPING + 3 ? noise(x, y, 26, 6) : 0;
    if (stone.joint < 0.6) return heat > 0.68 ? LAVA[Number(heat > 0.8)] : BASALT[0];
    return BASALT[Number(depth > COPING + 2)];
  }
  if (depth === 1) return BASALT[land.riseAt(x, y + 1) === CLIFF ? 7 : 0];
  if (depth < 4) return BASALT[depth === 2 ? 6 : 1];
  const block = blockAt(x, y + 2, 10, 5);
  return toneOf(BASALT, block.isJoint ? 1 : 2.8 + block.own * 0.9 + block.lit - Number(depth === COPING));
}

/** One bay of a blind arcade, in tones of basalt. */
const ARCADE = [
  "2222222222",
  "5555555555",
  "4444554444",
  "3335115333",
  "3351001433",
  "3510110143",
  "5101221014",
  "5102222114",
  "5102222114",
  "5101111114",
  "5102222114",
  "6555555555",
  "3333233333",
  "0000000000",
];

/** @param {Land} land @param {number} x @param {number} y @param {number} rise */
function wallFace(land, x, y, rise) {
  const tone = Number(ARCADE[CLIFF - rise][x % 10]);
  const isFirelit = land.wetnessAt(x, y + rise) > 0.4 && dither(x, y, 1.5 - rise / 8);
  return isFirelit ? toneOf(LAVA, tone / 2) : BASALT[tone];
}

/** Tiles laid on the diagonal, under drifts of ash. @param {Land} land @param {number} x @param {number} y */
function tiledFloor(land, x, y) {
  const [shadow, heat] = [shadowAt(land, x, y), land.wetnessAt(x, y)];
  if (heat > 0.38) return heat > 0.46 ? LAVA[1] : BASALT[2];
  const [rising, falling] = [x + y + 1 + TILE / 2, x - y + TILE / 2 + land.height];
  const [column, row] = [rising, falling].map((at) => Math.floor(at / TILE));
  const [along, across] = [rising % TILE, falling % TILE];
  const isJoint = !along || !across;
  const isInlay = [along, across].every((at) => at < 3 || at > TILE - 3);
  const isCracked = chance(column, row, 5) > 0.86 && stoneAt(x, y, 9, 9).joint < 0.4;
  const tone = isJoint || isCracked ? 2 : 3 + ((column + row) & 1) + Number(along === 1);
  if (heat > 0.14 && (isJoint || isCracked)) return LAVA[heat > 0.26 ? 4 : 2];
  if (dither(x, y, heat * 9)) return toneOf(SCORCHED, tone - shadow);
  const ash = noise(x, y * 1.4, 30, 7) * 0.85 + noise(x, y, 4, 8) * 0.15 + shadow * 0.05;
  if (chance(x, y, 9) < (ash - 0.62) * 7) return toneOf(TILES, 5 + Number(dither(x, y, (ash - 0.76) * 14)) - shadow);
  return isInlay ? toneOf(SCORCHED, 2 - shadow) : toneOf(TILES, tone - shadow);
}

/** Plates of crust drift on it. @param {Land} land @param {number} x @param {number} y */
function lava(land, x, y) {
  if (land.isOpen(x, y - 2) && land.wetnessAt(x, y - 2) < 0.5) return LAVA[1];
  if (land.wetnessAt(x, y) < 0.58 || !land.isOpen(x, y - 1)) return LAVA[noise(x, y, 3, 2) > 0.6 ? 6 : 5];
  const plate = stoneAt(x + 1.5 * Math.sin(y * 0.6), y, 11, 8);
  if (plate.joint < 0.6) return LAVA[noise(x, y, 8, 3) > 0.45 ? 5 : 4];
  if (plate.joint < 1.4) return LAVA[plate.own > 0.6 ? 3 : 4];
  return LAVA[plate.own < 0.6 || land.wetnessAt(x, y) < 0.7 ? 3 : plate.joint < 2.2 ? 2 : 1];
}

const ORGAN = [
  [7, 4, 1, 4, 7].map((top, at) => {
    const x = 2 + at * 3;
    return [
      [5, 3, 1].map((tone, across) => slab(x + across, top, 1, 16 - top, PIPE, tone)),
      slab(x, 11 - (at % 4 ? 1 : 0) - Number(at === 2), 2, 2, M.red, 1),
    ];
  }),
  slab(1, 15, 17, 4, PILLAR, 2),
  slab(1, 15, 17, 1, PILLAR, 4),
  dots(3, 16, ["wwkwkwwkwkwkw", "wwwwwwwwwwwww"], { w: [M.bone, 4], k: [M.ink, 2] }),
];

/** @param {number} x @param {number} y @param {number} height */
const candle = (x, y, height) => [
  slab(x - 1, y - 1, 4, 2, M.bone, 2),
  slab(x, y - height - 2, 1, 2, M.fire, 4),
  slab(x, y - height, 2, height, M.bone, 2),
  slab(x, y - height, 1, height, M.bone, 4),
];

const COLUMN = [
  [3, 5, 4, 2, 4, 3, 2, 3, 2, 1].map((tone, at) => slab(5 + at, 4, 1, 12, PILLAR, tone)),
  [1, 15].map((y) => [slab(3, y, 14, 4, PILLAR, 2), slab(3, y, 14, 2, PILLAR, 4)]),
  [5, 14].map((y) => [slab(5, y, 10, 1, M.brass, 2), slab(5, y, 5, 1, M.brass, 4)]),
];

const LANCET = [
  fill("M6 19V12Q6 9 10 7Q14 9 14 12V19z", PILLAR, { tone: 4 }),
  dots(7, 9, ["..rr..", ".roor.", "royyor", "kkkkkk", "roykor", "roykor", "kkkkkk", "rookrr", "rrrkrr"], {
    r: [M.red, 3],
    o: [M.fire, 3],
    y: [M.gold, 4],
    k: [M.red, 1],
  }),
];

/** @type {import("../look.js").Look} */
export const cathedral = {
  cut: SQUARE,
  top: wallTop,
  face: wallFace,
  ground: tiledFloor,
  liquid: lava,
  glowOf: () => [356, 90, 62],
  feature: () => ORGAN,
  obstacle: () => COLUMN,
  lamp: brazier(M.brass),
  entrance: [
    steps(M.stone),
    [4, 3, 3, 3].map((tone, step) => [
      slab(7, 1 + step * 4, 6, 4, M.wine, 2),
      slab(7, 1 + step * 4, 6, 2, M.wine, tone),
    ]),
  ],
  doors: plankDoors(M.wine, M.brass),
  ornament: () => LANCET,
  litter: [
    ...rubble(PILLAR).slice(0, 3),
    [candle(6, 14, 5), candle(11, 16, 3)],
    dots(7, 9, [".bbbB.", "bbbbbB", "bkbkbB", ".bbbB.", ".b.b.."], { b: [M.bone, 3], B: [M.bone, 2], k: [M.ink, 2] }),
    BONE,
  ],
};
