// The Prism Wood: a forest that is turning to coloured glass.
import { M, rampOf } from "../../kit/materials.js";
import { dots, fill, line, move, oval } from "../../kit/parts.js";
import { dither } from "../../kit/picture.js";
import { ROUGH } from "../cuts.js";
import { isRock, TILE } from "../land.js";
import { Patch } from "../patch.js";
import { chance, noise, pick, stoneAt } from "../patterns.js";
import { flame, prism, rubble, slab, splinter, toadstool } from "../props.js";
import { bevel, shadowAt, toneOf } from "../shading.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Picture } from "../../kit/picture.js" */
/** @import { Cell, Land } from "../land.js" */

const LEAVES = ["#06121a", "#0a1e24", "#0e2e2e", "#134238", "#1b5a40", "#2a7648", "#4c9a54"];
const GRASS = ["#2c4c38", "#3e6440", "#527c46", "#66924c", "#749e52", "#8cb260"];
const EARTH = ["#3a3430", "#544838", "#6e6042", "#85784c", "#948854", "#a89c64"];
const BARK = ["#140e18", "#33222a", "#553a34", "#7a5840"];
const STREAM = ["#16406a", "#1e5a88", "#2876a4", "#3892bc", "#58b0d0", "#94d8e4", "#e0faf4"];
const FALLEN = ["#b08a40", "#a8643c", "#c0a850"];
/** Sunlight through glass leaves, as it looks on grass. */
const DAPPLES = ["#c8908c", "#ccb060", "#b4d070", "#70c4a4", "#78a4c8", "#a490c4"];

/** @type {Material[]} */
const GLASS = [
  [340, 85, 66],
  [42, 95, 60],
  [182, 80, 56],
  [272, 80, 70],
];
/** @type {Material[]} */
const [BRIAR, TRUNK] = [
  [66, 34, 44],
  [24, 36, 40],
];

/** @param {Cell} cell */
const glassOf = ({ x, y }) => pick(GLASS, chance(x, y, 12));

/** Tones of a small leaf and a large one. */
const GLASS_LEAVES = [
  [".4.", "453", ".2."],
  ["..4..", ".453.", "44332", ".321.", "..1.."],
];

/** Draws behind what is there. @param {Picture} picture @param {number} left @param {number} top @param {string[]} rows Digits. @param {string[]} ramp */
function sketch(picture, left, top, rows, ramp) {
  rows.forEach((row, down) =>
    [...row].forEach((tone, across) => {
      if (!picture.get(left + across, top + down)) picture.set(left + across, top + down, ramp[Number(tone)]);
    }),
  );
}

/** A few trees have all but turned, and most have a leaf or none. @param {Picture} picture @param {number} x @param {number} y */
function drawGlassLeaves(picture, x, y) {
  const glass = rampOf(pick(GLASS, chance(x, y, 13)));
  const count = Math.floor(chance(x, y, 14) ** 5 * 6 + 0.85);
  for (let leaf = count - 1; leaf >= 0; leaf--) {
    const [turn, reach] = [leaf * 2.4 + chance(x, y, 15) * 6, 2.5 + leaf];
    sketch(
      picture,
      x - 2 + Math.cos(turn) * reach * 1.2,
      y - 4 + Math.sin(turn) * reach * 0.8,
      GLASS_LEAVES[Number(count > 1 && leaf % 2 === 0)],
      glass,
    );
  }
}

/** How far a crown spreads from its middle. */
const [SPREAD_ACROSS, SPREAD_DOWN] = [14, 13];
/** @type {Map<number, Uint8Array>} */
const crownShapes = new Map();

