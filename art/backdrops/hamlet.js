// A farming village on a summer morning, with a windmill over its fields.
import { box } from "../kit/parts.js";
import { arch } from "./parts/building.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { litter, PEBBLES, soil, TUFTS } from "./parts/ground.js";
import { ridge, rounded } from "./parts/land.js";
import { cell, hash, noise, rough } from "./parts/noise.js";
import { backdrop, HEIGHT, motif, penAt, repeat, rows, WIDTH } from "./parts/pen.js";
import { creeper, foliage, oak } from "./parts/plants.js";
import { birds, cumulus, sky } from "./parts/sky.js";
import { bell, door, finial, GOLD, plaque, roseWindow, sign, SKY_GLASS, windows } from "./parts/town-fittings.js";
import { barrel, crate, signpost, stall, WARES } from "./parts/town-goods.js";
import { builderAt, chimney, gabled, groundShadow, hipped } from "./parts/town-houses.js";
import { blocks, boards, plaster, ribbed, shingles, thatch } from "./parts/town-surfaces.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const HAZE = "#b8dce0";
const WOOD = ramp("#30242c #543830 #805434 #ac7c44 #d8b068");
const STRAW = ramp("#583c2c #906430 #c4943c #e8c058 #fce890");
const LIMEWASH = ramp("#706880 #a898a0 #d8c8b8 #f4e8d0 #fffce8");
const STONE = ramp("#444458 #6c6c7c #989898 #c0bcac #e8e0c8");
const SLATE = ramp("#242c4c #344870 #4c6890 #6c90b0 #a8c8d8");
const BARN_RED = ramp("#401c28 #6c282c #9c3c34 #c05840 #e88860");
const LEAVES = ramp("#1c4038 #2c6440 #4c8c40 #80b448 #c0dc68");
const COTTAGE = { wall: plaster(LIMEWASH), roof: thatch(STRAW), beams: WOOD[1], rise: 17 };
const PANES = { frame: WOOD[1], glass: SKY_GLASS, flowers: "#f86870" };

/** @type {Layer} */
function morning(scene) {
  sky(scene, ramp("#3470c8 #58a0e4 #90ccf0 #e0f4e8", 3), 96);
  for (const heap of [
    [250, 80, 44, 20],
    [430, 74, 40, 16],
    [90, 52, 60, 26],
    [560, 46, 54, 22],
    [340, 30, 36, 12],
  ])
    cumulus(scene, heap, ramp("#98bce0 #c0d8f0 #e8f0f8 #ffffff"));
  birds(
    scene,
    [
      [396, 63],
      [405, 59],
      [180, 30],
    ],
    "#34507c",
  );
  ridge(
    scene,
    (x) => 86 + rough(x / 70, 4) * 9,
    (_x, _y, under) => (under ? "#84b4bc" : "#a0ccc8"),
  );
}

/** @type {Layer} */
function fields(scene) {
  soil(scene, ramp("#1c382c #2c5834 #487c38 #74a444", 3), undefined, 1.1);
  const crops = ramp("#88b858 #e0c868 #68a458 #b0cc68 #d8b058");
  ridge(
    scene,
    (x) => 97 + noise(x / 55, 2) * 4 - 8 * Math.exp(-(((x - 306) / 45) ** 2)),
    (x, y) => {
      const field = cell(x / 38 + y / 30, y / 8 + noise(x / 50) * 0.6);
      if (field.gap < 0.1) return "#487c50";
      return hazed([flat(crops, field.id * 5 - 0.5)], "#607838", (x + y * 2) % 5 < 1 ? 0.25 : 0)[0];
    },
  );
  for (let x = 4; x < WIDTH; x += 9)
    if (Math.abs(x - 446) > 18)
      foliage(scene, [x, 115 + hash(x) * 2, 6, 2 + hash(x, 1) * 3], hazed(LEAVES, HAZE, 0.12));
}

