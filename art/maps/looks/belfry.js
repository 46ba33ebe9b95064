// The Drowned Belfry: a village and its church, half sunk in a brine fen.
import { M } from "../../kit/materials.js";
import { box, dots, fill, line, move, oval } from "../../kit/parts.js";
import { SQUARE } from "../cuts.js";
import { plankDoors } from "../doors.js";
import { CLIFF, TILE } from "../land.js";
import { blockAt, chance, noise } from "../patterns.js";
import { lantern, rubble, slab, steps } from "../props.js";
import { shadowAt, toneOf } from "../shading.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const WALL = ["#08131a", "#0f2029", "#182f39", "#25424a", "#37585c", "#4f7370", "#74968a", "#a9c2a8"];
const FLAGS = ["#2b3536", "#3f4a47", "#555f57", "#697165", "#777e6f", "#868c7a", "#a0a48e"];
const PLANKS = ["#29231f", "#3d332a", "#544634", "#6a5940", "#78674a", "#8b7a58"];
const MOSS = ["#10261e", "#1a3826", "#284c2c", "#3a6234", "#50783e", "#6f944c"];
const BRINE = ["#08282e", "#0b3a3e", "#0f4e4e", "#16645e", "#227c6e", "#4ca68c", "#a6dcc0"];
const SHELL = "#d5d8c0";
/** How thick a wall looks from above. */
const COPING = 10;

/** @type {Material[]} */
const [VERDIGRIS, LIMESTONE, PAD, REED, DRIFTWOOD] = [
  [164, 52, 50],
  [110, 10, 62],
  [104, 42, 50],
  [92, 44, 44],
  [28, 34, 40],
];

/** Beyond the walls, roofs show dimly through the flood. @param {number} x @param {number} y */
function sunkenRoofs(x, y) {
  const [plot, tile] = [blockAt(x, y, 52, 38), blockAt(x, y, 4, 3)];
  if (plot.own > 0.45 && plot.across < 26 + plot.own * 16 && plot.down < 24 && noise(tile.x, tile.y, 9, 3) < 0.74)
    return WALL[plot.down === 8 ? 2 : tile.isJoint ? Number(plot.down < 8) : plot.down < 8 ? 2 : 1];
  return WALL[Number(y % 3 === 0 && noise(x, y * 4, 8, 2) > 0.7)];
}

/** @param {Land} land @param {number} x @param {number} y */
function wallTop(land, x, y) {
  const depth = land.depthAt(x, y);
  if (depth > COPING) return depth < COPING + 4 ? WALL[0] : sunkenRoofs(x, y);
  const block = blockAt(x, y, 10, 5);
  const moss = noise(x, y, 13, 7) * 0.75 + chance(x >> 1, y, 8) * 0.25;
  if (depth === 1 && land.riseAt(x, y + 1) !== CLIFF) return WALL[0];
  if (moss > 0.62) return toneOf(MOSS, (depth < 3 ? 4 : depth < 8 ? 3 : 2) + Number(moss > 0.72) - Number(moss < 0.65));
  if (depth < 3) return WALL[block.across === 9 ? 4 : depth === 1 ? 7 : 6];
  return toneOf(WALL, (block.isJoint ? 2 : 3.6 + block.own * 0.7 + block.lit) - Number(depth > 7));
}

/** Weed hangs from the top, and barnacles mark the tide. @param {Land} _land @param {number} x @param {number} y @param {number} rise */
function wallFace(_land, x, y, rise) {
  if (rise === 1) return WALL[0];
  const weed = (noise(x, y - CLIFF + rise, 13, 7) - 0.55) * 22 + chance(x, y + rise, 5) * 4 - 2;
  if (CLIFF - rise < weed) return MOSS[2 + (x & 1)];
  const isTidal = rise < 4 + noise(x, y + rise, 7, 6) * 4;
  if (isTidal && (x + y) % 2 && chance(x, y, 9) < noise(x, y + rise, 11, 10) * 0.7 - 0.1)
    return rise > 3 ? SHELL : WALL[6];
  const block = blockAt(x, CLIFF - rise + 3, 8, 4);
  const tone = block.isJoint ? 1 : 3 + chance(block.x, block.y + y + rise) * 0.9 + Number(block.down === 0);
  return toneOf(isTidal ? BRINE : WALL, tone - Number(isTidal) * 2);
}

