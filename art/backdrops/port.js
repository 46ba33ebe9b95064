// A harbour on a bright, windy day: painted houses along the quay, and a ship ready to sail.
import { box } from "../kit/parts.js";
import { flat, hazed, ramp } from "./parts/colour.js";
import { paving, slabs } from "./parts/ground.js";
import { ridge, rounded } from "./parts/land.js";
import { noise } from "./parts/noise.js";
import { area, backdrop, motif, penAt, repeat, snapshot, WIDTH } from "./parts/pen.js";
import { birds, cumulus, sky } from "./parts/sky.js";
import {
  door,
  GOLD,
  LAMPLIGHT,
  litDoorway,
  pennant,
  plaque,
  roseWindow,
  sign,
  SKY_GLASS,
  windows,
} from "./parts/town-fittings.js";
import { barrel, crate, stall, WARES } from "./parts/town-goods.js";
import { builderAt, gabled, groundShadow, OUTLINE, rooftops } from "./parts/town-houses.js";
import { blocks, plaster, ribbed, shingles } from "./parts/town-surfaces.js";
import { reflect, ripples, strakes } from "./parts/town-water.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { Layer } from "./parts/pen.js" */

const [SEA_LINE, QUAY_EDGE, BASIN] = [98, 134, 346];
const WOOD = ramp("#281c28 #4c3030 #744834 #a06c40 #d0a060");
const WHITE = ramp("#607098 #94a4c0 #c8d0dc #f0f0e8 #ffffff");
const TILE = ramp("#50242c #883830 #bc5838 #e08048 #f8b878");
const BLUE = ramp("#1c2858 #284890 #3870c0 #60a0e0 #b0dcf8");
const OCHRE = ramp("#704838 #a87040 #d8a048 #f4c868 #fce8a0");
const ROSE = ramp("#603450 #985064 #cc747c #eca098 #fcd0b8");
const MINT = ramp("#284c58 #3c787c #60a49c #90ccb4 #d0f0d8");
const PANES = { frame: WHITE[4], glass: SKY_GLASS };

/** @type {Layer} */
function openSea(scene) {
  sky(scene, ramp("#1c58b0 #3088d8 #68c0ec #d0f0f4", 3), SEA_LINE);
  for (const heap of [
    [392, 96, 62, 28],
    [560, 94, 60, 40],
    [110, 40, 56, 20],
    [300, 36, 40, 14],
    [480, 30, 30, 10],
  ])
    cumulus(scene, heap, ramp("#88b8e0 #b4d4ec #e0ecf4 #fffcf0"));
  birds(
    scene,
    [
      [352, 62],
      [366, 67],
      [262, 60],
      [500, 50],
      [515, 44],
    ],
    "#ffffff",
  );
  ripples(scene, [SEA_LINE, QUAY_EDGE], ramp("#3068b0 #2884c0 #28a4c4 #30b8b8", 2));
  area(scene, [BASIN - 14, SEA_LINE + 2, WIDTH, QUAY_EDGE], (x, y) =>
    noise(x / 4, y * 1.9) > 0.8 ? "#d0f4f4" : undefined,
  );
}

/** @type {Layer} */
function headland(scene) {
  /** @param {number} x */
  const topAt = (x) => 50 + (x / 330) ** 2.4 * 62 + noise(x / 22) * 3;
  const scrub = ramp("#407078 #508880 #6ca484 #94bc8c");
  ridge(scene, topAt, (x, y, under) => flat(scrub, under < 2 ? 3 : 1.4 + noise(x / 6, y / 3) * 1.2), 112);
  const look = { walls: ramp("#90acc4 #ccdce0"), roofs: [hazed(TILE.slice(1, 4), "#a8d0e8", 0.3)], light: "#587098" };
  for (const [drop, gap] of [
    [13, 27],
    [27, 21],
    [41, 19],
  ])
    rooftops(scene, [drop - 14, 330 - drop * 1.5, gap], (x) => Math.min(108, topAt(x) + drop), look);
}

