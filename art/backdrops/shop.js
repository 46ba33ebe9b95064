// An outfitter's: arms on the left, potions behind the counter, crystals on the right, and stock in the loft.
import { M } from "../kit/materials.js";
import { box, fill, line, oval } from "../kit/parts.js";
import { masonry } from "./parts/building.js";
import { flat, ramp } from "./parts/colour.js";
import { crystal, crystals, rounded } from "./parts/land.js";
import { fade, glow, sparkle } from "./parts/light.js";
import { area, backdrop, HORIZON, MIDDLE, motif, penAt, repeat, rows, WIDTH } from "./parts/pen.js";
import { barrel, bottle, crate, herbs, keg, prop, sack, shadow, shelf } from "./parts/room-furniture.js";
import { FIRE, gloom, lantern } from "./parts/room-lights.js";
import {
  beam,
  boards,
  BRASS,
  DARK_OAK,
  door,
  floorboards,
  IRON,
  leadedWindow,
  OAK,
  panelling,
  post,
  rug,
  timber,
} from "./parts/room-timber.js";

/** @import { Picture } from "../kit/picture.js" */
/** @import { Ramp } from "./parts/colour.js" */
/** @import { Layer } from "./parts/pen.js" */

const PAINT = ramp("#101c28 #1c3438 #284c48 #38685c #54886c #80ac84");
const BRICK = ramp("#2c2434 #443c4c #5c5460 #787078 #948c8c");
const DAYLIGHT = ramp("#5890b8 #88c0d8 #c0e4e4 #f4f8dc");
const GEMS = [
  ramp("#581838 #a02c44 #e85850 #ffa078 #fff0d0"),
  ramp("#203070 #3060b0 #48a0e0 #90dcf4 #f0ffff"),
  ramp("#402068 #7038a8 #a868e0 #dca8f8 #fff0ff"),
  ramp("#144840 #208058 #48c070 #a0ec98 #f4ffe0"),
  ramp("#684020 #b07828 #f0b838 #ffe478 #fffce0"),
];
const LOFT = 48;

/** @type {Layer} */
function walls(scene) {
  rows(scene, 0, LOFT, boards(DARK_OAK, 9, 1.8));
  rows(
    scene,
    LOFT,
    HORIZON,
    masonry(BRICK, [12, 6], (_x, y) => 1.2 + (y - LOFT) / 44),
  );
  floorboards(scene, ramp("#1c1820 #38282c #544038 #786048", 3));
  rug(scene, [330, 84, 56], ramp("#182430 #203840 #284848 #586448"));
  door(scene, [590, HORIZON, 13, 44], PAINT);
  for (const x of [44, 534]) leadedWindow(scene, [x, 92, 11, 27], DAYLIGHT);
}

/** @type {Layer} */
function loft(scene) {
  for (let x = 0; x <= WIDTH; x += 160)
    penAt(scene, x, LOFT).line("M-70-50L0 0L70-50", DARK_OAK[0], 7).line("M-70-50L0 0L70-50", DARK_OAK[3], 4);
  leadedWindow(scene, [MIDDLE, 30, 10, 20], DAYLIGHT);
  for (const x of [22, 130, 150, 262, 396, 520, 540]) crate(scene, x, LOFT, 10);
  for (const x of [26, 141, 529]) crate(scene, x, LOFT - 20, 7);
  for (const x of [64, 206, 225, 452, 612]) barrel(scene, x, LOFT);
  for (const x of [42, 96, 108, 281, 362, 376, 470, 560]) sack(scene, x, LOFT);
  for (const x of [180, 420, 590]) keg(scene, x, LOFT, 8);
  for (const x of [8, 84, 156, 484, 562, 622]) post(scene, x, LOFT + 7, HORIZON + 1);
  beam(scene, [0, LOFT, WIDTH, 8]);
}

/** The heads of weapons, each standing on the origin with the length of its haft. @type {Record<string, [string, number]>} */
const ARMS = {
  spear: ["M0-49L3-38L1-34H-1L-3-38z", 35],
  axe: ["M1-31L4-31L8-35Q12-28 8-21L4-26H-3L-5-28.5L-3-31z", 34],
  mace: ["M0-33L2-30H5L3-27L5-24H2L0-22L-2-24H-5L-3-27L-5-30H-2z", 23],
};

/** @param {Picture} scene @param {number[]} butt Its place and lean. @param {string} name */
function polearm(scene, [x, y, turn = 0], name) {
  const [head, haft] = ARMS[name];
  penAt(scene, x, y, { turn })
    .line(`M0 0V${-haft}`, OAK[0], 4)
    .line(`M0 0V${-haft}`, rounded(OAK.slice(2)), 2)
    .line(head, IRON[0], 2)
    .fill(head, (_x, _y, { across }) => IRON[across < 0.5 ? 4 : 3]);
}

