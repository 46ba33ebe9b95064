// A town on a thousand legs, at dawn on the inland sea. Its streets are ladders and its square is a raft.
import { box, oval } from "../kit/parts.js";
import { flat, ramp } from "./parts/colour.js";
import { paving, slabs } from "./parts/ground.js";
import { rounded } from "./parts/land.js";
import { glow, mist, wash } from "./parts/light.js";
import { hash, noise } from "./parts/noise.js";
import { backdrop, disc, HEIGHT, motif, penAt, repeat, rows, snapshot, WIDTH } from "./parts/pen.js";
import { creeper } from "./parts/plants.js";
import { birds, sky, stratus } from "./parts/sky.js";
import {
  bell,
  door,
  GOLD,
  LAMPLIGHT,
  lantern,
  litDoorway,
  pennant,
  plaque,
  sign,
  windows,
} from "./parts/town-fittings.js";
import { barrel, crate, stall, WARES, washing } from "./parts/town-goods.js";
import { builderAt, chimney, gabled, hipped } from "./parts/town-houses.js";
import { boards, clapboard, shingles, thatch } from "./parts/town-surfaces.js";
import { reflect, ripples, strakes } from "./parts/town-water.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const [SEA_LINE, WATERLINE, RAFT_EDGE] = [101, 129, 139];
const SUN_X = 396;
const HAZE = "#d8dcc0";
const WOOD = ramp("#282434 #4c3c44 #7c6054 #a88860 #d8bc88");
const REED = ramp("#3c3434 #6c5840 #9c844c #c8b068 #ecdc98");
const TEAL = ramp("#183040 #245460 #347c7c #54a498 #98d4b8");
const CORAL = ramp("#402434 #783840 #ac5448 #d47c5c #f4b488");
const WEED = ramp("#284440 #3c6848 #689050");
const LIT = { frame: WOOD[0], glass: LAMPLIGHT };

/** @type {Layer} */
function dawn(scene) {
  sky(scene, ramp("#3c7c94 #68a8ac #a8ccbc #f4d8b4 #fcb898", 3), SEA_LINE);
  glow(scene, [SUN_X, 84, 70, 44], "#fff4d0", 0.7);
  disc(scene, [SUN_X, 82, 10], () => "#fffce8");
  for (const cloud of [
    [250, 62, 60, 4],
    [430, 66, 54, 3],
    [90, 38, 84, 6],
    [360, 30, 90, 6],
    [570, 46, 70, 5],
  ])
    stratus(scene, cloud, ramp("#a8b8bc #f0c8b8 #fff0d0"));
  birds(
    scene,
    [
      [385, 66],
      [396, 61],
      [241, 60],
      [120, 30],
      [131, 35],
    ],
    "#4c6c7c",
  );
  ripples(scene, [SEA_LINE, 146], ramp("#f4d8b8 #b0ccb8 #6ca8a4 #3c8088 #245868", 2));
  rows(scene, 146, HEIGHT, (x, y) => flat(TEAL, 1.1 - (y - 146) / 200 + noise(x / 16, y * 0.9) * 0.6));
  rows(scene, SEA_LINE, RAFT_EDGE, (x, y) =>
    noise(x / 5, y * 1.7) > 0.1 + Math.abs(x - SUN_X) / (y - 84) ? "#fff0cc" : undefined,
  );
}