/** @type {Layer} */
function breakwater(scene) {
  builderAt(scene, 368, 107)
    .fill("M-44 1V-3H-9L-5-6H6L11 1z", blocks(WHITE.slice(0, 4), [4, 2]))
    .solid("M-4-6L-2-26H2L4-6z", (x, y, spot) => rounded((Math.floor(y / 5) % 2 ? WHITE : TILE).slice(1))(x, y, spot))
    .solid(box(-2, -31, 4, 4), LAMPLIGHT[2])
    .fill(`${box(-4, -27, 8, 1)}M-4-31L0-35L4-31z`, BLUE[0]);
  for (const [x, y, size] of [
    [512, 108, 0.6],
    [556, 125, 1.4],
    [610, 114, 0.9],
  ])
    builderAt(scene, x, y, { size })
      .fill("M0-5V-27Q10-16 11-5zM-2-5V-23L-11-5z", rounded(WHITE.slice(2)))
      .line("M-1-3V-28", WOOD[1])
      .fill("M-13-4H13L9 0H-10z", strakes(size > 1 ? TILE : BLUE));
}

/** @type {Layer} */
function ship(scene) {
  const pen = builderAt(scene, 432, 125).line("M-44-25L-11-62L15-55L32-24M-11-62L-1-14M15-55L6-14", WOOD[1]);
  for (const [mast, top, half] of [
    [15, -57, 9],
    [-11, -64, 13],
  ]) {
    pen.solid(box(mast, top, 1, -top - 10), WOOD[3]);
    for (const [y, wide, tall] of [
      [top + 5, half - 3, 12],
      [top + 21, half, 19],
    ])
      pen
        .solid(
          `M${mast - wide} ${y}h${wide * 2}q-2 ${tall / 2} 1 ${tall}q${-wide}-5 ${-wide * 2 - 2} 0q-4 ${-tall / 2} 1 ${-tall}z`,
          rounded(ramp("#a8a8b8 #dcd4c8 #fff8e8")),
        )
        .line(`M${mast - wide - 1} ${y}h${wide * 2 + 2}`, WOOD[1]);
  }
  pen
    .line("M-30-17L-45-25", WOOD[2], 2)
    .solid("M-35-19H-22L-19-14H16L18-22H35L33-10L28 0H-22Q-32-7-35-19z", strakes(WOOD))
    .line("M-30-11Q0-7 32-12", BLUE[2], 2)
    .line("M-31-13Q0-9 32-14", GOLD[3])
    .fill(
      repeat(3, (pane) => box(21 + pane * 4, -19, 2, 3)),
      LAMPLIGHT[1],
    );
  pennant(scene, [421, 63, 5], TILE.slice(1));
  reflect(scene, 126, 9, [BASIN, WIDTH]);
  pen.line("M-26 0h18m4 0h34", WHITE[3]);
}

/** @type {Layer} */
function quay(scene) {
  const [harbour, stone] = [snapshot(scene), ramp("#303448 #585868 #8c847c #c8b89c", 3)];
  paving(scene, stone, slabs(22, 14));
  builderAt(scene, BASIN, QUAY_EDGE)
    .fill(`M-14-22L0 0H${WIDTH}V-22z`, harbour)
    .solid(`M-16-22h2L0 0H${WIDTH}v2H-2z`, (x) => (x % 12 ? stone[9] : stone[5]));
  builderAt(scene, 436, 137)
    .solid("M-9 0L-3-25H4L6 0z", (_x, y) => WOOD[y % 3 ? 4 : 2])
    .line("M-10 0v-7L-4-31v6M6 0v-7L4-31v6", WOOD[1])
    .solid(box(24, -10, 2, 11), WOOD[3]);
  plaque(scene, [461, 119], "arrow");
  // Bollards, with a gull on the first.
  for (const x of [362, 408, 490, 560, 620])
    motif(scene, x, 131, ".1110. 111100 .110.. .110.. .110.. 111000", [OUTLINE, "#485068"]);
  penAt(scene).line("M410 133Q402 126 403 113", WOOD[4]);
  motif(scene, 361, 126, "...00. 1.0002 11000. .000.. ..2...", [WHITE[4], WHITE[1], GOLD[2]]);
  for (const foot of [
    [380, 139],
    [389, 139],
    [384, 130],
    [520, 139],
  ])
    crate(scene, foot, WOOD);
  for (const x of [398, 531]) barrel(scene, [x, 140], WOOD);
}