/** It hangs point down. @param {Picture} scene @param {number[]} pommel Its place, and the blade's length. @param {string} grip */
function sword(scene, [x, y, length], grip) {
  const blade = `M-2 8H2V${length + 4}L0 ${length + 9}L-2 ${length + 4}z`;
  penAt(scene, x, y)
    .line(blade + "M-4 8H4M0 0V7", IRON[0], 2)
    .fill(blade, (_x, _y, { across }) => flat(IRON, 4.6 - across * 2.6))
    .fill(box(-1, 1, 2, 6), grip)
    .fill("M-5 9V6L-3 7H3L5 6V9z" + oval(0, 0, 2), rounded(BRASS));
}

/** @param {Picture} scene @param {number} x @param {number} y @param {Ramp} field */
function shield(scene, x, y, field) {
  const face = "M-8-8Q0-11 8-8Q9 5 0 10Q-9 5-8-8z";
  penAt(scene, x, y)
    .line(face, IRON[0], 2)
    .fill(face, rounded(IRON.slice(2)));
  penAt(scene, x, y, { size: 0.8 })
    .fill(face, (across) => field[across < x ? 2 : 1])
    .fill("M-8 3L0-4L8 3L5 6L0 1L-5 6z", BRASS[2]);
}

const armour = [
  line("M13 30V41M7 41H19", M.wood, 2.4),
  fill("M7 25H19L21 33H5z", M.steel, { scales: true }),
  fill("M6 14H20L18 26H8z", M.steel, { shine: true, edge: true }),
  line("M8 26H18", M.leather, 2),
  fill(oval(5, 16, 4, 3.4) + oval(21, 16, 4, 3.4), M.steel, { shine: true, edge: true }),
  line("M13 4Q15 0 20 4", M.red, 3),
  fill("M8 13V8A5 5 0 0 1 18 8V13L13 15z", M.steel, { shine: true, edge: true }),
  fill(box(9, 8, 8, 2), M.ink, { tone: 2 }),
  fill(oval(13, 20, 1.6), M.gold, { tone: 4 }),
];

/** @type {Layer} */
function armoury(scene) {
  area(scene, [164, 58, 252, 110], boards(ramp("#24101c #401828 #582030 #702c38"), 8, 1.8));
  for (const y of [66, 108]) beam(scene, [162, y, 92, 4], OAK);
  polearm(scene, [170, 108], "spear");
  polearm(scene, [180, 108], "axe");
  sword(scene, [197, 63, 29], GEMS[0][2]);
  sword(scene, [210, 63, 22], GEMS[1][2]);
  sword(scene, [223, 63, 16], GEMS[3][1]);
  shield(scene, 240, 70, GEMS[1]);
  shadow(scene, 238, 126, 12);
  prop(scene, [238, 127, 26, 43], armour);
  shield(scene, 104, 74, GEMS[0]);
  shield(scene, 136, 74, GEMS[3]);
  penAt(scene, 118, 82).line("M0-18Q13 0 0 18", OAK[4], 2).line("M-1-18V17", "#d8ccb8");
  polearm(scene, [132, 126, -9], "spear");
  polearm(scene, [137, 118, 12], "mace");
  barrel(scene, 135, 127);
  shadow(scene, 211, 118, 10);
  shield(scene, 211, 108, GEMS[0]);
}

/** Painted shelves, in bays of equal width. @param {Picture} scene @param {number} left @param {number} bays @param {number} each @param {number[]} heights */
function cabinet(scene, left, bays, each, heights) {
  const wide = bays * each + 3;
  area(
    scene,
    [left, 57, left + wide, HORIZON],
    (x, y) => PAINT[heights.some((top) => y > top + 2 && y < top + 6) || y < 62 || x % 6 === 0 ? 0 : 1],
  );
  for (const y of [56, ...heights]) timber(scene, [left, y, wide, 3], PAINT);
  for (let bay = 0; bay <= bays; bay++) timber(scene, [left + bay * each, 56, 3, 56], PAINT);
  panelling(scene, [left, 102, wide, 12], each / 2, PAINT);
}

/** @type {Layer} */
function potions(scene) {
  cabinet(scene, 259, 3, 40, [71, 85, 99]);
  for (const [row, y] of [71, 85, 99].entries())
    for (let bay = 0; bay < 3; bay++)
      for (let place = 0; place < 5; place++) {
        const x = 266 + bay * 40 + place * 7;
        if (row + bay * 3 === 2)
          motif(
            scene,
            x - 2,
            y - 9 + (place % 2),
            "21110 33330 21110 21110 21110 21110 33330 21110 21110".slice((place % 2) * 6),
            [...GEMS[place].slice(0, 3), BRASS[1]],
          );
        // The scales stand in front of the last bay, and would be lost among bottles.
        else if (row + bay < 4) bottle(scene, x + 1, y, row * 7 + bay * 2 + (place > 2 ? 8 : 0));
      }
}

