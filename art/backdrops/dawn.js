// The morning after. The craters have filled with water and greened over, and four travellers stop to look.
import { clamp, flat, hazed, mix, ramp, tone } from "./parts/colour.js";
import { boulder, ridge } from "./parts/land.js";
import { glow, mist, sparkle, tint, wash } from "./parts/light.js";
import { cell, hash, noise, rough } from "./parts/noise.js";
import { area, backdrop, disc, HEIGHT, HORIZON, motif, penAt, rows, WIDTH } from "./parts/pen.js";
import { bark, foliage } from "./parts/plants.js";
import { outlined } from "./parts/room-crowd.js";
import { grasses, range } from "./parts/room-vista.js";
import { birds, cumulus, stars, stratus } from "./parts/sky.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { Layer } from "./parts/pen.js" */

const [SUN_X, SUN_Y] = [372, 101];
const SKY = ramp("#243474 #4458a0 #8878b8 #dc90a8 #fcb488 #ffe0a0", 4);
const GREEN = ramp("#1c3448 #28545c #3c7860 #70a058 #b8c468 #f8e498");
const LAKE = ramp("#4878b8 #68a0d0 #a8c0e0 #f8d0c0 #fff4c8", 2);
const TURF = ramp("#0c1428 #14243a #1c3844 #2c5448 #64884c #e8cc78");
const HAZE = "#ecac9c";

/** How much morning air lies between the viewer and the land at some height. @param {number} y */
const distance = (y) => clamp(1 - (y - HORIZON) / 90) ** 2.2 * 0.8;
/** @param {Ramp} colours @param {number} y */
const seenAt = (colours, y) => hazed(colours, HAZE, distance(y));

/** @type {Layer} */
function sunrise(scene) {
  rows(scene, 0, HORIZON + 2, (x, y) =>
    tone(SKY, (1 - Math.hypot((x - SUN_X) / 640, (y - 108) / 118)) * 21.5, x, y, 0.6),
  );
  stars(scene, 27, 22, "#d8dcff");
  // The star that threatened the world is small again.
  sparkle(scene, 212, 30, "#ffe8f0");
  const ray = tint(scene, "#fff0c0", 0.2, 3);
  rows(scene, 0, HORIZON, (x, y) =>
    noise(Math.atan2(SUN_Y - y, x - SUN_X) * 8 + 3) > 0.1
      ? ray(x, y, 1.15 - Math.hypot((x - SUN_X) / 260, (y - SUN_Y) / 120))
      : undefined,
  );
  for (const heap of [
    [604, 113, 80, 38],
    [166, 113, 76, 28],
  ])
    cumulus(scene, heap, ramp("#b884ac #d090ac #f0a8a4 #ffccac"));
  for (const cloud of [
    [500, 24, 90, 5],
    [300, 18, 60, 3],
    [560, 42, 60, 3],
  ])
    stratus(scene, cloud, ramp("#7068ac #c888b0 #f8b0a8"));
  glow(scene, [SUN_X, SUN_Y, 70, 50], "#fff4c0", 0.75);
  disc(scene, [SUN_X, SUN_Y, 16], (_x, _y, across, down) => (Math.hypot(across, down) > 0.88 ? "#fff8d0" : "#fffff4"));
  for (const cloud of [
    [270, 62, 66, 4],
    [452, 66, 56, 3.5],
    [318, 84, 36, 2],
    [418, 88, 34, 2],
  ])
    stratus(scene, cloud, ramp("#d888a0 #fcb890 #fff0c0"));
  birds(
    scene,
    [
      [421, 50],
      [432, 56],
      [410, 57],
      [443, 47],
      [401, 52],
    ],
    "#68487c",
  );
}