/** The lane leaves by the gate, and widens into the trodden middle of the village. @type {Layer} */
function lane(scene) {
  const dirt = ramp("#54442c #7c643c #a88850 #d8bc7c", 2);
  rows(scene, 97, HEIGHT, (x, y) => {
    const road = 1 - Math.abs(x - 446 - Math.sin((y - 97) / 5) * Math.max(0, 130 - y) * 0.3) / (1 + (y - 97) * 0.42);
    const green = 1 - Math.hypot((x - 320) / 380, (y - 149 - noise(x / 70) * 3) / 19);
    const depth = Math.max(y < 150 ? road : -1, green) + (y > 116 ? rough(x / 14, y / 3) * 0.22 : 0);
    if (depth < 0) return undefined;
    return tone(dirt, 6 - (y - 97) / 24 + rough(x / 24, y / 3) * 0.9 - Number(depth < 0.06), x, y, 0.15);
  });
  litter(scene, 170, TUFTS, ramp("#2c5834 #90bc50"), { top: 168 });
  litter(scene, 90, PEBBLES.slice(0, 2), ramp("#54442c #d8c898"), { top: 136 });
  litter(scene, 41, [".1. 101 .1."], ramp("#f8d048 #fffce8"), { top: 176, strength: 0.7 });
}

/** @type {Layer} */
function windmill(scene) {
  builderAt(scene, 306, 96)
    .solid("M-8 0L-5-21H5L8 0z", rounded(LIMEWASH.slice(1)))
    .solid("M-6-20Q-5-28 0-28T6-20z", ribbed(BARN_RED, 2))
    .fill(arch(2, 6), WOOD[1]);
  for (const turn of [35, 125, 215, 305])
    penAt(scene, 306, 74, { turn })
      .fill(box(0, -19, 5, 14), WOOD[3])
      .fill(box(0, -18, 4, 12), LIMEWASH[4])
      .line("M0 0V-19", WOOD[1]);
  scene.rect(305, 73, 3, 3, WOOD[0]);
}

/** @param {Picture} scene @param {number} from @param {number} to @param {number} base */
function fence(scene, from, to, base) {
  const pen = builderAt(scene, from, base).solid(box(0, -8, to - from, 1) + box(0, -4, to - from, 1), WOOD[4]);
  pen.solid(
    repeat(Math.floor((to - from) / 9) + 1, (post) => box(post * 9, -10, 2, 10)),
    WOOD[3],
  );
}

/** @param {Picture} scene @param {number} x @param {number} base */
function haystack(scene, x, base) {
  groundShadow(scene, [x, base, 8]);
  builderAt(scene, x, base).solid("M-10 0Q-11-14 0-18Q11-14 10 0z", thatch(STRAW)).line("M0-18v-3", WOOD[1]);
}

/** @type {Layer} */
function farms(scene) {
  for (const tree of [
    [8, 124, 62],
    [152, 124, 54],
    [402, 122, 40],
    [492, 126, 56],
    [630, 124, 66],
  ])
    oak(scene, tree, LEAVES, WOOD);
  for (const x of [52, 112, 594]) {
    groundShadow(scene, [x, 130, 19]);
    chimney(scene, [x + 8, 100, 11], blocks(STONE, [3, 3]), "#ffffff");
    (x === 112 ? gabled : hipped)(scene, [x, 130, 19, 21], COTTAGE);
    windows(scene, [x + 8], 115, PANES);
    door(scene, [x - 7, 130, 4, 14], SLATE, WOOD[1]);
  }
  groundShadow(scene, [540, 130, 24]);
  gabled(scene, [536, 130, 21, 25], { wall: boards(BARN_RED), roof: shingles(SLATE), rise: 18 }, 10);
  builderAt(scene, 536, 130)
    .line("M-10-1V-19H10V-1L-10-19M10-19L-10-1M0-1V-19", LIMEWASH[3])
    .solid(box(-3, -32, 6, 7), STRAW[3]);
  haystack(scene, 80, 134);
  haystack(scene, 329, 124);
  // Sheep.
  for (const [x, y] of [
    [296, 106],
    [308, 103],
  ])
    motif(scene, x, y, ".2222.. 2222200 1222100 .1111.. .0..0..", [WOOD[0], LIMEWASH[2], LIMEWASH[4]]);
  fence(scene, 292, 339, 129);
}

