// The candle town by night: a lamp in every window, under the black dome on the ridge.
import { box, oval } from "../kit/parts.js";
import { lancet } from "./parts/building.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { crazed, paving } from "./parts/ground.js";
import { craggy, ridge, rounded } from "./parts/land.js";
import { fade, glow, motes } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { backdrop, motif, repeat, WIDTH } from "./parts/pen.js";
import { foliage, pine } from "./parts/plants.js";
import { moon, sky, stars, stratus } from "./parts/sky.js";
import {
  cresset,
  door,
  LAMPLIGHT,
  lampPost,
  lantern,
  litDoorway,
  plaque,
  sign,
  windows,
} from "./parts/town-fittings.js";
import { barrel, crate, palisade, stall, WARES } from "./parts/town-goods.js";
import { builderAt, chimney, gabled, groundShadow, hipped, rooftops, smoke } from "./parts/town-houses.js";
import { blocks, boards, curvedBlocks, plaster, shingles, thatch } from "./parts/town-surfaces.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const WOOD = ramp("#24141c #442428 #6c3c30 #985c38 #c88848");
const STONE = ramp("#281c2c #483444 #6c5058 #94706c #c09c80");
const DAUB = ramp("#503040 #805050 #b07c60 #d4a070 #ecc488");
const WAX = ramp("#684050 #a87068 #dca880 #f8d8a0 #fff4d0");
const RED_TILE = ramp("#281424 #4c1c30 #782c34 #a44438 #d87448");
const SLATE = ramp("#181428 #282444 #3c385c #585074 #947c84");
const FUMES = "#94687c";
const LIT = { frame: WOOD[0], glass: LAMPLIGHT, lit: true };
const TIMBERED = { wall: plaster(DAUB), beams: WOOD[1] };

/** @type {Layer} */
function night(scene) {
  sky(scene, ramp("#0c0c20 #201438 #4c2048 #943844 #d8683c", 3), 98);
  stars(scene, 190, 68, "#ffe8d0");
  moon(scene, [520, 28, 10], ramp("#c8a088 #e8cca8 #fff4d8"));
  stratus(scene, [130, 36, 80, 5], ramp("#241838 #40204c #743050"));
  stratus(scene, [470, 42, 70, 4], ramp("#2c1840 #502450 #8c4058"));
  glow(scene, [376, 72, 40, 22], "#e86848", 0.4);
  builderAt(scene, 376, 80)
    .fill(
      oval(0, 0, 19, 21),
      craggy(ramp("#100c1c #1c142c #2c2044 #58406c"), [7, 6], (_x, _y, across) => 2.7 - across * 2.4),
    )
    .line("M3-20l-2 4l3 3l-1 3l3 4M4-13l5-1M1-16l-4 2", "#b84838");
  ridge(
    scene,
    (x) => 83 + rough(x / 60) * 4 - 7 * Math.exp(-(((x - 374) / 56) ** 2)),
    (_x, _y, under) => (under ? "#2c1834" : "#542844"),
  );
  for (let x = 3; x < WIDTH; x += 7)
    if (Math.abs(x - 374) > 40) pine(scene, [x, 92, 10 + hash(x) * 8], ramp("#1c1228 #24162c #301c34"));
}

/** @type {Layer} */
function sixtyRoofs(scene) {
  paving(scene, ramp("#181020 #302030 #503840 #785048", 3), crazed(9), 1.1);
  palisade(scene, [0, WIDTH, 104, 15], hazed(WOOD, "#2c1834", 0.5));
  const roofs = [RED_TILE, SLATE].map((tile) => tile.slice(0, 3));
  const look = { roofs, light: LAMPLIGHT[1], halo: 0.3 };
  for (const [from, to] of [
    [0, 400],
    [490, WIDTH],
  ]) {
    rooftops(scene, [from, to, 19], (x) => 97 + noise(x / 50) * 4, { ...look, walls: ramp("#301c30 #543040") });
    rooftops(scene, [from + 7, to, 17], () => 109, { ...look, walls: ramp("#402434 #744448") });
  }
  fade(scene, 131, 120, "#140e1c", 0.3);
}

