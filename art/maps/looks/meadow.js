// Open ground by day: grass and flowers, between hedges and woods.
import { M } from "../../kit/materials.js";
import { dots, fill, line, move, oval } from "../../kit/parts.js";
import { dither } from "../../kit/picture.js";
import { isRock, TILE } from "../land.js";
import { chance, noise, pick } from "../patterns.js";
import { lantern, rubble, slab } from "../props.js";
import { shadowAt, toneOf } from "../shading.js";
import { foliage, hedgeSide } from "./parts/foliage.js";
import { within } from "./parts/grid.js";
import { bare, plinth, shaft, tuft } from "./parts/props.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const GRASS = ["#3a663c", "#4a7c40", "#5e9446", "#70a64c", "#7cb052", "#98c462"];
const EARTH = ["#54442e", "#7a6844", "#9c8654", "#b8a068", "#c6b076", "#d8c68e"];
const POND = ["#1c5080", "#28689c", "#3484b8", "#409ac8", "#60b8d8", "#a0dce8", "#ecfcf8"];
const [DRY_GRASS, POLLEN] = ["#8cb858", "#e8b040"];
const PETALS = ["#f8f4e4", "#f8dc58", "#f0a0b4", "#b4b4f4"];

/** @type {Material[]} */
const [LEAF, OAK, BOULDER, FAIRY_LIGHT] = [
  [104, 46, 46],
  [30, 40, 50],
  [220, 10, 54],
  [214, 70, 74],
];

/** Hedges are clipped, but not very well. @type {import("../land.js").Cut} */
const CLIPPED = {
  isHollow: (land, x, y) => land.share(x, y, 4, isRock) < 0.56 - 0.3 * noise(x, y, 4),
};

/** @param {Land} land @param {number} x @param {number} y */
function isWalkable(land, x, y) {
  const mark = land.markAt(x, y);
  return mark !== "~" && !isRock(mark);
}

const STEPS = [-TILE, TILE];

/** A way one square wide, where everyone treads on the same ground. @param {Land} land @param {number} x @param {number} y */
function isLane(land, x, y) {
  if (!isWalkable(land, x, y)) return false;
  for (const across of STEPS)
    if (isWalkable(land, x + across, y))
      for (const down of STEPS)
        if (isWalkable(land, x, y + down) && isWalkable(land, x + across, y + down)) return false;
  return true;
}

/** Pixels to the middle of the path that follows each lane, and peters out beyond its ends. @param {Land} land @param {number} x @param {number} y */
function offLane(land, x, y) {
  const stepX = within(x) < 10 ? -TILE : TILE;
  const stepY = within(y) < 11 ? -TILE : TILE;
  const wide = Math.abs(within(x) - 9.5);
  const tall = Math.abs(within(y) - 10.5);
  if (isLane(land, x, y))
    return Math.min(
      isWalkable(land, x + stepX, y) ? tall : Math.hypot(wide, tall),
      isWalkable(land, x, y + stepY) ? wide : TILE,
    );
  return Math.min(
    tall < wide + 3 && isLane(land, x + stepX, y) ? Math.hypot(tall, (10 - wide) * 0.75) : TILE,
    wide < tall + 3 && isLane(land, x, y + stepY) ? Math.hypot(wide, (10 - tall) * 0.75) : TILE,
  );
}

/** In tones of grass. */
const BLADES = ["5..", "2.5", "2.2", ".2."];

/** One to a patch of 7 pixels square, at most: a flower where they grow thickly, or else a few blades. @param {number} x @param {number} y */
function plantAt(x, y) {
  const left = x - within(x, 7);
  const top = y - within(y, 7);
  const roll = chance(left, top, 12);
  const across = x - left - 1 - Math.floor((roll * 50) % 5);
  const down = y - top - 1 - Math.floor((roll * 400) % 4);
  if (Math.abs(across) > 1 || down < -1 || down > 2) return undefined;
  if (roll < (noise(left, top, 33, 13) - 0.66) * 4) {
    if (down === 2) return across ? undefined : GRASS[1];
    if (across && down) return undefined;
    return across || down ? pick(PETALS, noise(left, top, 60, 14)) : POLLEN;
  }
  return roll > 0.55 ? GRASS[Number(BLADES[down + 1][across + 1])] : undefined;
}

/** @param {Land} land @param {number} x @param {number} y */
function field(land, x, y) {
  const shadow = shadowAt(land, x, y);
  const damp = land.wetnessAt(x, y);
  const fray = chance(x, y >> 1, 2);
  if (damp > 0.36 + fray * 0.07) return toneOf(EARTH, (damp > 0.46 ? 2 : 4) - shadow);
  const lane = offLane(land, x, y);
  const offPath = lane < 9 ? lane + fray * 2 + noise(x, y, 7, 3) * 3 : lane;
  if (offPath < 7.6) {
    const grit = chance(x >> 1, y, 6);
    return toneOf(EARTH, (offPath > 6.4 || grit < 0.04 ? 3 : grit > 0.96 ? 5 : 4) - shadow);
  }
  const plant = !shadow && offPath > 9 && plantAt(x, y);
  if (plant) return plant;
  const dryness = noise(x, y * 1.5, 30, 9) + (fray - 0.5) * 0.14;
  if (!shadow && (dryness > 0.76 || offPath < 8.6)) return DRY_GRASS;
  return toneOf(GRASS, 3 + Number(dryness > 0.4) - shadow);
}