/** @type {Layer} */
function mountains(scene) {
  const summits = [
    [30, 84, 2],
    [120, 92, 2.4],
    [226, 90, 2],
    [290, 99, 2.6],
    [346, 105, 3],
    [418, 101, 3],
    [470, 94, 2],
    [620, 88, 2],
  ];
  range(scene, summits, [HORIZON + 2, SUN_X], ramp("#a880a8 #c08ca8 #d89ca4 #e8a8a0 #f4b8a0"));
  // The volcano has gone cold.
  penAt(scene, 532, HORIZON + 2).fill("M-70 0Q-26-14-11-42L-4-40L3-41L10-43Q26-14 76 0z", (x, y, { across }) => {
    const isLit = across + rough(across * 14, y / 14) * 0.22 < 0.32;
    return mix(isLit ? "#d89498" : "#80689c", HAZE, Math.floor(clamp((y - 94 + noise(x / 14, y) * 2) / 24) * 4) / 4);
  });
}

/** @type {Layer} */
function fields(scene) {
  const greens = ramp(GREEN.join(" "), 2);
  for (let y = HORIZON + 2; y < HEIGHT; y++) {
    const [colours, depth] = [seenAt(greens, y - (y % 3)), y - 84];
    area(scene, [0, y, WIDTH, y + 1], (x) => {
      const field = cell(((x - SUN_X) * 1.5) / depth + 30, 620 / depth + (x - SUN_X) / 400);
      const level = 5.6 - Math.abs(x - SUN_X) / 170 - (y - HORIZON) / 70 + field.id * 2.4;
      return flat(colours, field.gap < 0.05 + noise(x / 2, y) * 0.03 ? level - 2.4 : level + noise(x / 7, y) * 0.3);
    });
  }
}

/** Water, with the sun's track across it. @param {number} x @param {number} y */
const water = (x, y) =>
  flat(
    LAKE,
    7 -
      Math.abs(x - SUN_X) ** 0.5 / 4.4 -
      (y - HORIZON) / 30 +
      noise(x / 12, y * 1.3) * 0.9 +
      (Math.abs(x - SUN_X) < 7 + noise(y * 1.7) * 9 ? 4 : 0),
  );

/** @param {number} y */
function riverAt(y) {
  const near = y - HORIZON;
  return SUN_X + Math.sin(Math.sqrt(near) * 1.25) * (10 + near * 0.5) + near * 0.75;
}

/** @type {Layer} */
function river(scene) {
  for (let y = HORIZON + 3; y < HEIGHT; y++) {
    const [middle, half] = [riverAt(y), 2 + (y - HORIZON) / 7 + noise(y / 3)];
    area(scene, [middle - half - 2, y, middle + half + 2, y + 1], wash(scene, GREEN[0], 0.35));
    area(scene, [middle - half, y, middle + half, y + 1], (x) => water(x, y));
  }
}

/** @param {Picture} scene @param {number} x @param {number} y */
function tree(scene, x, y) {
  const size = 1 + (y - HORIZON) / 24;
  disc(scene, [x + (x - SUN_X) / 60, y + 1, size * 1.3, size * 0.6], wash(scene, GREEN[0], 0.3));
  const colours = seenAt(GREEN, y);
  disc(scene, [x, y - size * 0.7, size, size * 0.9], (column, row, across, down) =>
    flat(colours, 1 - down * 1.3 + across * Math.sign(SUN_X - x) * 0.6 + hash(column, row) * 0.7),
  );
}