/** Boards bridge the water, and patch the floor. @param {Land} land @param {number} x @param {number} y */
function isBoarded(land, x, y) {
  const isBridge = [
    [TILE, 0],
    [0, TILE],
  ].some(([across, down]) => land.markAt(x - across, y - down) === "~" && land.markAt(x + across, y + down) === "~");
  const board = blockAt(x, y, TILE, 5);
  return isBridge ? land.markAt(x, y) !== "~" : noise(board.x, y - (y % TILE), 90, 31) + board.own * 0.06 > 0.7;
}

/** Mostly large flags, with some split in two or four. @param {number} x @param {number} y */
function flagAt(x, y) {
  const flag = blockAt(x, y, 14, 10);
  if (flag.own > 0.4) return flag;
  const [across, down] = [flag.across % 7, flag.own < 0.15 ? flag.down % 5 : flag.down];
  const [left, top] = [x - across, y - down];
  const isJoint = flag.isJoint || across === 6 || (flag.own < 0.15 && down === 4);
  return { x: left + 3, y: top + 2, own: chance(left, top), across, down, isJoint, lit: Number(!across || !down) };
}

/** @param {Land} land @param {number} x @param {number} y */
function floor(land, x, y) {
  const shadow = shadowAt(land, x, y);
  if (isBoarded(land, x, y)) {
    const board = blockAt(x, y, TILE, 5);
    const isNail = board.down === 2 && (board.across === 1 || board.across === TILE - 3);
    const grain = chance((x + y * 3) >> 2, y, 3) > 0.86;
    return toneOf(
      PLANKS,
      (board.isJoint || isNail ? 1.6 : 3 + board.own * 1.1 + Number(!board.down) - Number(grain)) - shadow,
    );
  }
  const flag = flagAt(x, y);
  const moss = noise(x, y, 21, 7) * 0.8 + noise(x, y, 3, 8) * 0.2 + land.wetnessAt(x, y) * 0.5 + shadow * 0.07;
  if (moss > (flag.isJoint ? 0.62 : 0.8)) return toneOf(MOSS, 4 - Number(flag.isJoint || chance(x, y) > 0.7) - shadow);
  const pit = chance(x >> 1, y, 6) > 0.97;
  return toneOf(FLAGS, (flag.isJoint ? 2 : 3.2 + flag.own + flag.lit - Number(pit)) - shadow);
}

/** The floor gives way flag by flag, so the shore has corners. @param {Land} land @param {number} x @param {number} y */
function isSunk(land, x, y) {
  if (land.markAt(x, y) !== "~") return false;
  const patch = blockAt(x, y, 10, 5);
  return isBoarded(land, x, y) || patch.own > 0.5 || land.wetnessAt(patch.x, patch.y) > 0.55;
}

/** @param {Land} land @param {number} x @param {number} y */
function floorOrBrine(land, x, y) {
  if (!isSunk(land, x, y)) return floor(land, x, y);
  /** @param {number} across @param {number} down */
  const isShore = (across, down) => land.isOpen(x + across, y + down) && !isSunk(land, x + across, y + down);
  if (isShore(0, -1) || isShore(0, -2)) return FLAGS[Number(isShore(0, -1))];
  if (isShore(0, -3) || isShore(0, 1) || isShore(-1, 0) || isShore(1, 0) || !land.isOpen(x, y - 1))
    return BRINE[noise(x, y, 3, 2) > 0.62 ? 6 : 5];
  if (y % 3 === 0 && noise(x, y * 4, 5, 3) > 0.78) return BRINE[5];
  const isShallow = land.wetnessAt(x, y) < 0.8 || noise(x, y * 2, 22, 5) > 0.6;
  return toneOf(BRINE, (isShallow && !flagAt(x + ((y >> 1) & 1), y).isJoint ? 4 : 3) - shadowAt(land, x, y));
}

