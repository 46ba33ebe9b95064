// Castles, great halls and guardrooms.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { slab } from "../props.js";
import {
  block,
  disc,
  drum,
  MARBLE,
  mirrored,
  OAK,
  patch,
  pole,
  rail,
  sketch,
  streak,
  times,
  trestle,
} from "./shapes.js";
import { candle, flask, goblet, loaf, plate, star } from "./trinkets.js";

const ROAST = [
  disc(20, 18, 9, 4, M.steel, 2),
  disc(20, 17.5, 8.5, 3.4, M.steel, 5),
  fill(oval(19, 15, 6, 4), [22, 70, 44], { shine: true, edge: true }),
  sketch(21, 10, [M.brass, M.bone], "....ff ...eef ..43.. .4432. .332.. .11..."),
];

const FRUIT = sketch(
  54,
  11,
  [M.gold, M.red, M.green, M.violet],
  `
  ....ed.yx...
  ..EDdcyxxw..
  .edDCEDxwed.
  .dcedDCywdc.
  555444443332
  .4443333221.
  ...332221...
  ....4432....`,
);

/** Its top runs to both edges, so that the next one carries it on. */
const LONG_TABLE = [
  [6, 70].map((x) => [slab(x, 30, 4, 8, OAK, 1), slab(x, 34, 3, 4, OAK, 2)]),
  slab(0, 3, 80, 29, OAK, 2),
  rail(0, 3, 80, 26, OAK),
  slab(0, 28, 80, 1, OAK, 4),
  slab(0, 31, 80, 1, OAK, 1),
  slab(0, 11, 80, 10, M.wine, 3),
  [11, 20].map((y) => slab(0, y, 80, 1, M.gold, 3)),
  [M.fire, M.green, M.brass, M.red].map((food, seat) => [
    plate(5 + seat * 20, 5, food),
    goblet(14 + seat * 20, 4),
    plate(68 - seat * 20, 23, food),
    goblet(63 - seat * 20, 22),
  ]),
  ROAST,
  FRUIT,
  [loaf(2, 14), loaf(44, 14), flask(71, 11, M.green), slab(36, 16, 4, 2, M.gold, 4), candle(37, 10)],
];

const THRONE = [
  block(3, 31, 34, 6, 2, MARBLE),
  fill("M10 26V9L14 7L20 1L26 7L30 9V26z", M.gold),
  fill("M14 24V12Q14 8 20 8Q26 8 26 12V24z", M.red, { edge: true }),
  sketch(19, 4, [M.cyan], "54 32"),
  [
    [17, 12],
    [22, 12],
    [17, 17],
    [22, 17],
  ].map(([x, y]) => slab(x, y, 1, 1, M.gold, 4)),
  [9, 28].map((x) => [pole(x, 7, 3, 16, M.gold), fill(oval(x + 1.5, 5.5, 2.2), M.gold, { shine: true })]),
  block(12, 22, 16, 5, 2, M.red),
  rail(11, 29, 18, 3, M.gold),
  [7, 29].map((x) => [pole(x, 20, 4, 14, M.gold), fill(oval(x + 2, 22, 3, 2.6), M.gold, { shine: true, edge: true })]),
  block(15, 32, 10, 5, 2, M.wine),
];

const WEAPON_RACK = [
  [2, 35].map((x) => pole(x, 12, 3, 26, OAK)),
  rail(2, 20, 36, 3, OAK),
  block(1, 33, 38, 3, 2, OAK),
  pole(8, 9, 2, 26, M.sand),
  sketch(6, 1, [M.steel, M.red], "..54.. ..53.. .5532. .5532. 455322 .4532. ..42.. .dddc. .d..c."),
  sketch(13, 8, [M.gold, M.wine], "..443.. ..dcb.. ..dcb.. ..dcb.. 5444332 3.333.2"),
  [slab(15, 14, 3, 19, M.steel, 3), slab(15, 14, 1, 19, M.steel, 5), slab(16, 33, 1, 2, M.steel, 4)],
  pole(26, 5, 2, 30, M.sand),
  mirrored(27, patch("M26 9L22 5Q18.5 11 22 17L26 13z", M.steel, 3), streak("M22 6Q19.5 11 22 16", M.steel, 5)),
  fill(oval(31, 29, 6), M.gold, { edge: true }),
  fill(oval(31, 29, 4.6), M.blue),
  disc(31, 29, 1.6, 1.6, M.steel, 5),
];

const ARMOUR_STAND = [
  block(2, 34, 16, 3, 2, OAK),
  sketch(
    2,
    3,
    [M.steel, M.red, M.gold, M.ink],
    `
    .......edd......
    ......eddcc.....
    .......dc.cc....
    ......4543......
    .....455432.....
    .....454332.....
    .....wwwwww.....
    .....43ww21.....
    .....43ww21.....
    ......3221......
    .454.EEDDCC.432.
    4554145543214321
    4432145543213221
    EDDC14543321DDCC
    .43.14443321.32.
    .43..344322..32.
    .21..133221..11.
    .43..CDFECC..32.
    .43.44343222.32.
    454.43333221.432
    332.22211111.221
    ....443..332....
    ....432..321....
    ....432..321....
    ....EED..DDC....
    ....211..111....
    ....542..431....
    ....432..321....
    ....432..321....
    ...4432..3321...
    ..44321..23321..
    ..11111..11111..`,
  ),
];