/** The rest of the town, as shapes in the mist. @type {Layer} */
function farHuts(scene) {
  for (const [gap, waterline, colour] of /** @type {const} */ ([
    [21, 106, "#a0b8b0"],
    [31, 114, "#6c949c"],
  ])) {
    for (let x = gap - 16; x < WIDTH; x += gap) {
      if (x > 376 && x < 474) continue;
      const [legs, half] = [10 + Math.round(hash(x, gap) * 15), Math.round(gap / 4)];
      penAt(scene, x, waterline - legs)
        .fill(`M${-half} 0v-7h-3L0 ${-9 - half}L${half + 3}-7h-3V0h3v1H${-half - 3}V0z`, colour)
        .line(
          `${repeat(4, (leg) => `M${Math.round(((leg - 1.5) * half) / 1.5)} 0v${legs}`)}M${-half} 2L${half} ${legs - 3}M${half} 0q8 4 ${gap - half * 2} 1`,
          colour,
        )
        .fill(box(-2, -6, 2, 3), "#ffe8b0");
    }
    reflect(scene, waterline + 1, 8);
    mist(scene, waterline - 2, 8, HAZE, 0.4);
  }
}

/** A deck on braced poles. @param {Picture} scene @param {number[]} deck Its ends and height. */
function stilts(scene, [left, right, deck]) {
  const [count, legs] = [Math.round((right - left) / 11), WATERLINE - deck];
  const bay = (right - left - 6) / count;
  const pen = builderAt(scene, left + 2, deck);
  pen.line(
    repeat(count, (leg) => `M${Math.round((leg + 0.5) * bay)} 0v${legs - 4}`),
    "#345460",
  );
  pen.line(
    repeat(count, (leg) => `M${leg * bay} ${leg % 2 ? 3 : legs - 6}L${(leg + 1) * bay} ${leg % 2 ? legs - 6 : 3}`),
    WOOD[1],
  );
  for (let leg = 0; leg <= count; leg++) {
    const x = left + 2 + Math.round(leg * bay);
    scene
      .rect(x, deck, 1, legs, WOOD[3])
      .rect(x + 1, deck, 2, legs, WOOD[0])
      .rect(x + 1, deck + 5, 1, legs - 5, WOOD[1]);
    motif(scene, x - 1, WATERLINE - 7, ".210. .210. ..... .3.3. .4333 .333. 5...5", [
      CORAL[1],
      CORAL[2],
      CORAL[3],
      WEED[0],
      WEED[1],
      HAZE,
    ]);
    if (hash(x) > 0.5) creeper(scene, [x + 5, deck + 2, 4 + hash(x, 2) * 6], WEED);
  }
  pen.solid(box(-2, 0, right - left, 2), (x, y) => WOOD[y === deck ? 4 : 2 - Number(x % 4 === 0)]);
}

/** @param {Picture} scene @param {number[]} top @param {number} foot */
function ladder(scene, [x, top], foot) {
  scene.rect(x - 2, top - 3, 1, foot - top + 3, WOOD[0]).rect(x + 4, top - 3, 1, foot - top + 3, WOOD[0]);
  for (let y = top; y < foot; y += 3) scene.rect(x - 2, y, 5, 1, REED[3]).rect(x - 2, y + 1, 5, 1, WOOD[0]);
  scene.rect(x - 3, top - 3, 1, foot - top + 3, REED[4]).rect(x + 3, top - 3, 1, foot - top + 3, REED[3]);
}

/** A rope bridge. @param {Picture} scene @param {number[]} ends */
function catwalk(scene, [left, leftY, right, rightY]) {
  const sag = `q${(right - left) / 2} ${(rightY - leftY) / 2 + 5} ${right - left} ${rightY - leftY}`;
  penAt(scene, left, leftY)
    .line(`M0 1${sag}`, (x) => WOOD[x % 3 ? 3 : 0], 2)
    .line(`M0 2${sag}M0-6${sag}`, WOOD[1]);
}

