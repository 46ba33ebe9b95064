// A hill of furnaces and skylights in the afternoon glare, with the melted desert lying green behind it.
import { box, oval } from "../kit/parts.js";
import { arch, lancet, star } from "./parts/building.js";
import { flat, hazed, ramp, tone } from "./parts/colour.js";
import { paving, sample } from "./parts/ground.js";
import { craggy, crystal, crystals, ridge, rounded } from "./parts/land.js";
import { glow, sparkle, wash } from "./parts/light.js";
import { cell, hash, noise } from "./parts/noise.js";
import { backdrop, HEIGHT, penAt, rows, snapshot, WIDTH } from "./parts/pen.js";
import { sky, stratus } from "./parts/sky.js";
import { door, GOLD, LAMPLIGHT, litDoorway, roseWindow, sign, windows } from "./parts/town-fittings.js";
import { stall, WARES } from "./parts/town-goods.js";
import { builderAt, gabled, groundShadow, hipped, smoke } from "./parts/town-houses.js";
import { blocks, curvedBlocks, glazing, plaster, ribbed } from "./parts/town-surfaces.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const [SUMMIT, DESERT_LINE] = [318, 97];
const HAZE = "#d8c0e0";
const BRICK = ramp("#3c2444 #6c3850 #a05458 #cc7c64 #f0b080");
const CHALK = ramp("#585080 #8c80a8 #c0b0c8 #ecdcd8 #fff8e8");
const ROCK = ramp("#403460 #584474 #785888 #9c7494 #cc9ca0");
const SKYLIGHT = ramp("#284078 #3878b0 #50b4d8 #98e8f0 #f4ffff");
const GREEN_GLASS = ramp("#185058 #248070 #40b488 #90e8b0 #f0fff0");
const VIOLET_GLASS = ramp("#38286c #6048a8 #9070d8 #c8a8f8 #fff0ff");
const PANES = { frame: BRICK[0], glass: SKYLIGHT.slice(1, 4).reverse(), round: true };

/** @type {Layer} */
function glare(scene) {
  sky(scene, ramp("#6c78d8 #8c94e8 #bca8e8 #f4c8dc #fff4cc", 3), DESERT_LINE);
  glow(scene, [132, 30, 52], "#fff4c0", 0.9);
  penAt(scene, 132, 30)
    .fill(star(8, 24, 7), "#fff4cc")
    .fill(oval(0, 0, 10), "#fffff0");
  for (const cloud of [
    [220, 60, 46, 3],
    [440, 62, 56, 3],
    [420, 26, 84, 5],
    [570, 48, 66, 4],
    [40, 60, 50, 3],
  ])
    stratus(scene, cloud, ramp("#d0bcec #ecd0e8 #fff8e8"));
}

/** @type {Layer} */
function meltedDesert(scene) {
  const glass = ramp("#f0ffd8 #a8f0b8 #60d0a0 #38a48c #287c7c", 2);
  for (let x = 6; x < WIDTH; x += 23)
    crystal(
      scene,
      [x + hash(x) * 14, DESERT_LINE, 3 + hash(x, 4) ** 2 * 6, 2, hash(x, 2) * 50 - 25],
      hazed(GREEN_GLASS, "#e8f0d0", 0.55),
    );
  rows(scene, DESERT_LINE, 124, (x, y) => {
    const out = y - DESERT_LINE;
    const sheet = cell((x - 320) / (22 + out * 1.5), Math.sqrt(out) * 1.3);
    return flat(
      glass,
      out / 4.4 + sheet.id * 2 - Number(sheet.gap < 0.09) * 2.5 - Number(noise((x + y * 3) / 7) > 0.5) * 1.4,
    );
  });
  for (const x of [52, 164, 444, 476, 540, 600]) sparkle(scene, x, 101 + hash(x) * 9, "#f0fff0");
}

/** A furnace shaped like a bottle. @param {Picture} scene @param {number[]} foot Its place and height. */
function kiln(scene, [x, base, height], brick = BRICK) {
  smoke(scene, [x, base - height, height * 0.9], "#f8e8f0");
  builderAt(scene, x, base, { size: height / 30 })
    .fill("M-11 0C-13-14-4-17-4-31H4C4-17 13-14 11 0z", brick[0])
    .fill("M-10 0C-12-14-3-17-3-30H3C3-17 12-14 10 0z", curvedBlocks(brick, [4, 3]))
    .fill(box(-4, -31, 8, 2), brick[4])
    .fill(arch(5, 10), brick[0])
    .fill(arch(4, 9), (column, y) => tone(ramp("#e04828 #ff9838 #fff0a0"), 2.3 - ((base - y) / height) * 8, column, y));
  glow(scene, [x, base - height / 8, height / 2.2], "#ff9040", 0.45);
}

