// Stars fall over a lake. Someone has set out lanterns for those who didn't come home, and sits to watch them go.
import { box, oval } from "../kit/parts.js";
import { flat, ramp, tone } from "./parts/colour.js";
import { boulder, ridge } from "./parts/land.js";
import { glow, mist, sparkle, tint, wash } from "./parts/light.js";
import { hash, noise, rough } from "./parts/noise.js";
import { area, backdrop, HEIGHT, penAt, rows, snapshot, WIDTH } from "./parts/pen.js";
import { bark, creeper, foliage, pine } from "./parts/plants.js";
import { outlined } from "./parts/room-crowd.js";
import { FIRE, lantern } from "./parts/room-lights.js";
import { boards, timber } from "./parts/room-timber.js";
import { grasses, range } from "./parts/room-vista.js";
import { stars } from "./parts/sky.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Layer } from "./parts/pen.js" */

const SHORE = 138;
const SKY = ramp("#080a28 #141850 #28307c #4c509c #9070a8 #d898a8", 4);
const DARK = ramp("#060818 #0c1428 #14243c #203c54 #386078");
const PLANK = ramp("#080818 #181830 #282440 #3c3450 #584c68 #807090");

/** @type {Layer} */
function heavens(scene) {
  rows(scene, 0, SHORE, (x, y) => tone(SKY, (y / SHORE) ** 1.9 * (21 - Math.abs(x - 370) / 50), x, y, 0.6));
  /** How near a point is to the middle of the galaxy's arch. @param {number} x @param {number} y */
  const milk = (x, y) => 1 - Math.abs(y - 16 - ((x - 130) / 48) ** 2 * (x < 130 ? 0.4 : 1)) / 32;
  const [outer, inner] = [tint(scene, "#6878d8", 0.4), tint(scene, "#d0c8f8", 0.36)];
  rows(scene, 0, SHORE, (x, y) =>
    milk(x, y) > 0 ? outer(x, y, milk(x, y) * (0.9 + rough(x / 26, y / 13))) : undefined,
  );
  rows(scene, 0, SHORE, (x, y) => {
    if (milk(x, y) < 0.3) return undefined;
    return inner(x, y, hash(x, y) > 0.97 ? 1 : (milk(x, y) - 0.55) * 1.6 + rough(x / 15, y / 6) * 0.7);
  });
  stars(scene, 620, SHORE - 20, "#dce4ff");
  // The mother star, going home with one small one beside her.
  glow(scene, [384, 70, 20], "#ffd8e8", 0.5);
  penAt(scene, 384.5, 70.5)
    .fill("M0-11L1.5-1.5L9 0L1.5 1.5L0 11L-1.5 1.5L-9 0L-1.5-1.5z", "#ffe0e8")
    .fill(oval(0, 0, 2.4), "#ffffff");
  sparkle(scene, 368, 76, "#ffb868");
}

/** They all fly from one point, above the top right corner. @param {Picture} scene @param {number[]} head Its place and the length of its tail. @param {string} colour */
function fallingStar(scene, [headX, headY, length], colour) {
  const slope = (headY + 210) / (760 - headX);
  const tail = tint(scene, colour, 1, 8);
  for (let step = 0; step < length; step++) {
    const [x, y, left] = [headX + step, Math.round(headY - step * slope), 1 - step / length];
    scene.set(x, y, tail(x, y, left));
    if (length > 30) scene.set(x, y + 1, tail(x, y + 1, left * 1.3 - 0.6)).set(x, y - 1, tail(x, y - 1, left - 0.65));
  }
  if (length > 30) glow(scene, [headX, headY, length / 7], colour, 0.5);
  if (length > 30) sparkle(scene, headX, headY, colour);
}

/** @type {Layer} */
function shower(scene) {
  const heads = [
    [306, 96, 96],
    [214, 78, 62],
    [452, 92, 48],
    [520, 52, 52],
    [350, 40, 44],
    [160, 38, 50],
    [586, 80, 34],
    [262, 30, 26],
    [440, 34, 24],
    [246, 102, 22],
    [372, 108, 18],
    [112, 84, 28],
    [590, 26, 20],
    [498, 96, 16],
    [286, 62, 20],
  ];
  heads.forEach((head, index) => fallingStar(scene, head, ["#c0f4ff", "#ffe8b8", "#d8d0ff"][index % 3]));
}

