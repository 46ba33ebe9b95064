// Morning in an old wood, whose greatest tree has grown around a shard of the sky.
import { hazed, ramp, tone } from "./parts/colour.js";
import { litter, patches, sample, soil, TUFTS } from "./parts/ground.js";
import { crystals } from "./parts/land.js";
import { fade, glow, mist, motes, shaft, tint } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, motif, penAt, rows, WIDTH } from "./parts/pen.js";
import { bark, creeper, foliage } from "./parts/plants.js";

/** @import { Layer } from "./parts/pen.js" */

const AIR = "#8cc494";
const SUN = "#f4f4a8";
const LEAF = ramp("#0c2428 #143c34 #205c3c #3c8440 #78b04c");
const WOOD = ramp("#161c24 #2c2c2c #48402f #6c5c3c #948450");
const TRUNK =
  "M-15 1Q-6-3-6-18Q-4-50-6-62L-26-96l5-3L-4-76L-5-230H5L4-58L22-84l4 3L5-44Q5-26 7-14Q8-3 16 1L5 0L1 2L-4 0z";

/** @type {Layer} */
function depths(scene) {
  const air = ramp("#1c4c48 #3c7c64 #8cc494 #dcecac", 3);
  rows(scene, 0, 116, (x, y) => tone(air, 9.4 - Math.hypot((x - 300) / 62, (y - 88) / 14), x, y, 0.6));
  [0.8, 0.58, 0.34].forEach((haze, rank) => {
    const [size, gap] = [0.4 + rank * 0.2, 23 + rank * 17];
    const air = ["#84bc90", "#5c9c7c", "#3c7c68"][rank];
    for (let x = rank * 9; x < WIDTH + 20; x += gap) {
      const pen = penAt(scene, x + hash(x) * 18, 106 + rank * 3, {
        size,
        flip: hash(x, 1) > 0.5,
        turn: hash(x, 2) * 8 - 4,
      });
      pen.fill(TRUNK, bark(hazed(WOOD, air, haze + 0.06)));
    }
    for (let x = 0; x < WIDTH + 20; x += 24) {
      const leaves = hazed(LEAF, air, haze);
      foliage(scene, [x, 104 + rank * 4 + hash(x, rank) * 3, 15, 6 - rank], leaves);
      foliage(scene, [x + rank * 9, 56 - rank * 17 + noise(x / 40, rank) * 12, 20, 11], leaves);
    }
    mist(scene, 106, 14, AIR, 0.3);
  });
}

/** @type {Layer} */
function floor(scene) {
  soil(
    scene,
    ramp("#10282c #1c4034 #30603c #508450", 3),
    (east, north) => patches(east, north) + Number(rough(east / 15, north / 13) > 0.38) * 1.2,
    0.7,
  );
  const dapple = tint(scene, "#b4d468", 0.2, 2);
  rows(scene, 114, 210, (x, y) =>
    dapple(
      x,
      y,
      sample((east, north) => rough(east / 13, north / 12) + noise(east / 60, north / 50) * 0.5, x, y) * 5 -
        1 -
        (y - 114) / 45,
    ),
  );
  litter(scene, 380, TUFTS, ramp("#0c2424 #5c9c4c"));
  litter(scene, 170, ["11", "11. .10", ".11. 1110 .00."], ramp("#14201c #b0843c"));
}

/** @type {Layer} */
function elderTree(scene) {
  const pen = penAt(scene, 324, 116);
  glow(scene, [326, 117, 84, 9], LEAF[0], 0.7);
  pen
    .fill(
      "M-27 0Q-20-30-25-52Q-34-62-70-72l4-9Q-36-76-20-66L-22-116H20L18-68Q40-74 62-88l6 8Q36-64 25-50Q21-28 28 0z",
      bark(WOOD),
    )
    .fill("M-17 0Q-19-28 0-44Q19-28 17 0z", WOOD[3])
    .fill("M-16 0Q-17-27 0-42Q16-27 15 0z", "#0c1c28");
  crystals(scene, [324, 113, 31], ramp("#1c5c8c #2c98b8 #58d4d8 #a8f4e4 #f4fff4"));
  for (const flip of [false, true])
    penAt(scene, 324, 116, { flip })
      .fill("M-23-38Q-27-14-46-9Q-58-6-68 1Q-52-1-42-2Q-26-4-18-18z", bark(WOOD))
      .fill("M-20-34Q-22-12-37 4Q-24 1-20-4Q-16 2-7 4Q-18-10-14-28z", bark(WOOD));
  for (const moss of [
    [288, 102, 8, 2],
    [358, 102, 7, 2],
    [301, 70, 4, 3],
    [272, 110, 6, 2],
  ])
    foliage(scene, moss, LEAF.slice(1));
  glow(scene, [324, 118, 40, 10], "#58d4d8", 0.35);
}

/** @type {Layer} */
function nearTrees(scene) {
  for (const [x, size] of [
    [166, 1.6],
    [474, 1.7],
    [64, 2.1],
    [584, 2.2],
  ])
    penAt(scene, x, 117, { size, flip: x > 320 }).fill(TRUNK, bark(WOOD.slice(0, 4)));
  for (const x of [8, 30, 108, 136, 204, 440, 514, 540, 626]) foliage(scene, [x, 111, 15, 6], LEAF);
  for (const [x, y] of [
    [236, 110],
    [245, 112],
    [392, 111],
    [182, 113],
    [455, 114],
    [90, 114],
    [560, 114],
  ])
    motif(scene, x, y - 2, "..111.. .12111. 1111210 0000000 ..33... ..32...", ramp("#7c3030 #d06840 #f4e4b4 #a89c7c"));
}

/** @type {Layer} */
function canopy(scene) {
  for (let x = 14; x < WIDTH; x += 19)
    if (Math.abs(x - 324) > 26) creeper(scene, [x, 20, 34 + hash(x, 4) * 34], LEAF.slice(1));
  for (let x = -10; x < WIDTH + 20; x += 30) foliage(scene, [x, 4 + noise(x / 40, 2) * 12, 24, 14], LEAF.slice(0, 3));
  const boughs = [
    [20, 26],
    [110, 14],
    [205, 41],
    [268, 45],
    [380, 43],
    [440, 41],
    [322, 16],
    [530, 18],
    [622, 28],
  ];
  for (const [x, y] of boughs)
    for (const [across, down] of [
      [-20, 6],
      [20, 8],
      [0, 10],
      [-10, -4],
      [12, -6],
    ])
      foliage(scene, [x + across, y + down + hash(x, across) * 4, 17, 9], LEAF);
  fade(scene, 30, 0, LEAF[0], 0.45);
  for (const foot of [
    [264, 134, 13],
    [226, 126, 5],
    [424, 138, 10],
    [130, 142, 9],
    [560, 134, 8],
  ])
    shaft(scene, foot, 0.45, SUN, 0.28);
  motes(scene, 54, [60, 120], SUN);
}

export default backdrop({ indoors: false }, [depths, floor, elderTree, nearTrees, canopy]);
