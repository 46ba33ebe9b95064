// Inside the walls of a stone city, as a storm clears from the mountains.
import { box } from "../kit/parts.js";
import { arch, lancet, masonry } from "./parts/building.js";
import { hazed, ramp, tone } from "./parts/colour.js";
import { paving, sample, slabs } from "./parts/ground.js";
import { peak } from "./parts/land.js";
import { fade, glow, wash } from "./parts/light.js";
import { hash } from "./parts/noise.js";
import { backdrop, HEIGHT, motif, repeat, rows, WIDTH } from "./parts/pen.js";
import { birds, cumulus, sky, stratus } from "./parts/sky.js";
import {
  banner,
  cresset,
  door,
  finial,
  GOLD,
  LAMPLIGHT,
  litDoorway,
  pennant,
  plaque,
  roseWindow,
  sign,
  windows,
} from "./parts/town-fittings.js";
import { stall, WARES } from "./parts/town-goods.js";
import { battlemented, builderAt, chimney, gabled, groundShadow, hipped, turret } from "./parts/town-houses.js";
import { blocks, curvedBlocks, shingles } from "./parts/town-surfaces.js";

/** @import { Layer } from "./parts/pen.js" */

const HAZE = "#98a8bc";
const GRANITE = ramp("#282c44 #444c64 #687488 #98a0a8 #ccd0c8");
const SANDSTONE = ramp("#403848 #6c5c64 #9c8884 #c8b4a0 #f0e0c0");
const MARBLE = ramp("#484c6c #787c98 #a8acbc #d8d8d8 #fffcec");
const SLATE = ramp("#181c38 #242c58 #344880 #4c6ca4 #88a8d0");
const CRIMSON = ramp("#381428 #681c30 #9c2838 #cc4044 #f08068");
const WOOD = ramp("#201820 #40302c #644834 #8c6840 #b89458");
const COLOURS = CRIMSON.slice(2, 4);
const LIT = { frame: GRANITE[0], glass: LAMPLIGHT, round: true };

/** @type {Layer} */
function clearingStorm(scene) {
  sky(scene, ramp("#242c48 #445474 #8090a4 #d8d0b8 #fcecb8", 3), 92);
  for (const heap of [
    [70, 40, 80, 28],
    [250, 30, 70, 22],
    [450, 38, 80, 26],
    [610, 28, 60, 20],
  ])
    cumulus(scene, heap, ramp("#303854 #444c6c #606c88 #98a0ac"));
  for (const cloud of [
    [220, 58, 64, 4],
    [420, 60, 70, 4],
  ])
    stratus(scene, cloud, ramp("#687490 #a0a0a8 #f4e4bc"));
  for (let x = 10; x < WIDTH; x += 76)
    peak(
      scene,
      [x, 60 + hash(x, 2) * 12, 1.3, 11],
      ramp("#6c7c9c #7484a4 #8c98b0 #98a4b8"),
      ramp("#98a8c4 #a8b4cc #e8e4dc #fcf4e0"),
    );
  birds(
    scene,
    [
      [268, 62],
      [277, 66],
    ],
    GRANITE[0],
  );
}

/** How far the middle of a point's slab is from the line to the gate. @param {number} east @param {number} north */
function fromAvenue(east, north) {
  const shift = Math.floor(north / 18) / 2;
  return Math.abs(Math.floor(east / 26 + shift) + 0.5 - shift) * 26;
}

/** @type {Layer} */
function walls(scene) {
  const [far, farSlate] = [hazed(GRANITE, HAZE, 0.35), hazed(SLATE, HAZE, 0.3)];
  const rampart = ramp(GRANITE.join(" "), 2);
  paving(scene, ramp("#202438 #3c4458 #606878 #909498", 3), slabs(26, 18));
  battlemented(scene, [84, 100, 30, 44], blocks(far));
  for (const plot of [
    [84, 52, 9, 12],
    [52, 100, 8, 54],
    [116, 100, 8, 54],
    [560, 100, 10, 48],
    [586, 100, 7, 32],
  ]) {
    turret(scene, plot, far, farSlate);
    pennant(scene, [plot[0], Math.round(plot[1] - plot[3] - plot[2] * 2.4), 7], COLOURS);
    scene.rect(plot[0] - 1, plot[1] - plot[3] + 6, 2, 5, LAMPLIGHT[1]);
  }
  windows(scene, [72, 84, 96], 66, LIT);
  battlemented(
    scene,
    [320, 124, 330, 33],
    masonry(rampart, [8, 4], (_x, y) => 5.4 - (y - 88) / 14),
  );
  for (const x of [8, 154, 490, 630]) {
    turret(scene, [x, 126, 11, 50], GRANITE, SLATE);
    banner(scene, [x, 86, 22], COLOURS);
  }
  fade(scene, 132, 124, "#181c2c", 0.4);
  const avenue = wash(scene, "#c8b4a0", 0.11);
  rows(scene, 130, HEIGHT, (x, y) => (sample(fromAvenue, x, y) < 27 ? avenue(x, y) : undefined));
}