/** @param {Land} land @param {number} x @param {number} y */
function pond(land, x, y) {
  const wetness = land.wetnessAt(x, y);
  if (land.isOpen(x, y - 2) && land.wetnessAt(x, y - 2) < 0.5) return EARTH[0];
  if (wetness < 0.55) return POND[5];
  const ripple = within(y, 4) ? 0 : noise(x + y * 5, y * 4, 6, 3);
  const tone = wetness < 0.66 ? 4 : 2 + Number(dither(x, y, (0.98 - wetness) * 6));
  return toneOf(POND, tone + (ripple > 0.88 ? 3 : Number(ripple > 0.64)) - shadowAt(land, x, y));
}

/** @type {import("../look.js").Doors} */
const GATES = {
  facing: [
    [6, 10, 14].map((y) => plinth(2, y, 16, 2, OAK)),
    line("M3.5 15L16.5 7", OAK, 1.6, { tone: 3 }),
    [0, 17].map((x) => [shaft(x, 3, 15, OAK, [3, 2, 1]), slab(x, 3, 3, 2, OAK, 5)]),
    slab(15, 10, 3, 2, M.iron, 3),
  ],
  side: [
    shaft(8, 2, 16, OAK, [4, 4, 2, 1]),
    [7, 12].map((y) => slab(7, y, 6, 1, OAK, 3)),
    [0, 15].map((y) => [plinth(7, y, 6, 5, OAK), slab(7, y, 6, 1, OAK, 5)]),
  ],
};

/** A standing stone, with a shining spiral. */
const WAYSTONE = [
  fill("M4 18L5 6Q7 1 11 1Q15 2 15 7L16 18Q10 20 4 18", BOULDER),
  dots(7, 6, [".####.", "#....#", "#.##.#", "#.#..#", "#..##.", ".#....", "..###."], { "#": [M.cyan, 5] }),
  tuft(2, 15, LEAF),
];

const APPLE_TREE = [
  fill("M6 19L8.5 16V10H11.5V16L14 19z", M.wood),
  [oval(10, 5, 6, 4), oval(5.5, 9, 4.5, 4), oval(14, 9, 5, 4), oval(10, 10, 4, 3.5)].map((crown) =>
    fill(crown, LEAF, { fur: true }),
  ),
  dots(
    4,
    4,
    [".......rr...", ".......rr...", "............", "............", "rr........rr", "rr...rr...rr", ".....rr....."],
    { r: [M.red, 3] },
  ),
];

const ROCK = [
  fill("M2 16L3 9L7 4L13 5L17 10L18 16Q10 20 2 16", BOULDER),
  fill("M4 9L7 5L12 5.5L13 9L8 11z", BOULDER, { tone: 4 }),
  tuft(13, 15, LEAF),
];

const FINGERPOST = [
  shaft(9, 1, 18, M.wood, [4, 2]),
  fill("M6 2H16L19 4.5L16 7H6z", M.cream, { tone: 3 }),
  fill("M14 8H4L1 10.5L4 13H14z", M.cream, { tone: 2 }),
  [slab(8, 4, 7, 1, M.wood, 2), slab(5, 10, 7, 1, M.wood, 1)],
  tuft(6, 15, LEAF),
];

const PAD = dots(6, 8, [".Lll.l.", "Llll.ll", "lllllll", ".ddddd."], { L: [LEAF, 4], l: [LEAF, 3], d: [LEAF, 2] });

/** @type {import("../look.js").Look} */
export const meadow = {
  cut: CLIPPED,
  top: foliage,
  face: hedgeSide,
  ground: field,
  liquid: pond,
  glowOf: () => FAIRY_LIGHT,
  feature: () => WAYSTONE,
  obstacle: (_cell, roll) => (roll < 0.6 ? APPLE_TREE : ROCK),
  lamp: [shaft(5, 1, 18, OAK, [3, 1]), plinth(5, 1, 9, 2, OAK), lantern(9, 4, M.iron), tuft(3, 15, LEAF)],
  entrance: FINGERPOST,
  doors: GATES,
  litter: [rubble(BOULDER)[2], tuft(5, 8, LEAF), [tuft(4, 11, LEAF), tuft(11, 8, LEAF)], ...bare(6)],
  flotsam: [
    PAD,
    [move({ x: 1, y: 2 }, PAD), dots(8, 9, ["p.p", "pyp"], { p: [M.pink, 5], y: [M.gold, 3] })],
    ...bare(2),
  ],
};
