// What stands in the cave. Each is drawn on one tile.
import { M } from "../kit/materials.js";
import { box, dots, fill, move, oval } from "../kit/parts.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const SLATE = [224, 18, 58];

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {Material} material @param {number} tone */
const slab = (x, y, width, height, material, tone) => fill(box(x, y, width, height), material, { tone });

/** @param {Material} material @param {number[]} spire A place, a tilt, a length and a half width. */
function prism(material, [x, y, turn, length, half]) {
  const shoulder = half * 1.6 - length;
  return move(
    { x, y, turn },
    fill(`M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-length}L${half} ${shoulder}L${half * 0.7} 0z`, material, {
      tone: 1,
      edge: true,
    }),
    fill(`M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-length}L0.6 ${shoulder}L0.4 0z`, material, { tone: 3 }),
    fill(`M${-half * 0.7} -2L${-half} ${shoulder}L0 ${-length}L${half} ${shoulder}H${-half * 0.3}z`, material, {
      tone: 4,
    }),
    fill(`M${-half} ${shoulder + 2}V${shoulder}L0 ${-length}V${shoulder}z`, material, { tone: 5 }),
  );
}

const CLUSTERS = [
  [
    [8, 17, -14, 16, 3.4],
    [11, 18, 22, 15, 3],
    [8, 19, -42, 9, 2],
  ],
  [
    [11, 17, 12, 16.5, 3.4],
    [9, 18, -26, 14, 3],
    [12, 19, 44, 9, 2],
  ],
  [
    [6, 17, -10, 12, 2.6],
    [10, 18, 6, 17.5, 3.2],
    [11, 19, 36, 12, 2.6],
  ],
];

/** @param {Material} material @param {number} roll From 0 up to 1. */
export const crystals = (material, roll) =>
  CLUSTERS[Math.floor(roll * CLUSTERS.length)].map((spire) => prism(material, spire));

/** A splinter of the meteor, lodged in the rock. @param {Material} material @param {number} roll */
export const splinter = (material, roll) => prism(material, [6 + roll * 8, 19, (roll - 0.5) * 70, 7, 1.7]);

export const CHEST = dots(
  3,
  4,
  [
    ".YGllllllllGg.",
    "YGLLLLLLLLLLGg",
    "YGllllllllllGg",
    "YGwwwwwwwwwwGg",
    "YGwwwwYYwwwwGg",
    "GGGGGYGGgGGGgg",
    "#####G##g#####",
    "YGwwwGG#gwwwGg",
    "YGllllggllllGg",
    "YGwwwwwwwwwwGg",
    "YGddddddddddGg",
    "gggggggggggggg",
  ],
  {
    Y: [M.gold, 5],
    G: [M.gold, 3],
    g: [M.brass, 2],
    L: [M.red, 4],
    l: [M.red, 3],
    w: [M.red, 2],
    d: [M.red, 1],
    "#": [M.ink, 2],
  },
);

/** @param {number} x @param {number} y @param {number} width @param {number} height */
const post = (x, y, width, height) => [
  slab(x, y, width, height, M.stone, 2),
  slab(x, y, width - 1, height - 1, M.stone, 3),
  slab(x, y, width, 2, M.stone, 4),
];

/** In a passage that runs north and south. */
export const FACING_DOOR = [
  slab(3, 4, 14, 13, M.wood, 3),
  [3, 7, 10, 14].map((x) => [slab(x, 4, 1, 13, M.wood, 4), slab(x + 2, 4, 1, 13, M.wood, 2)]),
  [6, 14].map((y) => slab(3, y, 14, 1, M.iron, 2)),
  slab(9, 4, 1, 13, M.wood, 0),
  [7, 10].map((x) => slab(x, 10, 2, 2, M.gold, 4)),
  [0, 17].map((x) => post(x, 2, 3, 16)),
  post(0, 1, 20, 3),
];

/** In a passage that runs east and west. */
export const SIDE_DOOR = [
  slab(7, 2, 6, 16, M.wood, 3),
  slab(7, 2, 2, 16, M.wood, 4),
  slab(12, 2, 1, 16, M.wood, 2),
  [6, 14].map((y) => slab(7, y, 6, 1, M.iron, 2)),
  slab(7, 10, 6, 1, M.wood, 1),
  [5, 13].map((x) => slab(x, 9, 2, 2, M.gold, 4)),
  [0, 16].map((y) => post(6, y, 8, 4)),
];

/** They climb towards the daylight. */
export const STEPS = [
  [5, 4, 4, 3].map((tone, step) => [
    slab(4 - step, 1 + step * 4, 12 + step * 2, 2, M.sand, tone),
    slab(4 - step, 3 + step * 4, 12 + step * 2, 2, M.sand, step < 2 ? 2 : 1),
  ]),
];

/** @param {number} x @param {number} y @param {number} size */
const pebble = (x, y, size) => fill(oval(x, y, size, size * 0.75), SLATE);

/** @param {number} x @param {number} y */
const toadstool = (x, y) => dots(x, y, [".cc.", "cCCC", ".s.."], { c: [M.teal, 5], C: [M.teal, 4], s: [M.bone, 2] });

const RUBBLE = [
  [pebble(8, 10, 3.2), pebble(13, 13, 1.8)],
  [pebble(6, 13, 1.6), pebble(13, 9, 1.6), pebble(12, 15, 1.2)],
  [pebble(12, 12, 2.4), pebble(7, 14, 1.3)],
];

export const LITTER = [
  ...RUBBLE,
  ...RUBBLE.map((stones) => move({ wide: -1, about: [10, 0] }, stones)),
  [fill("M11 16L13 8L16 16z", SLATE), fill("M5 16Q7 12 8.5 4Q10.5 12 12 16Q8 18 5 16", SLATE)],
  [toadstool(6, 9), toadstool(11, 12)],
  dots(6, 10, ["b.....B.", ".bbbbB..", "B.....BB"], { b: [M.bone, 3], B: [M.bone, 2] }),
];

/** From 0 to 9, side by side. */
const DIGITS = [
  ".###. ..##. ####. ####. ...## ##### .###. ##### .###. .###.",
  "##.## .###. ...## ...## ..### ##... ##... ...## ##.## ##.##",
  "##.## ..##. ...## ...## .#.## ####. ####. ...## ##.## ##.##",
  "##.## ..##. ..##. .###. #..## ...## ##.## ..##. .###. .####",
  "##.## ..##. .##.. ...## ##### ...## ##.## ..##. ##.## ...##",
  "##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##",
  ".###. .#### ##### ####. ...## ####. .###. .##.. .###. .###.",
].map((row) => row.split(" "));

/** @param {number} room */
export function numeral(room) {
  const rows = DIGITS.map((row) => [...String(room)].map((digit) => row[Number(digit)]).join("."));
  return dots(room > 9 ? 4 : 7, 7, rows, { "#": [M.white, 3] });
}