/** @type {Layer} */
function inn(scene) {
  groundShadow(scene, [198, 135, 25]);
  chimney(scene, [182, 84, 12], blocks(STONE, [3, 3]), "#ffffff");
  hipped(scene, [196, 135, 24, 33], { ...COTTAGE, rise: 24 }, 9);
  builderAt(scene, 198, 97)
    .solid(arch(7, 11), LIMEWASH[2])
    .solid("M-13 1Q-8-3-7-9Q0-18 7-9Q8-3 13 1H7Q6-10 0-10T-7 1z", thatch(STRAW));
  windows(scene, [198], 88, { ...PANES, round: true });
  windows(scene, [185, 196, 207], 105, PANES);
  windows(scene, [181, 210], 120, PANES);
  door(scene, [196, 135, 5, 16], BARN_RED, WOOD[1]);
  foliage(scene, [173, 133, 5, 4], LEAVES);
  sign(scene, [227, 105], "mug");
  barrel(scene, [225, 137], WOOD);
}

/** @type {Layer} */
function farmShop(scene) {
  groundShadow(scene, [264, 135, 22]);
  gabled(scene, [262, 132, 18, 27], { wall: boards(WOOD), roof: shingles(BARN_RED), rise: 19 });
  stall(scene, [262, 136, 19], {
    wood: WOOD,
    stripes: ramp("#489848 #fff8e0"),
    wares: [WARES.fruit],
    colours: ramp("#e84838 #f8c040 #78c048 #f08830"),
  });
  plaque(scene, [262, 94], "purse");
  crate(scene, [287, 137], WOOD);
  // Hens.
  for (const [x, y] of [
    [304, 132],
    [320, 134],
  ])
    motif(scene, x, y, "....1. 0..002 00000. .000.. ..2...", [LIMEWASH[4], BARN_RED[3], GOLD[2]]);
}

/** @type {Layer} */
function chapel(scene) {
  groundShadow(scene, [368, 133, 25]);
  hipped(scene, [374, 131, 19, 20], { wall: blocks(STONE), roof: shingles(SLATE), rise: 14 }, 1);
  windows(scene, [376, 386], 116, { frame: STONE[0], glass: ramp("#f8d060 #e06068 #5088d8"), round: true });
  builderAt(scene, 356, 134)
    .solid(box(-11, -52, 22, 52), blocks(STONE))
    .shade(box(7, -52, 4, 52))
    .solid(box(-12, -37, 24, 1), STONE[4])
    .fill("M-5-39v-7a5 5 0 0 1 10 0v7z", SLATE[0])
    .solid("M-14-52Q-5-58 0-70Q5-58 14-52z", shingles(SLATE));
  finial(scene, [356, 65]);
  bell(scene, [356, 87]);
  roseWindow(scene, [356, 106, 5], STONE[4]);
  door(scene, [356, 134, 5, 16], WOOD, STONE[4]);
  foliage(scene, [384, 131, 9, 3], LEAVES);
}

/** @type {Layer} */
function gate(scene) {
  fence(scene, 398, 428, 131);
  fence(scene, 464, 512, 131);
  builderAt(scene, 446, 133)
    .solid(box(-18, -40, 3, 40) + box(15, -40, 3, 40), rounded(WOOD.slice(1)))
    .line("M-15-31l7-8M14-31l-7-8", WOOD[2], 2)
    .solid("M-24-39L-18-48H18L24-39z", thatch(STRAW))
    .line("M-15-13l8-3v10l-8 4l8-13M-15-8l8-3", WOOD[1]);
  creeper(scene, [462, 95, 28], LEAVES);
  plaque(scene, [446, 82], "arrow");
  signpost(scene, [416, 137], WOOD);
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [167, 74, 68, 64], shop: [239, 82, 54, 56], temple: [340, 58, 58, 78], gate: [404, 76, 68, 62] },
  },
  [morning, fields, lane, windmill, farms, inn, farmShop, chapel, gate],
);