/** @type {Layer} */
function hill(scene) {
  /** @param {number} x */
  const topAt = (x) => 77 + 52 * (1 - Math.exp(-((Math.abs(x - SUMMIT) / 84) ** 2.2))) + noise(x / 6) * 1.5;
  ridge(
    scene,
    topAt,
    (x, y, under) => craggy(ROCK, [7, 6], () => 2.3 - (x - SUMMIT) / 90)(x, y, { across: 0, under }),
    124,
  );
  const [brick, chalk] = [hazed(BRICK, HAZE, 0.2), hazed(CHALK, HAZE, 0.15)];
  kiln(scene, [276, 90, 22], brick);
  kiln(scene, [358, 90, 21], brick);
  kiln(scene, [240, 104, 26], brick);
  [
    [292, 92],
    [343, 93],
    [260, 99],
    [374, 99],
    [281, 106],
    [300, 107],
    [336, 108],
    [356, 106],
    [400, 112],
    [226, 119],
    [290, 121],
    [348, 121],
  ].forEach(([x, base], index) => {
    const style = {
      wall: plaster(index % 3 ? chalk : brick),
      roof: glazing(index % 4 === 3 ? GREEN_GLASS : SKYLIGHT),
      rise: 6,
    };
    hipped(scene, [x, base, 6, 8], style, 2);
    for (const off of [-4, 2]) scene.rect(x + off, base - 5, 2, 3, hash(x, off) > 0.5 ? LAMPLIGHT[1] : ROCK[0]);
    if (index % 3 === 0) sparkle(scene, x - 3, base - 13, "#e0ffff");
  });
  builderAt(scene, SUMMIT, 124).solid(
    "M-9 0L-3-42H3L9 0z",
    (_x, y) => chalk[y > 104 ? [4, 3, 1][y % 3] : 3 - (y % 2) * 2],
  );
}

/** @type {Layer} */
function observatory(scene) {
  builderAt(scene, SUMMIT, 82)
    .solid(box(-14, -11, 28, 11), curvedBlocks(CHALK))
    .solid("M-13-12a13 13 0 0 1 26 0z", ribbed(GOLD))
    .fill("M1-25Q8-21 9-12H3Q3-20-1-25z", ROCK[0])
    .solid(box(-16, -13, 32, 2), rounded(CHALK.slice(1)))
    .fill(arch(2, 7) + box(-10, -8, 2, 4) + box(8, -8, 2, 4), SKYLIGHT[0]);
  builderAt(scene, SUMMIT + 5, 65, { turn: -22 })
    .solid("M0-1H8V-2H17V2H8V1H0z", (_x, _y, { under }) => flat(CHALK, 4 - under * 0.8))
    .fill(box(15, -3, 2, 6), GOLD[2])
    .fill(box(17, -2, 1.4, 4), SKYLIGHT[3]);
  sparkle(scene, SUMMIT - 6, 62, GOLD[4]);
}

/** Tiles laid on the slant, a few of which are glass. @param {number} east @param {number} north */
const tileAt = (east, north) => hash((east + north) / 22, (east - north) / 22 + 99);

/** @type {Layer} */
function terrace(scene) {
  const behind = snapshot(scene);
  paving(scene, ramp("#302848 #544468 #886c84 #c0a09c", 3), tileAt, 1.3);
  const inlay = wash(scene, SKYLIGHT[2], 0.2);
  rows(scene, 126, HEIGHT, (x, y) => (sample(tileAt, x, y) > 0.9 ? inlay(x, y) : undefined));
  rows(scene, 112, 122, behind);
  for (const [left, wide] of [
    [0, 306],
    [330, 100],
    [462, 178],
  ])
    builderAt(scene, left, 124)
      .solid(box(0, -5, wide, 5), blocks(CHALK, [8, 4]))
      .fill(box(0, -6, wide, 1), CHALK[4]);
}

/** @type {Layer} */
function glassworks(scene) {
  for (const [x, half, height] of [
    [26, 20, 30],
    [118, 17, 22],
    [540, 18, 22],
    [620, 20, 32],
  ]) {
    groundShadow(scene, [x, 131, half]);
    hipped(scene, [x, 131, half, height], {
      wall: height > 25 ? blocks(BRICK, [5, 3]) : plaster(CHALK),
      roof: glazing(SKYLIGHT),
      rise: 15,
    });
    windows(scene, [x - 10, x + 10], 136 - height, PANES);
    door(scene, [x, 131, 4, 14], SKYLIGHT, BRICK[1]);
    sparkle(scene, x - 8, 118 - height, "#e0ffff");
  }
  for (const foot of [
    [72, 132, 58],
    [502, 131, 42],
    [580, 132, 62],
  ]) {
    groundShadow(scene, [foot[0], foot[1], foot[2] / 3]);
    kiln(scene, foot);
  }
  crystals(scene, [150, 132, 18], GREEN_GLASS);
}