/** @type {Layer} */
function gatehouse(scene) {
  groundShadow(scene, [320, 131, 34]);
  battlemented(scene, [320, 130, 22, 53], blocks(SANDSTONE));
  builderAt(scene, 320, 130)
    .solid(arch(16, 36), SANDSTONE[4])
    .solid(arch(13, 33), (x, y) => tone(ramp("#b0b8b8 #fcecb8 #fff8d8"), (y - 100) / 7, x, y))
    .fill("M-13 0V-14L-6-19L1-14L8-17L13-14V0z", "#98a4b8")
    .fill("M-13 0V-10Q0-14 13-11V0z", "#7c9c68")
    .fill("M-11 0Q3-7-1-12H2Q8-7 11 0z", "#e0cca0")
    .line(
      `${repeat(6, (bar) => `M${bar * 4 - 11}-19V${-28 - Math.min(bar, 5 - bar) * 2}`)}M-12-22H11M-11-26H10M-7-30H6`,
      GRANITE[0],
    );
  for (const x of [294, 346]) {
    builderAt(scene, x, 133).solid("M-10 0l1-7V-54H9V-7l1 7z", curvedBlocks(SANDSTONE));
    battlemented(scene, [x, 80, 9, 9], curvedBlocks(SANDSTONE));
    pennant(scene, [x, 67, 9], COLOURS);
    banner(scene, [x, 85, 21], COLOURS);
    cresset(scene, [x, 121]);
  }
  plaque(scene, [320, 80], "arrow");
  glow(scene, [320, 136, 28, 8], "#fcecb8", 0.35);
}

/** @type {Layer} */
function barracks(scene) {
  [46, 110, 532, 592].forEach((x, index) => {
    groundShadow(scene, [x, 133, 21]);
    (index % 2 ? hipped : gabled)(scene, [x, 133, 21, 23], {
      wall: blocks(SANDSTONE),
      roof: shingles(index % 3 ? SLATE : CRIMSON),
      rise: 15,
    });
    windows(scene, [x - 13, x + 13], 117, LIT);
    door(scene, [x, 133, 4, 14], WOOD, SANDSTONE[4]);
  });
}

/** @type {Layer} */
function inn(scene) {
  groundShadow(scene, [194, 136, 23]);
  chimney(scene, [207, 90, 16], blocks(GRANITE, [3, 3]), "#e8e8e8");
  gabled(scene, [191, 136, 20, 37], { wall: blocks(SANDSTONE), roof: shingles(CRIMSON), rise: 24 }, 6);
  builderAt(scene, 191, 136).solid(box(-21, -21, 42, 1), SANDSTONE[4]);
  windows(scene, [191], 86, LIT);
  windows(scene, [182, 200], 102, { ...LIT, shutter: SLATE[3] });
  windows(scene, [177, 204], 121, { ...LIT, lit: true });
  litDoorway(scene, [191, 136, 5, 15], SANDSTONE[4]);
  sign(scene, [219, 103], "mug");
}

/** @type {Layer} */
function armourer(scene) {
  groundShadow(scene, [255, 136, 21]);
  hipped(scene, [254, 133, 20, 27], { wall: blocks(SANDSTONE), roof: shingles(SLATE), rise: 18 });
  stall(scene, [254, 137, 20], {
    wood: WOOD,
    stripes: ramp("#34549c #f0cc60"),
    wares: [WARES.sword, WARES.sword, WARES.jar],
    colours: ramp("#d8a040 #88a0c0 #a8b0c0"),
  });
  plaque(scene, [254, 94], "purse");
}

/** @type {Layer} */
function minster(scene) {
  const copper = ramp("#1c3844 #28585c #40847c #68b098 #b0e0c0");
  groundShadow(scene, [424, 135, 38]);
  hipped(scene, [424, 133, 38, 20], { wall: blocks(MARBLE), roof: shingles(copper), rise: 10 });
  windows(scene, [391, 456], 118, LIT);
  gabled(scene, [424, 135, 16, 42], { wall: blocks(MARBLE), roof: shingles(copper), rise: 17 }, 0);
  for (const x of [403, 445]) {
    turret(scene, [x, 136, 6, 54], MARBLE, copper, 23);
    for (const y of [98, 122])
      builderAt(scene, x, y)
        .fill(lancet(2, 11), SLATE[1])
        .solid(box(-7, 3, 14, 1), MARBLE[4]);
  }
  finial(scene, [424, 72]);
  roseWindow(scene, [424, 98, 9], MARBLE[4]);
  litDoorway(scene, [424, 135, 7, 21], MARBLE[4], lancet);
  builderAt(scene, 424, 135).solid(box(-13, 0, 26, 2), MARBLE[3]);
}

/** A gilded knight. @type {Layer} */
function monument(scene) {
  groundShadow(scene, [371, 136, 5]);
  builderAt(scene, 371, 136)
    .solid(box(-5, -8, 10, 8), blocks(MARBLE))
    .solid(box(-6, -9, 12, 2), MARBLE[4]);
  motif(
    scene,
    365,
    105,
    ".4.......... .4.......... .3...332.... .3..34321... .3..30001... .3...321.... 2322343221.. .32.3432221. .1..3321344. ....3321343. ....3221332. ....1111.2.. ....33221... ...332.221.. ...32..221.. ...32...21.. ...32...21.. ...32...21.. ..332...221. ..221...111. .2222222111.",
    GOLD,
  );
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [167, 70, 60, 68], shop: [230, 86, 49, 53], gate: [282, 60, 76, 75], temple: [384, 58, 82, 80] },
  },
  [clearingStorm, walls, gatehouse, barracks, inn, armourer, minster, monument],
);