/** @type {Layer} */
function farShore(scene) {
  range(
    scene,
    [
      [180, 100, 1.7],
      [258, 114, 2],
      [330, 127, 3],
      [436, 121, 2.4],
      [506, 104, 1.7],
    ],
    [SHORE, 370],
    ramp("#303070 #3c3c7c #50508c #605894 #786498"),
  );
  range(
    scene,
    [
      [20, 92, 1.6],
      [104, 104, 2],
      [626, 92, 1.7],
      [566, 110, 2],
    ],
    [SHORE, 370],
    ramp("#181c4c #202458 #303468 #343470 #403c78"),
  );
  for (let x = 0; x < WIDTH; x += 3) {
    const height = (Math.abs(x - 370) / 22 + noise(x / 20) * 4) * (0.6 + hash(x) * 0.7);
    if (height > 7) pine(scene, [x, SHORE + 1, height + 2], ramp("#101434 #141c40 #1c2850"));
  }
  ridge(
    scene,
    (x) => SHORE + 1 - Math.min(6, Math.abs(x - 370) / 26) - rough(x / 5) * 1.6,
    () => "#141c40",
    SHORE,
  );
  for (const x of [470, 476, 485, 489, 498]) scene.set(x, SHORE - 2 - (x % 2), FIRE[3]);
}

/** @type {Layer} */
function lake(scene) {
  const above = snapshot(scene);
  const deepened = tint(scene, "#0c1840", 0.62, 6);
  rows(scene, SHORE, HEIGHT, (x, y) => {
    const near = y - SHORE;
    const ripple = Math.round(noise(x / 18, y * 1.3) * (1 + near / 26));
    scene.set(x, y, above(Math.max(0, Math.min(WIDTH - 1, x + ripple)), SHORE - 1 - near));
    return deepened(x, y, 0.4 + near / 200 + (noise(x / (14 + near / 3), y * 0.9) > 0.5 ? 0.3 : 0));
  });
  const gleam = wash(scene, "#a0a8e8", 0.22);
  rows(scene, SHORE, HEIGHT, (x, y) =>
    noise(x / 22 + 9, y * 2.1) > 0.72 + (y - SHORE) / 600 ? gleam(x, y) : undefined,
  );
  mist(scene, SHORE + 1, 4, "#b098c8", 0.35);
}

/** A light's broken track on the water. @param {Picture} scene @param {number[]} top Its place, half width and length. */
function track(scene, [midX, top, half, length]) {
  const lit = tint(scene, FIRE[2], 0.7);
  area(scene, [midX - half * 2, top, midX + half * 2, top + length], (x, y) =>
    y % 3 !== 2 && Math.abs(x + 0.5 - midX - noise(y, midX) * half * 0.7) < half
      ? lit(x, y, 1 - (y - top) / length)
      : undefined,
  );
}

/** @type {Layer} */
function lanterns(scene) {
  for (const [x, y] of [
    [384, 143],
    [397, 145],
    [372, 146],
    [410, 149],
    [388, 152],
    [360, 154],
    [428, 157],
    [376, 162],
    [402, 168],
    [340, 171],
    [446, 178],
    [366, 186],
    [322, 196],
    [418, 208],
  ]) {
    const half = Math.max(1, Math.round((y - SHORE) / 17));
    glow(scene, [x, y - half, half * 5 + 2, half * 3.5 + 2], FIRE[2], 0.4);
    track(scene, [x, y + 1, half, half * 6]);
    area(scene, [x - half, y - half * 2, x + half, y], (column, row) =>
      flat(FIRE, 4.4 - Math.hypot(column + 0.5 - x, row + half * 0.7 - y) * (1.5 / half)),
    );
    if (half > 1) scene.rect(x - half - 1, y, half * 2 + 2, 1, PLANK[1]);
  }
}