/** A grassy ring with a lake in it. @param {Picture} scene @param {number[]} rim Its middle and half width. */
function crater(scene, [midX, midY, half]) {
  const [deep, rise] = [half * (0.1 + (midY - HORIZON) / 420), half * 0.14];
  const colours = seenAt(ramp(GREEN.join(" "), 2), midY + rise);
  const sunward = Math.sign(SUN_X - midX);
  disc(scene, [midX - sunward * half * 0.15, midY + rise * 1.5, half * 1.4, deep * 1.5], wash(scene, GREEN[0], 0.22));
  // The bank is a stack of ovals, which narrow as they rise.
  for (let drop = Math.ceil(rise); drop >= 0; drop--) {
    const spread = 1 + (drop / rise) ** 1.5 * 0.3;
    disc(scene, [midX, midY + drop, half * spread, deep * spread], (x, y, across, down) => {
      const out = Math.hypot(across, down);
      if ((drop && out < 0.8) || out > 0.97 + rough(x / 9, midY + down * 2) * 0.07) return undefined;
      const gully = rough(across * half * 0.16 + midX, y / 14);
      if (drop) return flat(colours, 2.8 + across * sunward * 2.2 + gully * 2 + (drop / rise) * 1.2);
      if (out + noise(x / 4, y) * 0.06 > 0.87) return flat(colours, 7.6 + noise(x / 6, y) * 1.3);
      const shore = Math.hypot(across / 0.82, (down - 0.3) / 0.74) + noise(x / 7, y) * 0.04;
      if (shore > 1) return flat(colours, 2.6 - across * sunward * 2.4 + gully * 2);
      return shore > 0.9 && down < 0.3 ? mix(water(x, y), colours[2], 0.55) : water(x, y);
    });
  }
}

/** @param {Picture} scene @param {number} x @param {number} y */
function cottage(scene, x, y) {
  motif(
    scene,
    x,
    y,
    "..0000. .000001 0000011 .22233. .24233. .22233.",
    seenAt(ramp("#a04850 #f09068 #8878a0 #ffe0b8 #ffd860"), y),
  );
}

/** @type {Layer} */
function country(scene) {
  river(scene);
  for (let x = 0; x < WIDTH; x += 3)
    for (let y = 118; y < 250; y += 2 + Math.floor((y - HORIZON) / 26))
      if (
        Math.abs(x - riverAt(y)) > 8 + (y - HORIZON) / 5 &&
        noise(x / 34 + 4, y / 7) > 0.56 &&
        hash(x, y) > 0.3 + (y - HORIZON) / 260
      )
        tree(scene, x + hash(y, x) * 3, y);
  for (const rim of [
    [300, 117, 20],
    [452, 118, 24],
    [90, 121, 34],
    [590, 124, 36],
    [206, 125, 38],
    [478, 134, 40],
    [300, 147, 82],
    [572, 180, 62],
  ])
    crater(scene, rim);
  for (const [x, y] of [
    [452, 158],
    [463, 156],
    [474, 160],
    [458, 164],
    [484, 157],
    [469, 167],
    [445, 165],
  ])
    cottage(scene, x, y);
  mist(scene, 116, 6, "#ffe0b8", 0.5);
  mist(scene, 140, 5, "#ffd8c0", 0.2);
  glow(scene, [SUN_X, 114, 110, 18], "#fff0b8", 0.55);
}

/** @param {number} x */
const brow = (x) =>
  170 +
  ((x - 260) / 110) ** 2 * (x < 260 ? -3 : 0) +
  Math.max(0, x - 318) ** 0.7 * 1.9 +
  rough(x / 22) * (x > 318 ? 5 : 2);

/** @type {Layer} */
function overlook(scene) {
  ridge(
    scene,
    (x) => Math.min(brow(x), 244 - (x - 520) * 0.14 + rough(x / 16) * 3) - hash(x, 9) * 1.6,
    (x, y, under) => {
      const blades = hash(x, (y + hash(x) * 4) / 4) - 0.5;
      return under < 1
        ? TURF[hash(x) > 0.3 ? 5 : 4]
        : flat(TURF, 4.1 - x / 700 - Math.sqrt(under) * 0.38 + rough(x / 40, (y - x / 9) / 8) * 0.8 + blades * 0.6);
    },
    HEIGHT,
  );
  const rock = ramp("#10142c #24284c #3c3c64 #685880 #c8948c");
  for (const stone of [
    [168, 176, 9],
    [182, 178, 5],
    [340, 200, 11],
    [356, 206, 6],
    [40, 214, 16],
    [64, 218, 8],
  ])
    boulder(scene, stone, rock);
  for (let index = 0; index < 190; index++) {
    const x = hash(index, 1) * 440;
    const y = brow(x) + 4 + hash(index, 2) ** 1.6 * 80;
    if (index % 4 === 0) grasses(scene, [x, y, 3 + (y - 160) / 9], TURF[y < 200 ? 4 : 3]);
    else if (noise(x / 30, y / 12) > -0.1)
      motif(scene, x, y, y > 205 ? ".0. 010 .0." : "0", [
        mix(["#f8a8b8", "#fff0d0", "#a8b8f8"][index % 3], TURF[1], (y - 160) / 150),
        "#d8b060",
      ]);
  }
}