const BELL = [
  [1, 17].map((x) => [slab(x, 2, 2, 17, DRIFTWOOD, 2), slab(x, 2, 1, 17, DRIFTWOOD, 3)]),
  slab(1, 1, 18, 2, DRIFTWOOD, 4),
  fill(oval(10, 17, 1.7), M.brass),
  fill("M10 3Q14 3 14 9Q14 13 16.5 15V16H3.5V15Q6 13 6 9Q6 3 10 3", VERDIGRIS, { shine: true, edge: true }),
  slab(6, 8, 8, 1, M.brass, 4),
  slab(4, 14, 12, 2, M.brass, 3),
  slab(4, 14, 6, 1, M.gold, 5),
  slab(8, 5, 1, 3, VERDIGRIS, 5),
  slab(7, 10, 1, 3, VERDIGRIS, 5),
];

/** Half have lost their tops. @param {boolean} isBroken */
const column = (isBroken) => [
  slab(3, 15, 14, 4, LIMESTONE, 2),
  slab(3, 15, 14, 2, LIMESTONE, 3),
  [3, 4, 4, 3, 4, 3, 2, 3, 2, 1].map((tone, at) =>
    slab(5 + at, isBroken ? 5 : 4, 1, isBroken ? 11 : 12, LIMESTONE, tone),
  ),
  isBroken
    ? fill("M5 6V3L8 1L11 4L15 4V7L10 8z", LIMESTONE, { tone: 4 })
    : [slab(3, 1, 14, 4, LIMESTONE, 2), slab(3, 1, 14, 3, LIMESTONE, 4)],
  dots(4, 11, ["........g..", ".g......gg.", ".gG..s.gGg.", "ggGg..gggGs", "gsggg.ggggg"], {
    g: [PAD, 1],
    G: [PAD, 3],
    s: [M.bone, 4],
  }),
];

const WINDOW = [
  fill("M6 18V12Q6 9 10 8Q14 9 14 12V18z", LIMESTONE, { tone: 2 }),
  fill("M7 17V12Q7 10 10 9Q13 10 13 12V17z", M.teal, { tone: 0 }),
  dots(7, 11, [".t.bb.", "tt.bb.", "......", "gg.tt.", "g..tt."], { t: [M.teal, 3], b: [M.blue, 3], g: [M.gold, 2] }),
];

/** @param {number} x @param {number} y */
const lilyPad = (x, y) =>
  dots(x, y, [".LLl.l.", "LLll.ll", "Lllllld", ".llddd."], { L: [PAD, 4], l: [PAD, 3], d: [PAD, 2] });

const REEDS = dots(
  6,
  5,
  [
    "...bb....",
    "...bb..bb",
    "bb.bb..bb",
    "bb.r...bb",
    "bb.r...r.",
    ".r.rR.rr.",
    ".rrrR.rR.",
    "R.rrRrrR.",
    "RRrrRrRRR",
    ".RRrRrRR.",
  ],
  { b: [M.wood, 3], r: [REED, 4], R: [REED, 3] },
);

/** @type {import("../look.js").Look} */
export const belfry = {
  cut: SQUARE,
  top: wallTop,
  face: wallFace,
  ground: floorOrBrine,
  liquid: floorOrBrine,
  glowOf: () => [160, 70, 60],
  feature: () => BELL,
  obstacle: (_cell, roll) => column(roll < 0.5),
  lamp: [
    slab(4, 1, 2, 17, DRIFTWOOD, 3),
    slab(4, 1, 10, 2, DRIFTWOOD, 4),
    fill(box(3, 16, 5, 3), LIMESTONE),
    lantern(9, 4, M.iron),
  ],
  entrance: steps(LIMESTONE),
  doors: plankDoors(M.wood, LIMESTONE),
  ornament: () => WINDOW,
  litter: [
    ...rubble(LIMESTONE).slice(0, 3),
    dots(7, 9, ["..p..", "ppPpp", ".ppp.", ".p.p."], { p: [M.pink, 2], P: [M.pink, 4] }),
    dots(7, 10, [".sSs.", "sSsSs", "sSsSs", ".sss."], { s: [M.bone, 2], S: [M.bone, 4] }),
    line("M5 14L14 10M9 15.5H14", DRIFTWOOD, 2),
  ],
  flotsam: [
    [lilyPad(4, 7), lilyPad(10, 12)],
    [lilyPad(7, 10), dots(8, 8, ["p.P.p", "pPyPp", ".ppp."], { p: [M.pink, 4], P: [M.pink, 5], y: [M.gold, 4] })],
    lilyPad(8, 8),
    REEDS,
    move({ wide: -1, about: [10, 0] }, REEDS),
  ],
};
