// A small shrine built round a spring. A fallen crystal hangs over the pool, and a garden looks in through the arches.
import { box, oval } from "../kit/parts.js";
import { arch, column, masonry, spokes, steps } from "./parts/building.js";
import { flat, hazed, ramp } from "./parts/colour.js";
import { paving, sample, slabs } from "./parts/ground.js";
import { rounded } from "./parts/land.js";
import { fade, glow, motes, shaft, sparkle, wash } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, HORIZON, MIDDLE, motif, penAt, rows, snapshot, WIDTH } from "./parts/pen.js";
import { creeper, foliage, oak } from "./parts/plants.js";
import { shadow } from "./parts/room-furniture.js";
import { candle, gloom } from "./parts/room-lights.js";
import { BRASS, timber } from "./parts/room-timber.js";
import { sky } from "./parts/sky.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const STONE = ramp("#343858 #545c7c #78849c #a0acb8 #c8d0cc #f0f0dc");
const WATER = ramp("#205878 #3088a0 #58c0c4 #a0ece0 #f0fff8");
const TILE = ramp("#141c48 #1c3064 #28507c #387890");
const LEAF = ramp("#1c3c3c #2c6048 #488c50 #84bc68");
const BLOSSOM = ramp("#a8688c #d890ac #f4bccc #fff0ec");
const ARCHES = [36, 124, 212, 428, 516, 604];

/** @type {Layer} */
function garden(scene) {
  sky(scene, ramp("#88c0e0 #b8e0e8 #f8f8d8", 3), 100);
  for (let x = 0; x < WIDTH; x += 16) foliage(scene, [x, 98 + hash(x) * 4, 12, 8], hazed(LEAF, "#d8f0d0", 0.5));
  for (const [x, height, leaves] of /** @type {const} */ ([
    [24, 44, LEAF],
    [132, 26, BLOSSOM],
    [200, 40, BLOSSOM],
    [420, 20, BLOSSOM],
    [446, 42, BLOSSOM],
    [508, 32, LEAF],
    [614, 36, BLOSSOM],
  ]))
    oak(scene, [x, 103, height], hazed(leaves, "#f8f8d8", 0.15), ramp("#584858 #806868 #a08880"));
}

/** @type {Layer} */
function walls(scene) {
  const outside = snapshot(scene);
  rows(
    scene,
    0,
    HORIZON,
    masonry(STONE, [14, 7], (x, y) => 1.9 + y / 120 + rough(x / 30, y / 20) * 0.3),
  );
  // A frieze of waves.
  rows(scene, 36, 47, (x, y) => {
    if (y < 38 || y > 44) return STONE[y === 46 ? 1 : 4];
    return Math.abs(y - 41 - Math.sin(x / 2.5) * 1.8) < 0.9 ? WATER[2] : TILE[2];
  });
  for (const x of ARCHES) {
    penAt(scene, x, 102)
      .fill(arch(24, 48), STONE[1])
      .fill(arch(23, 47), STONE[4])
      .fill(arch(19, 43), STONE[2])
      .fill(arch(17, 41), outside)
      .fill(box(-25, 0, 50, 4), (_x, _y, { under }) => STONE[[5, 4, 3, 1][under]]);
    penAt(scene, x, 78).line(spokes(7, 20, 22, Math.PI), STONE[2]);
    penAt(scene, x, 18)
      .fill(oval(0, 0, 11), STONE[4])
      .fill(oval(0, 0, 9), STONE[1])
      .fill(oval(0, 0.5, 8), outside);
  }
}

/** @type {Layer} */
function floor(scene) {
  paving(scene, ramp("#282c4c #404c68 #607088 #8898a4", 3), slabs(34, 32), 1);
  const inlay = wash(scene, WATER[1], 0.22);
  /** Ripples spread from the pool. @type {import("./parts/ground.js").Field} */
  const ripple = (east, north) => Math.hypot(east, north - 480);
  rows(scene, HORIZON, 230, (x, y) =>
    sample(ripple, x, y) % 52 > 43 && sample(ripple, x, y) < 270 ? inlay(x, y) : undefined,
  );
  fade(scene, 119, HORIZON, STONE[0], 0.45);
}

/** @type {Layer} */
function apse(scene) {
  penAt(scene, MIDDLE, HORIZON)
    .fill(arch(55, 94), STONE[1])
    .fill(arch(54, 93), STONE[4])
    .fill(arch(48, 87), BRASS[1])
    .fill(arch(46, 85), (x, y) => flat(TILE, 3.2 - Math.hypot(x - MIDDLE, y - 84) / 19 + hash(x / 2, y / 2) * 0.8));
  penAt(scene, MIDDLE, 73).line(spokes(15, 49, 53, Math.PI), STONE[2]);
  for (let index = 0; index < 13; index++) {
    const [angle, out] = [((index - 1) * Math.PI) / 10, index % 2 ? 39 : 31];
    motif(scene, MIDDLE - 1 + Math.cos(angle) * out, 74 - Math.sin(angle) * out, ".1. 121 .1.", BRASS);
  }
  steps(scene, [MIDDLE, 111, 54], 4, STONE);
}