/** 2 for each pixel inside a crown, and 1 on its scalloped rim. @param {number} turn */
function crownShape(turn) {
  const width = 2 * SPREAD_ACROSS + 1;
  const shape =
    crownShapes.get(turn) ??
    new Uint8Array(width * (2 * SPREAD_DOWN + 1)).map((_, index) => {
      const across = ((index % width) - SPREAD_ACROSS) / 12.5;
      const down = (Math.floor(index / width) - SPREAD_DOWN) / 10.5;
      const edge = Math.hypot(across, down) + 0.12 * (1 - Math.abs(Math.sin(Math.atan2(down, across) * 5 + turn)));
      return edge > 1.06 ? 0 : edge > 0.96 ? 1 : 2;
    });
  crownShapes.set(turn, shape);
  return shape;
}

/** Rows of leaves, darker the deeper in the wood the tree stands. @param {Patch} canopy @param {Land} land @param {number} middleX @param {number} middleY */
function drawCrown(canopy, land, middleX, middleY) {
  const [left, top] = [middleX - SPREAD_ACROSS, middleY - SPREAD_DOWN];
  if (!canopy.meets(left, top, 2 * SPREAD_ACROSS + 1, 2 * SPREAD_DOWN + 1)) return;
  const gloom = Math.min(3, Math.max(0, land.depthAt(middleX, middleY) - 11) / 9);
  if (gloom < 1.2) drawGlassLeaves(canopy, middleX, middleY);
  const shape = crownShape(middleX);
  for (let y = top, index = 0; y <= middleY + SPREAD_DOWN; y++)
    for (let x = left; x <= middleX + SPREAD_ACROSS; x++, index++) {
      if (!shape[index] || canopy.get(x, y)) continue;
      if (shape[index] === 1) {
        canopy.set(x, y, LEAVES[Number(y < middleY && gloom < 1)]);
        continue;
      }
      const clump = stoneAt(x, y, 5, 4);
      const light = (middleX - clump.x) * 0.06 + (middleY - clump.y) * 0.13;
      const tone = 4.1 + (light + bevel(clump, 1) * 0.9) * (1 - gloom / 6) - gloom;
      canopy.set(x, y, toneOf(LEAVES, Math.max(1, tone)));
    }
}

const TRUNK_ROWS = [
  "..032210..",
  "..032110..",
  "..032210..",
  "..031210..",
  "..032210..",
  ".03321210.",
  "0320221010",
  "000.000.00",
];

/**
 * A tree to each cell of wall, and another wherever four meet. They are drawn from the front back, which saves shading
 * the leaves that are hidden.
 * @param {Patch} patch @param {Land} land
 */
function plantTrees(patch, land) {
  const { left, top, columns, rows } = land.box;
  const canopy = new Patch(land.box);
  const places = Array.from({ length: columns + 2 }, (_, step) => (left + columns - step) * TILE);
  for (let y = (top + rows) * TILE; y >= (top - 1) * TILE; y -= TILE) {
    /** @param {number} x @param {number} down */
    const isWooded = (x, down = 0) => isRock(land.markAt(x, y + down));
    /** @param {number} x @param {number} seed */
    const sway = (x, seed) => Math.floor(chance(x, y, seed) * 3) - 1;
    for (const x of places.filter((at) => isWooded(at))) {
      drawCrown(canopy, land, x + 10 + sway(x, 3), y + 7 + sway(x, 4));
      if (!isWooded(x, TILE)) sketch(canopy, x + 5 + sway(x, 3), y + 16, TRUNK_ROWS, BARK);
    }
    for (const x of places)
      if ([x - TILE, x].every((at) => isWooded(at) && isWooded(at, -TILE)))
        drawCrown(canopy, land, x + sway(x, 1) * 2, y - 3 + sway(x, 2));
  }
  patch.plot((x, y) => canopy.get(x, y));
}

/** The dark between the trunks. @param {Land} _land @param {number} x @param {number} y @param {number} rise */
const undergrowth = (_land, x, y, rise) => LEAVES[rise < 2 + chance(x, y + rise) * 4 ? 2 + (x & 1) : 1];