/** @type {Layer} */
function sideStreets(scene) {
  [
    [14, 17, 34],
    [62, 20, 22],
    [104, 14, 38],
    [143, 15, 24],
    [506, 15, 33],
    [552, 19, 22],
    [594, 14, 36],
    [632, 16, 24],
  ].forEach(([x, half, height], index) => {
    const style = { ...TIMBERED, roof: shingles(index % 3 ? SLATE : RED_TILE), rise: half };
    groundShadow(scene, [x, 130, half + 4]);
    chimney(scene, [x + 9, 128 - height, half + 2], blocks(STONE, [3, 3]), FUMES);
    (height > 30 ? gabled : hipped)(scene, [x, 130, half, height], style);
    builderAt(scene, x, 130).shade(box(-half, -height, half * 2, height), 0.25);
    if (height > 30) windows(scene, [x - 5, x + 5], 132 - height, LIT);
    windows(scene, [x + 7], 115, LIT);
    door(scene, [x - 6, 130, 4, 14], WOOD, WOOD[1]);
  });
}

/** A candle stub, standing on a point. @param {Picture} scene @param {number} x @param {number} base */
function candle(scene, x, base) {
  const height = 2 + Math.round(hash(x, base) * 4);
  glow(scene, [x + 1, base - height - 2, 6], LAMPLIGHT[1], 0.4);
  scene.rect(x, base - height, 1, height, WAX[4]).rect(x + 1, base - height, 1, height, WAX[2]);
  motif(scene, x, base - height - 4, "0. 10 21", LAMPLIGHT);
}

/** The temple's tower is built as a candle, and its flame is never let out. @type {Layer} */
function temple(scene) {
  glow(scene, [312, 68, 46, 36], "#ff9848", 0.5);
  groundShadow(scene, [312, 130, 26]);
  hipped(scene, [312, 129, 23, 19], { wall: blocks(STONE), roof: shingles(SLATE), rise: 11 });
  const drips = repeat(6, (index) => `V${[-42, -47, -37, -45, -48, -41][index]}q-2 4-4 0`);
  builderAt(scene, 312, 131)
    .solid(box(-11, -52, 22, 52), curvedBlocks(WAX.slice(0, 4), [6, 5]))
    .solid(`M-12-52q0-4 4-3Q0-52 8-55q4-1 4 3${drips}z`, rounded(WAX.slice(2)))
    .fill("M0-55C-10-57-5-65-2-67Q1-70 0-74C5-69 10-57 0-55z", "#f07030")
    .fill("M0-55C-7-57-3-63 1-68C3-63 7-57 0-55z", LAMPLIGHT[1])
    .fill("M0-55C-4-57-1-61 0-63C2-60 4-57 0-55z", "#fffce8")
    .fill(box(0, -57, 1, 4), WOOD[0])
    .solid(box(-15, 0, 30, 2), STONE[4])
    .solid(box(-19, 3, 38, 2), STONE[3]);
  windows(scene, [312], 98, { ...LIT, round: true });
  windows(scene, [294, 329], 114, { ...LIT, round: true });
  litDoorway(scene, [312, 131, 5, 17], WAX[3], lancet);
  for (const x of [294, 298, 302, 321, 325, 329]) candle(scene, x, Math.abs(x - 311) < 12 ? 131 : 134);
}

/** @type {Layer} */
function inn(scene) {
  groundShadow(scene, [198, 135, 27]);
  chimney(scene, [212, 88, 20], blocks(STONE, [3, 3]), FUMES);
  gabled(scene, [194, 135, 22, 38], { ...TIMBERED, roof: shingles(RED_TILE), rise: 25 });
  windows(scene, [194], 85, { ...LIT, round: true });
  windows(scene, [183, 194, 205], 101, LIT);
  windows(scene, [180, 208], 120, LIT);
  litDoorway(scene, [194, 135, 5, 15], WOOD[2]);
  sign(scene, [224, 101], "mug");
  barrel(scene, [222, 137], WOOD);
}

/** @type {Layer} */
function witchsCottage(scene) {
  const brew = ramp("#38a860 #88e878 #e0ffb8");
  groundShadow(scene, [257, 128, 15]);
  smoke(scene, [268, 90, 26], brew[1]);
  builderAt(scene, 257, 128)
    .line("M8-24l1-7l3-3v-3", STONE[2], 3)
    .solid("M-14 0L-12-20H13L14 0z", blocks(STONE, [4, 3]))
    .shade(box(-12, -19, 25, 3))
    .solid(
      "M-19-16Q-8-24-5-35Q-4-40-10-42Q2-43 4-34Q8-23 19-17Q0-23-19-16z",
      thatch(ramp("#241c24 #443430 #685038 #8c7040 #b8944c")),
    );
  glow(scene, [254, 123, 17], brew[0], 0.35);
  door(scene, [254, 128, 5, 15], ramp("#10301c #185030 #28884c #48c068 #88e878"), WOOD[1]);
  motif(scene, 263, 114, ".333. 31213 32113 31103 .333.", [...brew, WOOD[0]]);
  motif(scene, 255, 99, ".33. 3213 3103 .33.", [...brew, WOOD[0]]);
  foliage(scene, [268, 127, 5, 3], ramp("#14201c #24402c #44683c"));
}