/** @type {Layer} */
function spring(scene) {
  const pen = penAt(scene, MIDDLE, 112);
  shadow(scene, MIDDLE, 114, 40);
  pen
    .fill(
      "M-37-6V0Q0 9 37 0V-6z",
      rounded(STONE.slice(1, 5), (x) => (x % 8 ? 0 : -1)),
    )
    .fill(oval(0, -6, 38, 5.5), STONE[5])
    .fill(oval(0, -6, 34, 3.8), (x, y) => flat(WATER, 2 + noise(x / 5, y * 2) * 1.2))
    .fill("M-5-6L-3-13H3L5-6z", rounded(STONE.slice(1)))
    .fill("M-15-19H15Q12-12 0-12T-15-19", rounded(STONE.slice(1)))
    .fill(oval(0, -19, 15, 2), WATER[3])
    .line("M-15-19Q-19-17-19-7M14-19Q18-17 18-7M-8-17V-6M7-17V-6", (x, y) => WATER[3 + ((x + (y >> 1)) % 2)]);
  glow(scene, [MIDDLE, 74, 36], WATER[3], 0.5);
  penAt(scene, MIDDLE, 73)
    .fill("M0-15L8-4L6 5L0 15L-6 5L-8-4z", WATER[1])
    .fill("M0-15L-8-4L-6 5L0 15L3-2z", WATER[2])
    .fill("M0-15L-8-4L-6 5L0 15L-3-2z", WATER[3])
    .fill("M0-15L3-2H-3z", WATER[3])
    .fill("M0-15L-8-4L-3-2z", WATER[4]);
  for (const [x, y] of [
    [305, 66],
    [334, 80],
    [331, 61],
  ])
    sparkle(scene, x, y, WATER[3]);
}

/** @param {Picture} scene @param {number} x @param {number} y */
function urn(scene, x, y) {
  shadow(scene, x, y, 9);
  penAt(scene, x, y).fill(
    "M-4 0L-3-2Q-9-7-6-12H6Q9-7 3-2L4 0z",
    rounded(TILE.concat(WATER[2]), (_x, row) => (row === y - 8 ? 3 : 0)),
  );
  foliage(scene, [x, y - 16, 8, 5], LEAF);
  for (let bloom = 0; bloom < 6; bloom++)
    motif(scene, x - 8 + bloom * 2.6, y - 23 + hash(bloom, x) * 7, ".3. 323 .1.", BLOSSOM);
}

/** @type {Layer} */
function furnishings(scene) {
  for (const x of [80, 168, 256, 384, 472, 560]) {
    shadow(scene, x + 2, 118, 13);
    column(scene, [x, 118, 6, 120], STONE);
    for (let strand = 0; strand < 4; strand++) creeper(scene, [x - 7 + strand * 4, 4, 34 + hash(x, strand) * 54], LEAF);
    foliage(scene, [x, 3, 15, 7], LEAF);
  }
  for (const side of [-1, 1]) {
    urn(scene, MIDDLE + side * 84, 126);
    urn(scene, MIDDLE + side * 218, 122);
    for (const [out, y, height] of [
      [44, 113, 7],
      [49, 114, 4],
      [53, 117, 6],
      [58, 120, 3],
    ])
      candle(scene, MIDDLE - 1 + side * out, y, height);
    for (const out of [126, 270]) {
      const x = MIDDLE + side * out;
      shadow(scene, x, 133, 25);
      for (const leg of [-19, 15]) timber(scene, [x + leg, 126, 4, 8]);
      timber(scene, [x - 23, 124, 46, 4]);
      timber(scene, [x - 21, 122, 42, 3], [TILE[1], ...WATER]);
    }
  }
}

/** @type {Layer} */
function daylight(scene) {
  gloom(scene, [[MIDDLE, 92, 330, 120]], "#181c40", 0.35);
  glow(scene, [MIDDLE, 132, 80, 14], WATER[3], 0.2);
  for (const x of [110, 200, 290, 500]) shaft(scene, [x, 142, 9], 0.5, "#fff4c8", 0.16);
  motes(scene, 36, [40, 130], "#fff8d8");
}

export default backdrop({ indoors: true }, [garden, walls, floor, apse, spring, furnishings, daylight]);