/** @param {number} x @param {number} y */
function dappleAt(x, y) {
  const spot = stoneAt(x, y, 8, 7);
  if (noise(spot.x, spot.y, 30, 15) < 0.64 || spot.own < 0.3) return undefined;
  const isLit = Math.abs(x - spot.x) / 1.5 + Math.abs(y - spot.y) < 0.8 + spot.own * 1.7;
  return isLit ? DAPPLES[Math.floor((spot.x + spot.y) / 9 + DAPPLES.length) % DAPPLES.length] : undefined;
}

/** @param {Land} land @param {number} x @param {number} y */
function forestFloor(land, x, y) {
  const [shadow, damp] = [shadowAt(land, x, y), land.wetnessAt(x, y)];
  if (damp > 0.3 + chance(x, y >> 1) * 0.08) return toneOf(EARTH, (damp > 0.45 ? 2 : 5) - shadow);
  const dapple = !shadow && dappleAt(x, y);
  if (dapple) return dapple;
  const bare = noise(x, y, 30, 5) * 0.85 + chance(x, y >> 1, 2) * 0.15 - land.share(x, y, 10, isRock) * 0.5;
  const leaf = chance((x + (y & 1)) >> 1, y >> 1, 6);
  if (!shadow && leaf < (bare - 0.45) * 0.3) return pick(FALLEN, (leaf * 997) % 1);
  if (bare > 0.64) return toneOf(EARTH, (bare < 0.67 ? 3 : 4) - shadow);
  /** @param {number} across @param {number} down */
  const isRoot = (across, down) => chance(x + across, y + down, 7) > 0.982;
  const blade = isRoot(0, 0) ? -1 : Number(isRoot(1, 1) || isRoot(-1, 1) || isRoot(-1, 2));
  return toneOf(GRASS, 3 + Number(dither(x, y, (noise(x, y * 1.5, 17, 9) - 0.45) * 6)) + blade - shadow);
}

/** @param {Land} land @param {number} x @param {number} y */
function stream(land, x, y) {
  const wetness = land.wetnessAt(x, y);
  if (land.isOpen(x, y - 2) && land.wetnessAt(x, y - 2) < 0.5) return EARTH[1];
  if (wetness < 0.55) return STREAM[noise(x, y, 3, 2) > 0.55 ? 6 : 5];
  const lane = Math.round(y + 1.6 * Math.sin(x / 5 + y / 9));
  const current = lane % 3 ? 0 : noise(x, lane * 7, 7, 3);
  const tone = wetness < 0.68 ? 4 : dither(x, y, (0.92 - wetness) * 7) ? 3 : 2;
  return toneOf(STREAM, tone + (current > 0.82 ? 3 : Number(current > 0.5)) - shadowAt(land, x, y));
}

/** @param {Material} material @param {number} x @param {number} y @param {number} size */
const pane = (material, x, y, size) =>
  move(
    { x, y, wide: size, tall: size },
    fill("M0 -1L1 0L0 1L-1 0z", material, { tone: 2, edge: true }),
    fill("M0 -1L1 0H0V1L-1 0z", material, { tone: 3 }),
    fill("M0 -1V0H-1z", material, { tone: 5 }),
  );

/** @param {Cell} cell */
function glassTree(cell) {
  const first = GLASS.indexOf(glassOf(cell));
  const [own, left, right] = [0, 1, 3].map((step) => GLASS[(first + step) % GLASS.length]);
  return [
    fill("M6 19L9 16V9H11V16L14 19z", M.ice, { tone: 3 }),
    slab(9, 10, 1, 8, M.ice, 5),
    pane(left, 5, 9, 4.6),
    pane(right, 15, 9, 4.6),
    pane(own, 10, 6.5, 6),
  ];
}

const DEAD_TRUNK = [
  fill("M1 18Q5 16 5 11V4H15V11Q15 16 19 18L14 18L12 17L10 19.5L7 17z", TRUNK),
  line("M7.5 8V14M10.5 9V16M13.5 8V12", TRUNK, 1, { tone: 1 }),
  fill(oval(10, 4.5, 5.4, 3.4), M.sand, { tone: 4 }),
  fill(oval(10, 4.5, 3.4, 2), M.sand, { tone: 2 }),
  fill(oval(10, 4.5, 2, 1), M.sand, { tone: 4 }),
];