const MIRROR = [
  mirrored(10, streak("M8 31L4 37", M.brass, 3, 2.4)),
  fill(oval(10, 18, 8.6, 15), M.gold, { shine: true }),
  fill(oval(10, 18, 6, 12.4), M.ice, { tone: 2, edge: true }),
  disc(9.5, 16.5, 5.4, 10.6, M.ice, 3),
  streak("M6 17L12 10", M.ice, 5, 2),
  streak("M7 21L14 13M10 25L13 21.5", M.ice, 5),
  sketch(7, 1, [M.gold], "..54.. 4.43.3 444332"),
];

const CANDELABRA = [
  fill("M4 38Q5 34 10 33Q15 34 16 38z", M.gold),
  streak("M4 15Q4 21 10 21Q16 21 16 15", M.gold, 3, 1.8),
  pole(9, 12, 2, 23, M.gold),
  [21, 28].map((y) => fill(oval(10, y, 2.2, 1.6), M.gold, { shine: true })),
  [
    [3, 7],
    [9, 4],
    [15, 7],
  ].map(([x, y]) => [candle(x, y), rail(x - 1, y + 7, 4, 2, M.gold)]),
];

const BANNER = [
  block(5, 35, 10, 2, 2, MARBLE),
  pole(9, 1, 2, 35, OAK),
  patch("M3 5H17V30L10 25L3 30z", M.gold, 3),
  patch("M4 5H16V28L10 23.600L4 28z", M.blue, 3),
  slab(14, 5, 2, 21, M.blue, 2),
  slab(4, 6, 12, 1, M.blue, 1),
  sketch(6, 11, [M.gold], "5..54..3 54.44.33 54444333 44443332 ........ 44443332"),
  rail(1, 4, 18, 2, M.gold),
];

/** Coins in rows, from the peak down: where each row starts, and how many it has. */
const COIN_ROWS = [
  [17, 1],
  [14, 2],
  [11, 3],
  [9, 4],
  [7, 5],
  [4, 6],
  [2, 7],
  [9, 4],
];

const GOLD_HEAP = [
  move(
    { x: 25, y: 19, turn: 25 },
    pole(-1, -10, 3, 13, M.steel),
    rail(-4, -11, 9, 2, M.brass),
    pole(-1, -15, 3, 4, M.wine),
  ),
  patch("M3 32L12 18L19 13L26 21L37 32L28 36H10z", M.brass, 2),
  COIN_ROWS.map(([left, count], row) =>
    times(count, (at) =>
      sketch(
        left + at * 5,
        12 + row * 3 + ((at + row) % 2),
        [M.gold],
        at * 1.6 < count ? ".543. 43333 .222." : ".433. 33332 .221.",
      ),
    ),
  ),
  [M.red, M.cyan, M.violet].map((gem, at) => sketch(9 + at * 8, [27, 20, 29][at], [gem], ".54. 4432 .21.")),
  [
    [1, 36],
    [33, 36],
  ].map(([x, y]) => sketch(x, y, [M.gold], ".54. 4432")),
  star(6, 13, M.white),
];

const HARP = [
  times(5, (at) => slab(5 + at * 2, 12, 1, 21 - at * 4, M.cream, 5)),
  line("M6 34L16.5 14", OAK, 3.4),
  line("M3 8Q7 5 10 10Q13 14 17 12", M.gold, 3),
  pole(2, 6, 2, 29, M.gold),
  block(1, 34, 11, 2, 2, M.gold),
];

const MAP_TABLE = [
  trestle(1, 5, 58, 24, 8),
  slab(8, 8, 44, 18, M.cream, 3),
  patch("M36 8H52V26H28Q36 22 33 17Q39 14 36 8", M.ice, 2),
  streak("M13 22Q18 14 24 18T31 12", M.red, 2),
  [
    [11, 10],
    [17, 9],
  ].map(([x, y]) => sketch(x, y, [M.sand], "..1.. .121. 12221")),
  [6, 51].map((x) => pole(x, 7, 3, 20, M.cream)),
  sketch(22, 16, [M.red, M.ink], "d443 d332 d... d... d..."),
  sketch(31, 8, [M.blue, M.ink], "d443 d332 d... d... d..."),
  star(43, 17, M.gold),
];

/** @type {import("./index.js").Catalogue} */
export const HALL = {
  "long-table": { width: 4, height: 2, parts: LONG_TABLE },
  "map-table": { width: 3, height: 2, parts: MAP_TABLE },
  throne: { width: 2, height: 2, parts: THRONE },
  "weapon-rack": { width: 2, height: 2, parts: WEAPON_RACK },
  "armour-stand": { width: 1, height: 2, parts: ARMOUR_STAND },
  column: {
    width: 1,
    height: 2,
    parts: [
      block(2, 31, 16, 5, 3, MARBLE),
      drum(10, 31, 7, 2, 2, MARBLE),
      [3, 5, 4, 2, 4, 3, 2, 3, 2, 1].map((tone, at) => slab(5 + at, 9, 1, at % 9 ? 23 : 22, MARBLE, tone)),
      slab(5, 10, 10, 2, MARBLE, 1),
      rail(4, 8, 12, 3, MARBLE),
      block(2, 1, 16, 5, 3, MARBLE),
    ],
  },
  mirror: { width: 1, height: 2, parts: MIRROR },
  candelabra: { width: 1, height: 2, parts: CANDELABRA, glows: M.fire },
  banner: { width: 1, height: 2, parts: BANNER },
  harp: { width: 1, height: 2, parts: HARP },
  "gold-heap": { width: 2, height: 2, parts: GOLD_HEAP },
};