/** @type {Layer} */
function oldTree(scene) {
  const wood = ramp("#48304c #281c38 #10142c");
  penAt(scene, 62, 168)
    .fill(
      "M-20 0Q-6-8-8-40Q-10-62-34-84L-28-88Q-10-74-3-62Q0-84-6-104H3Q9-84 7-66Q22-84 50-90L51-86Q22-74 9-48Q6-10 22 2z",
      bark(wood),
    )
    .line("M50-87Q22-74 9-48Q6-10 19 0", "#b87868");
  const leaves = ramp("#10182c #182c40 #24484c #48704c #a8a860");
  for (const mass of [
    [20, 44, 30, 16],
    [70, 40, 32, 17],
    [112, 56, 26, 13],
    [0, 70, 24, 14],
    [52, 60, 28, 13],
    [126, 76, 20, 9],
    [28, 82, 22, 10],
    [92, 72, 18, 9],
  ])
    foliage(scene, mass, leaves);
}

/** Seen from behind. 0 is shadow, 1 and 2 are clothes, 3 is hair, 4 is leather, 5 is steel, and 6 is the sun on an edge. */
const TRAVELLERS = [
  {
    x: 250,
    dyes: "#1c4040 #306850 #884830",
    marks: `...........6. ....366...46. ...33336..2.. ...33336..26. ...03330.22.. ..44441222... .4444442216.. .4040442226..
      144444422.... 1444444126... 4.0000.116... ...444446.... ...11.116.... ...00.00..... ...00.00..... ...00.00..... ..444.446....`,
  },
  {
    x: 267,
    dyes: "#302460 #504090 #a098b8",
    marks: `...12........ ..1.126...... ....126....6. ....1226..656 ...11226...6. ...44446...4. 11111222226.4 ...03336....4 ...13336....4 ..1133226...4
      ..111322226.4 ..11122222246 ..1112222.1.4 ..1112226...4 .11112226...4 .11121226...4 .111212226..4 1111212226..4 1112212226..4 ...00.00....4`,
  },
  {
    x: 286,
    dyes: "#68203c #a83848 #382838",
    marks: `.........366... ........33336.. ........33336.. ........03330.. ......55222556. .....552222256. .....112222256. ....1122122256. ...1122122225.4
      ..11221222216.4 112221122221.666 .111111222206.5. ...111122100..5. ......11.000..5. ........0.00..5. .......00.00..5. .......55.56..5. ......555.556...`,
  },
  {
    x: 305,
    dyes: "#786c9c #b8a8c8 #b86840",
    marks: `......366.. ...3.33336. .333333336. 33.3303330. .....2226.. ....122226. ....122226. ....144446. ....12226.. ...112226.. ...1122226. ..11212226. .111212226. .....0.0...`,
  },
];

/** @type {Layer} */
function travellers(scene) {
  for (const { x, dyes, marks } of TRAVELLERS) {
    const [y, lines] = [Math.round(brow(x)) + 2, marks.split(/\s+/)];
    const colours = ramp(`#181430 ${dyes} #583838 #606890 #ffdc98`);
    penAt(scene, x, y).fill("M-3 0H4L-16 26H-26z", wash(scene, TURF[0], 0.35));
    outlined(scene, [x - 7, y - lines.length], lines.join(" "), colours);
  }
}

export default backdrop({ indoors: false }, [sunrise, mountains, fields, country, overlook, oldTree, travellers]);