/** @type {Layer} */
function outskirts(scene) {
  [
    [16, 104],
    [72, 92],
    [128, 108],
    [512, 102],
    [566, 90],
    [622, 106],
  ].forEach(([x, deck], index, all) => {
    const next = all[index + 1];
    if (index % 3 < 2) catwalk(scene, [x + 20, deck, next[0] - 20, next[1]]);
    stilts(scene, [x - 21, x + 22, deck]);
    const style = { wall: clapboard([WOOD, CORAL, TEAL][index % 3]), roof: thatch(REED), rise: 14 };
    (index % 2 ? gabled : hipped)(scene, [x - (index % 2) * 3, deck - 1, 14, 19], style);
    windows(scene, [x + 4], deck - 15, LIT);
    door(scene, [x - 8, deck - 1, 3, 12], WOOD, WOOD[1]);
  });
  catwalk(scene, [148, 108, 170, 110]);
  catwalk(scene, [228, 110, 254, 113]);
  catwalk(scene, [302, 113, 324, 104]);
  washing(scene, [216, 266, 76]);
  washing(scene, [286, 330, 78]);
  washing(scene, [86, 124, 72]);
}

/** The inn is roofed with a boat. @type {Layer} */
function inn(scene) {
  stilts(scene, [168, 232, 110]);
  chimney(scene, [203, 74, 12], clapboard(WOOD), "#f8f0e0");
  builderAt(scene, 198, 109)
    .solid(box(-23, -25, 46, 25), clapboard(TEAL))
    .shade(box(-23, -25, 46, 5))
    .solid("M-25-21Q-26-38-14-42H8Q22-39 31-19Q6-28-25-21z", strakes(CORAL))
    .line("M-24-22Q6-28 29-21", REED[4], 2)
    .line("M-23-17q-4 1-3-4Q-27-39-14-43H8Q23-40 32-18q1 4-3 3", WOOD[3], 2);
  for (const x of [186, 197, 208])
    builderAt(scene, x, 76)
      .solid(oval(0, 0, 3), GOLD[2])
      .fill(oval(0, 0, 2), LAMPLIGHT[2]);
  windows(scene, [183, 212], 94, { ...LIT, lit: true, shutter: REED[3] });
  litDoorway(scene, [198, 109, 5, 15], WOOD[3]);
  sign(scene, [229, 92], "mug");
}

/** @type {Layer} */
function dryGoods(scene) {
  stilts(scene, [248, 306, 114]);
  hipped(scene, [276, 113, 22, 26], { wall: boards(WOOD), roof: thatch(REED), rise: 15 }, 10);
  stall(scene, [274, 114, 20], {
    wood: WOOD,
    stripes: ramp("#2c8c94 #f8ecd0"),
    wares: [WARES.bottle, WARES.fish, WARES.bottle],
  });
  sign(scene, [303, 88], "purse");
}

/** @type {Layer} */
function bellShrine(scene) {
  /** @param {number} half @param {number} y */
  const sweptRoof = (half, y) =>
    `M${-half} ${y - 4}Q${-half / 2} ${y - 2} ${-half / 3} ${y - 9}H${half / 3}Q${half / 2} ${y - 2} ${half} ${y - 4}L${half - 4} ${y}H${4 - half}z`;
  stilts(scene, [322, 374, 104]);
  builderAt(scene, 348, 103)
    .solid(box(-17, -20, 34, 20), boards(ramp("#585868 #94949c #c8c4b8 #ece4cc #fff8e0")))
    .solid(box(-18, -20, 2, 20) + box(16, -20, 2, 20), CORAL[2])
    .shade(box(-17, -18, 34, 3))
    .solid(box(-8, -37, 2, 12) + box(6, -37, 2, 12), CORAL[2])
    .fill(box(-6, -37, 12, 12), TEAL[0])
    .solid(sweptRoof(26, -18), shingles(TEAL))
    .solid("M-16-40Q-6-38 0-46Q6-38 16-40L12-36H-12z", shingles(TEAL));
  bell(scene, [348, 68]);
  litDoorway(scene, [348, 103, 4, 12], CORAL[2]);
  windows(scene, [337, 358], 90, { ...LIT, round: true });
  for (const x of [324, 371]) lantern(scene, [x, 84]);
}