/** A tall, narrow house whose gable climbs in steps. @param {Picture} scene @param {number[]} plot @param {Ramp} paint */
function merchantHouse(scene, [x, base, half, height], paint) {
  const count = Math.floor(half / 5);
  const outline = `M${-half} 0V${-height}${repeat(count, () => "h4v-5")}H${half - count * 4}${repeat(count, () => "v5h4")}V0z`;
  groundShadow(scene, [x, base, half]);
  builderAt(scene, x, base)
    .solid(outline, (column, y, spot) => (spot.under < 2 ? WHITE[4 - spot.under * 2] : plaster(paint)(column, y, spot)))
    .shade(box(half - 3, -height, 3, height), 0.25)
    .solid(box(-half, -3, half * 2, 3), WHITE[1])
    .fill(box(-half, -20, half * 2, 1), WHITE[3]);
  windows(scene, [x], base - height - 8, { ...PANES, round: true });
  windows(scene, half > 18 ? [x - 13, x, x + 13] : [x - 7, x + 7], base - height + 5, { ...PANES, flowers: "#f85860" });
}

/** @type {Layer} */
function waterfront(scene) {
  [OCHRE, ROSE, BLUE, OCHRE, MINT].forEach((paint, index) => {
    const x = 14 + index * 34;
    merchantHouse(scene, [x, 131, 16, 36 + (index % 2) * 7], paint);
    door(scene, [x - 6, 131, 4, 14], WOOD, WHITE[3]);
    windows(scene, [x + 7], 116, PANES);
  });
}

/** @type {Layer} */
function inn(scene) {
  merchantHouse(scene, [193, 136, 22, 40], ROSE);
  windows(scene, [179, 206], 121, PANES);
  litDoorway(scene, [193, 136, 5, 15], WHITE[3]);
  sign(scene, [222, 102], "mug");
  barrel(scene, [221, 137], WOOD);
}

/** @type {Layer} */
function chandlery(scene) {
  groundShadow(scene, [256, 135, 21]);
  gabled(scene, [254, 132, 18, 29], { wall: plaster(OCHRE), roof: shingles(TILE), rise: 19 });
  stall(scene, [254, 136, 19], {
    wood: WOOD,
    stripes: ramp("#3068c0 #f8f8f0"),
    wares: [WARES.fish, WARES.fish, WARES.bottle],
    colours: ramp("#88b8d8 #f09078 #58c078"),
  });
  plaque(scene, [254, 93], "purse");
}

/** @type {Layer} */
function seamensChapel(scene) {
  groundShadow(scene, [314, 134, 24]);
  builderAt(scene, 314, 134)
    .solid(box(-13, -47, 26, 14), rounded(WHITE.slice(1)))
    .solid("M-14-48a14 16 0 0 1 28 0z", ribbed(BLUE))
    .solid(box(-15, -49, 30, 2), WHITE[4])
    .solid("M-23 0V-27H-17Q-12-28-10-35Q0-46 10-35Q12-28 17-27H23V0z", plaster(WHITE))
    .solid(box(-24, -28, 4, 28) + box(20, -28, 4, 28), rounded(WHITE.slice(2)))
    .fill(box(-24, -3, 48, 3), BLUE[2]);
  // An anchor tops the dome.
  motif(
    scene,
    309,
    60,
    "....333.... ....3.2.... ....332.... ...33322... .....3..... 3....3....2 33...3...22 .33..3..22. ..3333222.. ....322....",
    GOLD,
  );
  roseWindow(scene, [314, 104, 6], BLUE[3]);
  windows(scene, [300, 327], 116, { frame: BLUE[1], glass: LAMPLIGHT, round: true });
  door(scene, [314, 134, 6, 18], BLUE, WHITE[2]);
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [168, 74, 62, 64], shop: [232, 80, 52, 58], temple: [288, 60, 52, 76], gate: [394, 58, 76, 80] },
  },
  [openSea, headland, breakwater, ship, quay, waterfront, inn, chandlery, seamensChapel],
);