/** @type {Layer} */
function inn(scene) {
  groundShadow(scene, [194, 136, 24]);
  hipped(scene, [193, 136, 21, 36], { wall: blocks(BRICK, [5, 3]), roof: glazing(SKYLIGHT), rise: 16 }, 8);
  builderAt(scene, 193, 136)
    .solid("M-7-53a7 7 0 0 1 14 0z", ribbed(SKYLIGHT, 4))
    .solid(box(-14, -53, 28, 1), GOLD[3])
    .solid(box(-22, -20, 44, 1), CHALK[4]);
  windows(scene, [181, 193, 205], 105, { ...PANES, frame: CHALK[4] });
  windows(scene, [179, 206], 121, { ...PANES, glass: LAMPLIGHT, lit: true });
  litDoorway(scene, [193, 136, 5, 14], CHALK[3]);
  sign(scene, [222, 105], "mug");
  sparkle(scene, 183, 89, "#e0ffff");
}

/** @type {Layer} */
function sharpEnd(scene) {
  groundShadow(scene, [260, 137, 22]);
  hipped(scene, [259, 135, 20, 25], { wall: plaster(CHALK), roof: glazing(GREEN_GLASS), rise: 10 }, 4);
  stall(scene, [258, 138, 19], { wood: BRICK, stripes: ramp("#6848b0 #f8e8d8"), wares: [WARES.sword, WARES.bottle] });
  sign(scene, [287, 110], "purse");
}

/** @type {Layer} */
function chapel(scene) {
  groundShadow(scene, [381, 136, 25]);
  for (const x of [361, 401]) {
    crystal(scene, [x, 108, 22, 4, 0], VIOLET_GLASS);
    builderAt(scene, x, 135)
      .solid(box(-4, -27, 8, 27), curvedBlocks(CHALK))
      .solid(box(-5, -28, 10, 2), GOLD[3])
      .fill("M-1-10v-10h2v10z", VIOLET_GLASS[1]);
  }
  crystal(scene, [381, 92, 22, 4, 0], VIOLET_GLASS);
  gabled(scene, [381, 136, 15, 30], { wall: blocks(CHALK), roof: glazing(VIOLET_GLASS), rise: 17 }, 0);
  roseWindow(scene, [381, 107, 7], GOLD[3]);
  litDoorway(scene, [381, 136, 5, 16], VIOLET_GLASS[2], lancet);
  sparkle(scene, 380, 73, "#f8e8ff");
  glow(scene, [376, 144, 26, 6], VIOLET_GLASS[3], 0.25);
}

/** Two slabs of the desert, stood on end. @type {Layer} */
function gate(scene) {
  const road = ramp("#fff4d8 #e8c8b0 #c0a09c #987c8c");
  penAt(scene, 446, 124).fill("M-15 0Q-2-12 6-18T2-27Q14-23 11-16T15 0z", (x, y) => tone(road, (y - 100) / 9, x, y));
  for (const side of [-1, 1]) {
    const x = 446 + side * 20;
    groundShadow(scene, [x, 133, 6]);
    builderAt(scene, x, 122, { flip: side > 0 })
      .solid("M-5 0L-7-36L3-50L6-30L5 0z", GREEN_GLASS[side > 0 ? 1 : 3])
      .fill("M0 0L-1-33L3-50L6-30L5 0z", GREEN_GLASS[2])
      .fill("M-7-36L3-50L-1-33z", GREEN_GLASS[side > 0 ? 3 : 4])
      .line("M0-1L-1-33M-5-12l9-9M-5-8l6-6", GREEN_GLASS[4]);
    builderAt(scene, x, 133)
      .solid(box(-6, -11, 12, 11), blocks(BRICK, [5, 3]))
      .solid(box(-7, -12, 14, 2), CHALK[4]);
  }
  builderAt(scene, 446, 86).solid("M-15 1Q0-14 15 1v2Q0-12-15 3z", GOLD[3]);
  sign(scene, [446, 81], "arrow");
  sparkle(scene, 429, 78, "#f0fff0");
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [167, 76, 63, 62], shop: [234, 98, 63, 42], temple: [354, 72, 54, 66], gate: [416, 72, 58, 64] },
  },
  [glare, meltedDesert, hill, observatory, terrace, glassworks, inn, sharpEnd, chapel, gate],
);