/** @type {Layer} */
function jetty(scene) {
  const reflection = wash(scene, DARK[0], 0.5);
  area(scene, [100, 186, 300, 196], (x, y) => (x + noise(y) * 4 < 294 && y % 4 ? reflection(x, y) : undefined));
  for (let x = 140; x < 300; x += 30) {
    timber(scene, [x, 172, 4, 15], PLANK);
    area(scene, [x - 2, 187, x + 6, 206], (column, y) =>
      Math.abs(column - x - 2 + noise(y, x) * 2) < 2 ? reflection(column, y) : undefined,
    );
  }
  penAt(scene, 0, 170).fill("M90 0H292L298 6H90z", (x, y) => boards(PLANK, 5, 3.6)(x - y + 170, y));
  timber(scene, [90, 176, 208, 3], PLANK);
  // An empty boat.
  penAt(scene, 214, 205)
    .fill("M-26 1H28L20 7H-18z", reflection)
    .line("M-27-9Q-40-12-42-28", PLANK[4])
    .fill("M-28-10Q0-13 30-11Q26-1 18 1H-18Q-26-2-28-10", (_x, y) => PLANK[y % 3 ? 4 : 2])
    .fill("M-28-10Q0-14 30-11Q0-2-28-10", PLANK[5])
    .fill("M-23-10Q0-13 25-11Q0-4-23-10", PLANK[0])
    .line("M-9-11L-7-8M9-11L11-8M2-9L24 2", PLANK[4]);
  glow(scene, [262, 173, 36, 7], FIRE[2], 0.4);
  track(scene, [263, 190, 3, 26]);
  lantern(scene, 262, 163);
}

/** Hugging their knees. 1 and 2 are the cloak, 3 the hair, 4 the face, 5 the scarf, 6 lamplight and 7 starlight. */
const WATCHER = [
  "........3337......",
  ".......633337.....",
  "......6333344.....",
  "......63334047....",
  "......6333444.....",
  "......633344......",
  "..55..655555......",
  ".5..5555555.......",
  "5....6122227......",
  ".....61222227.77..",
  "....6112222222447.",
  "....6112122222117.",
  "....6111211111117.",
  "...61111221111.117",
  "...6111122111..117",
  "..61111122211..117",
  ".611111111111..3333",
].join(" ");

/** @type {Layer} */
function watcher(scene) {
  outlined(scene, [276, 157], WATCHER, ramp("#0c0c24 #282050 #3c3470 #503040 #c8a0a0 #c04858 #d89058 #a0b0e8"));
  // A friend's sword leans on the mooring post.
  timber(scene, [234, 159, 5, 15], PLANK);
  penAt(scene, 246, 174, { turn: -24 })
    .fill("M-1.5-14H1.5V-2L0 1L-1.5-2z", "#b8b8d8")
    .fill(box(-4, -15, 8, 2) + oval(0, -20, 1.6), "#d8a058")
    .fill(box(-1, -19, 2, 4), "#883848");
}

/** @type {Layer} */
function nearShore(scene) {
  ridge(
    scene,
    (x) =>
      Math.min(
        164 + (x / 46) ** 2 + (Math.max(0, x - 96) / 12) ** 1.8 + (noise(x / 14) * x) / 40,
        262 - (x - 470) * 0.26,
      ) +
      rough(x / 12) * 2.5,
    (x, y, under) =>
      flat(DARK, 3.3 - Math.sqrt(under) * 0.3 + rough(x / 20, y / 6) * 0.6 + hash(x, (y + hash(x) * 3) / 3) * 0.5),
    HEIGHT,
  );
  for (const stone of [
    [126, 196, 10],
    [141, 202, 6],
    [548, 246, 11],
  ])
    boulder(scene, stone, PLANK);
  for (const clump of [
    [20, 180, 12],
    [84, 182, 14],
    [150, 226, 24],
    [166, 244, 34],
    [196, 260, 30],
    [506, 258, 30],
    [574, 244, 42],
    [596, 240, 52],
    [622, 234, 44],
    [526, 256, 22],
  ])
    grasses(scene, clump, DARK[3], DARK[4]);
  penAt(scene, 40, 174).fill(
    "M-18 0Q-4-14-8-50Q-8-80-24-110H-14Q-2-94 2-78Q14-108 44-124L46-118Q16-96 10-56Q8-14 22 2z",
    bark(DARK.slice(0, 3).reverse()),
  );
  for (const mass of [
    [10, 44, 34, 20],
    [56, 34, 34, 17],
    [94, 50, 26, 12],
    [40, 56, 24, 10],
  ])
    foliage(scene, mass, DARK);
  for (let x = 0; x < 122; x += 3)
    creeper(scene, [x, 44 + hash(x, 4) * 14, 26 + hash(x) * 46 + noise(x / 14) * 22], DARK.slice(1));
}

export default backdrop({ indoors: false }, [heavens, shower, farShore, lake, lanterns, jetty, watcher, nearShore]);