/** @param {number} x @param {number} y */
const thorn = (x, y) => dots(x, y, ["t"], { t: [M.bone, 4] });

const THORN_GATE = [
  slab(2, 5, 16, 12, BRIAR, 0),
  [-4, 1, 6, 11].map((x) => [
    line(`M${x + 1} 5L${x + 12} 16`, BRIAR, 1.4, { tone: 3, clip: true }),
    line(`M${x + 12} 5L${x + 1} 16`, BRIAR, 1.4, { tone: 4, clip: true }),
  ]),
  line("M2 5Q10 1 18 5", BRIAR, 2.2),
  line("M1.5 3V17M18.5 3V17", TRUNK, 3),
  [
    [5, 2],
    [10, 1],
    [14, 2],
    [5, 17],
    [9, 17],
    [14, 17],
  ].map(([x, y]) => thorn(x, y)),
  [
    [5, 4],
    [15, 13],
  ].map(([x, y]) => fill(oval(x, y, 1.6), M.red, { tone: 4 })),
];

const THORN_HEDGE = [
  slab(7, 1, 6, 18, BRIAR, 0),
  line("M7 1Q17 5.5 7 10Q17 14.5 7 19", BRIAR, 1.8, { tone: 3 }),
  line("M13 1Q3 5.5 13 10Q3 14.5 13 19", BRIAR, 1.8, { tone: 4 }),
  [
    [6, 5],
    [13, 6],
    [5, 9],
    [14, 10],
    [6, 14],
    [13, 14],
  ].map(([x, y]) => thorn(x, y)),
  [2, 18].map((y) => fill(oval(10, y, 4, 2), TRUNK)),
  [
    [9, 7],
    [11, 13],
  ].map(([x, y]) => fill(oval(x, y, 1.2), M.red, { tone: 4 })),
];

const CAMPFIRE = [
  [
    [3.5, 14],
    [16.5, 14],
    [7, 17],
    [13, 17],
  ].map(([x, y]) => fill(oval(x, y, 2.4, 1.8), M.stone)),
  line("M6 14.5L14 12M6 12L14 14.5", M.wood, 2.4),
  flame(6, 4),
];

const SIGNPOST = [
  slab(8, 1, 3, 18, M.wood, 2),
  slab(8, 1, 1, 18, M.wood, 4),
  fill("M2 3H15L19 7L15 11H2z", M.sand, { tone: 2 }),
  fill("M2 3H15L19 7L16 10H2z", M.sand, { tone: 4 }),
  dots(4, 4, [".......#..", "........#.", "##########", "........#.", ".......#.."], { "#": [M.wood, 1] }),
];

/** @param {number} x @param {number} y @param {Material} petal */
const flower = (x, y, petal) =>
  dots(x, y, [".p.", "pyp", ".p.", ".s.", ".ss"], { p: [petal, 4], y: [M.gold, 3], s: [M.green, 4] });

/** @type {import("../look.js").Look} */
export const wood = {
  cut: ROUGH,
  top: () => LEAVES[0],
  face: undergrowth,
  ground: forestFloor,
  liquid: stream,
  overgrow: plantTrees,
  glowOf: glassOf,
  feature: glassTree,
  obstacle: () => DEAD_TRUNK,
  lamp: CAMPFIRE,
  entrance: SIGNPOST,
  doors: { facing: THORN_GATE, side: THORN_HEDGE },
  litter: [
    rubble(M.stone)[2],
    [toadstool(6, 9, M.red), toadstool(11, 12, M.red)],
    [flower(5, 8, M.white), flower(11, 12, M.white)],
    [flower(11, 7, M.pink), flower(6, 12, M.pink)],
    move({ y: -4 }, splinter(GLASS[2], 0.7)),
    [prism(GLASS[3], [9, 15, -16, 7, 1.8]), prism(GLASS[0], [12, 16, 30, 6, 1.6])],
  ],
};