/** @type {Layer} */
function ferry(scene) {
  builderAt(scene, 444, WATERLINE)
    .solid(box(0, -64, 1, 56), WOOD[2])
    .line("M0-62L-26-15M0-62L27-17", WOOD[1])
    .solid("M-12-53L16-62Q28-42 25-22L-13-20Q-8-36-12-53z", (x, y, { across }) =>
      flat(CORAL, 3.7 - across * 1.6 - Number((y + Math.round(((x - 432) * (110 - y)) / 130)) % 8 === 0) * 1.2),
    )
    .solid(box(8, -17, 13, 8), boards(WOOD))
    .solid("M5-16Q14-24 24-16z", thatch(REED))
    .solid("M-29-18Q-24-9-12-9H14Q24-9 29-17Q28-4 20 0H-18Q-27-4-29-18z", strakes(TEAL))
    .line("M-22 0h14m4 0h26", HAZE);
  pennant(scene, [444, 68, 8], ramp("#c89838 #f8d468"));
  lantern(scene, [415, 104]);
}

/** @type {Layer} */
function raft(scene) {
  reflect(scene, WATERLINE + 1, 12);
  const water = snapshot(scene);
  /** How far a point is inside the raft's edge, which is stepped with the ends of planks. @param {number} x @param {number} y */
  const inside = (x, y) =>
    Math.min(y - RAFT_EDGE, 250 + (y - RAFT_EDGE) * 2 - ((y - RAFT_EDGE) % 4) * 2 - Math.abs(x - 320));
  const planks = slabs(96, 7.5, 0.37);
  paving(scene, ramp("#282434 #4c4044 #7c6450 #b89868", 3), planks, 1.7);
  rows(scene, 112, HEIGHT, (x, y) => (inside(x, y) < 0 ? water(x, y) : inside(x, y) < 1 ? WOOD[3] : undefined));
  // Ropes lash one raft to the next.
  const lashing = wash(scene, REED[3], 0.22);
  for (const east of [-190, -64, 64, 190])
    penAt(scene, 320 + east, RAFT_EDGE + 1).line(
      `M0 0l${east * 1.32} 116`,
      (x, y) => (inside(x, y) > 0 && y % 4 ? lashing(x, y) : undefined),
      2,
    );
  glow(scene, [SUN_X, 146, 70, 14], "#ffd8a0", 0.2);
  for (const x of [76, 172, 240, 322, 380, 476, 564]) {
    builderAt(scene, x, 141)
      .solid(box(-2, -8, 4, 8), rounded(WOOD.slice(1)))
      .fill(box(-3, -5, 6, 2), REED[3]);
  }
}

/** @type {Layer} */
function waysUp(scene) {
  for (const top of [
    [198, 110],
    [285, 114],
    [348, 104],
    [120, 108],
    [530, 102],
  ])
    ladder(scene, top, RAFT_EDGE + 1);
  builderAt(scene, 436, RAFT_EDGE)
    .solid("M-11 1L-3-18H7L7 1z", (_x, y) => WOOD[y % 3 ? 4 : 2])
    .solid(box(-29, -24, 2, 25), WOOD[3]);
  plaque(scene, [408, 117], "arrow");
  barrel(scene, [303, 141], WOOD);
  crate(scene, [258, 141], REED);
  // A child goes by in a barrel.
  motif(scene, 222, 124, "..000... .00000.. .01110.. ..111..4 .22222.4 34444434 34343434 .3434344 55.555.5", [
    "#783828",
    "#f8c8a0",
    "#e85850",
    WOOD[1],
    REED[3],
    HAZE,
  ]);
}

export default backdrop(
  {
    indoors: false,
    doors: { inn: [167, 62, 71, 76], shop: [248, 70, 64, 68], temple: [320, 58, 56, 80], gate: [398, 60, 76, 78] },
  },
  [dawn, farHuts, outskirts, inn, dryGoods, bellShrine, ferry, raft, waysUp],
);