/** @type {Layer} */
function well(scene) {
  groundShadow(scene, [279, 139, 8]);
  builderAt(scene, 279, 139)
    .solid(box(-8, -21, 1, 14) + box(7, -21, 1, 14), WOOD[4])
    .solid("M-10-1V-8H10V-1Q0 3-10-1z", curvedBlocks(STONE, [4, 3]))
    .solid(oval(0, -8, 10, 2.5), STONE[4])
    .fill(oval(0, -8, 7, 1.4), SLATE[1])
    .line("M-7-17H9v2M0-17v4", WOOD[4])
    .solid(box(-1, -13, 3, 3), WOOD[3])
    .solid("M-12-20L-7-26H7L12-20z", shingles(RED_TILE));
}

/** @type {Layer} */
function store(scene) {
  groundShadow(scene, [374, 134, 27]);
  chimney(scene, [355, 98, 13], blocks(STONE, [3, 3]), FUMES);
  hipped(scene, [374, 132, 24, 29], { ...TIMBERED, roof: shingles(SLATE), rise: 15 });
  gabled(scene, [374, 103, 7, 9], { wall: plaster(DAUB), roof: shingles(RED_TILE), rise: 6 }, 3);
  windows(scene, [374], 93, LIT);
  stall(scene, [370, 136, 20], {
    wood: WOOD,
    stripes: ramp("#c84038 #f8d8a0"),
    wares: [WARES.candles, WARES.candles, WARES.bottle],
    colours: ramp("#f8b040 #f88848 #e84850"),
  });
  glow(scene, [370, 130, 30, 14], LAMPLIGHT[1], 0.25);
  sign(scene, [399, 106], "purse");
  crate(scene, [398, 136], WOOD);
}

/** @type {Layer} */
function gate(scene) {
  const opening = "M-12 0V-24l5-5H7l5 5V0z";
  palisade(scene, [404, 492, 128, 27], WOOD);
  builderAt(scene, 443, 129)
    .solid(opening, (x, y) => tone(ramp("#4c2048 #943844 #d8683c"), (y - 100) / 6, x, y))
    .fill("M-12 0V-15Q-4-19 3-15T12-16V0z", "#402440")
    .fill("M-10 0Q6-8 0-12L3-15Q2-12 6-10Q12-6 10 0z", (_x, y) => flat(DAUB, 2.6 - (y - 114) / 9))
    .solid("M-12 0V-24l4 2V-2z", boards(WOOD))
    .solid(box(-14, -35, 28, 5), boards(WOOD));
  for (const x of [423, 463]) {
    groundShadow(scene, [x, 132, 7]);
    builderAt(scene, x, 132)
      .solid("M-8 0L-6-38H6L8 0z", boards(WOOD))
      .line("M-6-2L5-17H-6L4-33", WOOD[1])
      .solid(box(-7, -50, 1, 9) + box(6, -50, 1, 9), WOOD[3])
      .shade(box(-6, -35, 12, 3))
      .solid(box(-9, -41, 18, 6), boards(WOOD))
      .solid("M-11-50L0-60L11-50z", shingles(RED_TILE));
    lantern(scene, [x, 83]);
    cresset(scene, [x, 116]);
  }
  plaque(scene, [443, 83], "arrow");
}

/** @type {Layer} */
function lamplight(scene) {
  for (const x of [84, 163, 342, 484, 574]) lampPost(scene, [x, 137, 22]);
  glow(scene, [316, 146, 130, 26], "#f89848", 0.18);
  motes(scene, 70, [40, 125], "#ffb858");
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [168, 66, 64, 72], temple: [290, 58, 48, 79], shop: [346, 84, 62, 54], gate: [412, 70, 62, 64] },
  },
  [night, sixtyRoofs, sideStreets, gate, witchsCottage, inn, temple, store, well, lamplight],
);