/** @type {Layer} */
function crystalCase(scene) {
  cabinet(scene, 390, 3, 28, [77, 99]);
  for (let index = 0; index < 6; index++) {
    const [x, y, gem] = [405 + (index % 3) * 28, index < 3 ? 75 : 97, GEMS[index % 5]];
    glow(scene, [x, y - 6, 14], gem[2], 0.5);
    for (const side of index % 2 ? [-1, 1] : []) crystal(scene, [x + side * 2, y - 2, 9, 2.4, side * 38], gem);
    crystal(scene, [x, y - 2, 13, 3.6, 0], gem);
    timber(scene, [x - 5, y - 1, 11, 3]);
    if (index % 2 === 0) sparkle(scene, x + 6, y - 11, gem[3]);
  }
  shadow(scene, 452, 133, 14);
  crystals(scene, [452, 118, 21], GEMS[1]);
  crate(scene, 452, 134, 9);
}

/** @type {Layer} */
function counter(scene) {
  shadow(scene, MIDDLE, 128, 66);
  panelling(scene, [261, 110, 118, 19], 13, OAK);
  penAt(scene, MIDDLE, 103).fill("M-59 0H59L62 5H-62z", OAK[4]);
  beam(scene, [258, 107, 125, 4], OAK);
  penAt(scene, MIDDLE, 103)
    .fill("M-13 0H13L14 5V17L0 22L-14 17V5z", BRASS[1])
    .fill("M-11 0H11L12 5V16L0 20L-12 16V5z", (_x, y) => GEMS[0][y < 108 ? 2 : 1]);
  penAt(scene, MIDDLE, 115)
    .fill("M0-6L5 0L0 6L-5 0z", BRASS[1])
    .fill("M0-6V6L-5 0z", BRASS[2])
    .fill("M0-6V0H-5z", BRASS[3]);
  // A pair of scales, and the takings.
  penAt(scene, 356, 105)
    .line("M0 0V-15M-8-13L8-15M-3 0H3", OAK[0], 3)
    .line("M0 0V-16M-8-13L8-15M-3 0H3M-8-13L-11-6M-8-13L-5-6M8-15L5-8M8-15L11-8", BRASS[2])
    .fill("M-12-5H-3Q-7.5 0-12-5M4-7H13Q8.5-2 4-7", BRASS[1]);
  penAt(scene, 336, 106).fill(
    repeat(3, (pile) => box(pile * 4 - 2, -[3, 5, 2][pile], 3, [3, 5, 2][pile])),
    (_x, y) => BRASS[1 + (y % 2)],
  );
  penAt(scene, 284, 106)
    .fill("M-11 1L-8-4H8L11 1z", GEMS[0][0])
    .fill("M-10 0L-7-5Q-3-6 0-4Q3-6 7-5L10 0z", "#f4e8c8")
    .fill(box(0, -4, 1, 4), OAK[3]);
}

/** @type {Layer} */
function stock(scene) {
  for (const [x, y] of [
    [396, 126],
    [408, 129],
    [76, 124],
    [500, 123],
  ]) {
    shadow(scene, x, y, 10);
    sack(scene, x, y);
  }
  for (const x of [22, 520, 626]) barrel(scene, x, 124);
  crate(scene, 98, 122, 10);
  crate(scene, 56, 120, 8);
  for (const y of [74, 92]) {
    shelf(scene, 491, y, 24);
    for (let place = 0; place < 3; place++) bottle(scene, 496 + place * 7, y, y + place);
  }
  for (const [index, x] of [20, 68, 74, 552, 612].entries())
    herbs(scene, x, 56, ["#688840", "#a078b0", "#c89848"][index % 3]);
}

/** @type {Layer} */
function lamplight(scene) {
  gloom(
    scene,
    [
      [MIDDLE, 100, 290, 130],
      [50, 96, 90, 60],
      [550, 96, 100, 60],
    ],
    "#100c20",
    0.42,
  );
  glow(scene, [MIDDLE, 140, 120, 20], FIRE[3], 0.12);
  fade(scene, 30, 0, DARK_OAK[0], 0.3);
  for (const x of [256, 386]) lantern(scene, x, 62, 55);
}

export default backdrop({ indoors: true }, [walls, loft, armoury, potions, crystalCase, counter, stock, lamplight]);
