// Homes, inns and cellars.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { flame, slab } from "../props.js";
import {
  block,
  CLAY,
  disc,
  drum,
  GRANITE,
  LEAF,
  OAK,
  patch,
  pole,
  rail,
  sketch,
  streak,
  times,
  trestle,
  WATER,
} from "./shapes.js";
import { candle, flask, jar, loaf, openBook, plate, tankard } from "./trinkets.js";

/** @import { Material } from "../../kit/materials.js" */

const CHAIR = sketch(
  4,
  1,
  [OAK, M.red],
  `
  .54......43.
  .4344444432.
  .4322222232.
  .43..43..32.
  .43..43..32.
  .4344444432.
  .4322222232.
  .43..43..32.
  .4311111132.
  44ddeeeedd33
  4deeddddddc3
  4dddddddddc3
  4cccccccccc3
  444444444443
  321111111121
  32........21
  32........21
  21........11`,
);

/** @param {number} width In pixels. @param {Material} blanket */
const bed = (width, blanket) => [
  rail(2, 3, width - 4, 6, OAK),
  slab(2, 8, width - 4, 10, M.white, 2),
  times(width / 20, (side) => {
    const x = width > 20 ? 6 + side * 16 : 4;
    return [slab(x, 9, 12, 5, M.white, 1), slab(x, 8, 12, 5, M.white, 5), slab(x + 1, 12, 11, 1, M.white, 3)];
  }),
  slab(2, 15, width - 4, 19, blanket, 2),
  slab(3, 15, width - 7, 17, blanket, 3),
  rail(2, 15, width - 4, 3, M.white),
  times((width - 12) / 4, (at) =>
    sketch(5 + at * 4 + (width > 20 ? 1 : 0), 21 + (at % 2) * 4, [blanket], ".4. 454 .4."),
  ),
  rail(2, 32, width - 4, 5, OAK),
  [1, width - 3].map((x) => [pole(x, 1, 2, 10, OAK), pole(x, 30, 2, 9, OAK)]),
];

/** Its boards are at 15, 25 and 35. */
const SHELVING = [
  slab(2, 5, 36, 34, M.wood, 0),
  slab(4, 8, 32, 29, M.wood, 1),
  [15, 25, 35].map((y) => [rail(3, y, 34, 2, OAK), slab(3, y + 2, 34, 1, M.wood, 0)]),
  [2, 36].map((x) => pole(x, 5, 2, 34, OAK)),
  block(1, 1, 38, 4, 2, OAK),
];

const BINDINGS = [M.red, M.blue, M.sand, M.green, M.wine, M.teal, M.brass];

/** @param {number} foot @param {number} first Which binding it starts with. @param {number} count */
const books = (foot, first, count) =>
  times(count, (at) => {
    const [x, height] = [5 + at * 3, 7 - ((at * at + first) % 3)];
    const binding = BINDINGS[(first + at) % BINDINGS.length];
    return [pole(x, foot - height, 3, height, binding), slab(x, foot - height + 1, 2, 1, M.gold, 5)];
  });

const BARREL = sketch(
  3,
  1,
  [OAK, M.steel],
  `
  ...44444444...
  .442222222244.
  .423333333324.
  .422222222223.
  .443333333343.
  .c4444444433b.
  3edd2332321bb1
  344eeddcccb211
  34424332322121
  34424332322121
  34424332322121
  d442433232212b
  3edd4332322bb1
  334eeddcccb211
  .342433232211.
  .332332222111.
  ..2222212111..
  ....111111....`,
);

const CRATE = [
  block(2, 2, 16, 5, 12, OAK),
  slab(3, 4, 14, 1, OAK, 2),
  slab(4, 9, 12, 8, OAK, 1),
  [5, 8, 11, 14].map((x) => slab(x, 10, 2, 7, OAK, 2)),
  streak("M4 9L16 17M16 9L4 17", M.sand, 3, 1.8),
  [7, 17].map((y) => rail(2, y, 16, 2, M.sand)),
  [2, 16].map((x) => pole(x, 7, 2, 12, M.sand)),
];

/** @param {number} x @param {number} y @param {Material} cloth */
const sack = (x, y, cloth) =>
  move(
    { x, y },
    fill("M3 0H9L7.5 3Q12 6 11.5 11Q11 13 6 13Q1 13 0.5 11Q0 6 4.5 3z", cloth, { edge: true }),
    slab(4, 3, 4, 1, M.wood, 2),
    streak("M4.5 5L3.5 7M7.5 5L8.5 8", cloth, 2),
  );

const CAULDRON = [
  streak("M5 15L4 18M15 15L16 18", M.iron, 2, 2),
  fill(oval(10, 11, 8, 6), M.iron, { shine: true }),
  disc(10, 7, 8, 3.4, M.iron, 4),
  disc(10, 7, 6.4, 2.2, M.slime, 3),
  sketch(6, 1, [M.slime], "......4. ..45.... ..44.... ........ .....54. 45...44. 44..4..."),
  sketch(6, 15, [M.fire, M.gold], ".3..3..3 33.3e333 3e3efee3 .3effe3."),
];

const HEARTH = [
  block(8, 1, 24, 3, 10, GRANITE),
  slab(3, 15, 34, 20, GRANITE, 3),
  streak("M8 7.500H31M8 10.500H31M15.5 5V7M24.5 5V7M12.5 8V10M20.5 8V10M27.5 8V10", GRANITE, 1),
  streak("M4 22.500H36M4 26.500H36M4 30.500H36M6.5 23V26M33.5 23V26M10.5 19V22M29.5 19V22", GRANITE, 1),
  block(1, 33, 38, 4, 2, GRANITE),
  streak("M10 33V26Q10 20 20 20Q30 20 30 26V33", GRANITE, 4, 2),
  patch("M11 35V26Q11 21 20 21Q29 21 29 26V35z", M.wine, 0),
  flame(12, 26),
  flame(20, 26),
  flame(16, 23),
  slab(16, 31, 8, 2, M.gold, 4),
  line("M13 34.500L21 33.500M19 33.500L27 34.5", M.wood, 2.2),
  block(1, 13, 38, 3, 2, OAK),
  candle(4, 8),
  jar(31, 8, M.blue),
];

const DESK = [
  [3, 26].map((x) => [
    slab(x, 22, 11, 13, M.wood, 1),
    [25, 30].map((y) => [rail(x + 1, y, 9, 4, M.wood), slab(x + 4, y + 1, 3, 1, M.gold, 4)]),
  ]),
  block(1, 7, 38, 15, 2, OAK),
  slab(10, 10, 19, 9, M.green, 2),
  openBook(14, 11),
  slab(4, 15, 4, 2, M.brass, 3),
  candle(5, 9),
  sketch(31, 4, [M.white, M.night], "....55 ...554 ..554. ..543. .543.. .4.... .4.... ddc... ccb... ccb..."),
];

const BATHTUB = [
  drum(20, 7, 17, 6, 6, OAK),
  streak("M3.5 11Q6 15.5 20 15.500Q34 15.5 36.5 11", M.steel, 2),
  disc(20, 7, 15, 4.4, OAK, 1),
  disc(20, 8, 14, 3.4, WATER, 4),
  [
    [10, 7],
    [13, 5.5],
    [15, 8],
  ].map(([x, y]) => fill(oval(x, y, 2.4, 2), M.white)),
  pole(26, 10, 6, 7, M.white),
];

/** @type {import("./index.js").Catalogue} */
export const HOUSEHOLD = {
  table: { width: 2, height: 1, parts: [trestle(1, 2, 38, 11, 6), tankard(7, 4), plate(17, 6, M.fire), loaf(28, 4)] },
  "round-table": {
    width: 2,
    height: 2,
    parts: [
      line("M20 32L12 36M20 32L28 36", M.wood, 3),
      pole(18, 26, 4, 10, M.wood),
      drum(20, 16, 18, 11, 2, OAK),
      disc(20, 16, 16.5, 9.8, OAK, 3),
      streak("M8 10.500H32M4 15.500H36M6 20.500H34", OAK, 2),
      slab(18, 14, 4, 2, M.brass, 4),
      candle(19, 8),
      tankard(8, 12),
      tankard(27, 10),
      plate(18, 19, M.fire),
    ],
  },
  chair: { width: 1, height: 1, parts: CHAIR },
  stool: {
    width: 1,
    height: 1,
    parts: [
      streak("M7 11L5 16M13 11L15 16M10 11V17", OAK, 2, 2),
      drum(10, 7, 6, 3.4, 2, OAK),
      disc(10, 7, 4, 2, OAK, 3),
    ],
  },
  bench: { width: 2, height: 1, parts: trestle(1, 6, 38, 5, 6) },
  bed: { width: 1, height: 2, parts: bed(20, M.blue) },
  "double-bed": { width: 2, height: 2, parts: bed(40, M.wine) },
  shelves: {
    width: 2,
    height: 2,
    parts: [
      SHELVING,
      [jar(5, 8), jar(12, 8, M.cream), flask(23, 8, M.green), flask(29, 8, M.red)],
      [loaf(6, 21), tankard(16, 20), tankard(22, 20), jar(29, 18, M.blue)],
      [jar(6, 28, M.teal), plate(15, 31, M.gold), jar(24, 28), candle(32, 28)],
    ],
  },
  bookcase: { width: 2, height: 2, parts: [SHELVING, books(15, 0, 10), books(25, 4, 8), books(35, 2, 10)] },
  desk: { width: 2, height: 2, parts: DESK },
  counter: {
    width: 3,
    height: 1,
    parts: [
      slab(2, 11, 56, 8, M.wood, 1),
      times(11, (at) => pole(3 + at * 5, 13, 4, 6, M.wood)),
      block(1, 3, 58, 7, 2, OAK),
      [flask(6, 1, M.green), flask(12, 1, M.red), tankard(28, 3), tankard(36, 2), plate(47, 4, M.gold)],
    ],
  },
  barrel: { width: 1, height: 1, parts: BARREL },
  crate: { width: 1, height: 1, parts: CRATE },
  sacks: { width: 1, height: 1, parts: [sack(7, 1, M.sand), sack(1, 6, M.bone)] },
  cauldron: { width: 1, height: 1, parts: CAULDRON, glows: M.slime },
  hearth: { width: 2, height: 2, parts: HEARTH, glows: M.fire },
  bathtub: { width: 2, height: 1, parts: BATHTUB },
  "potted-plant": {
    width: 1,
    height: 1,
    parts: [
      fill("M6 13H14L13 19H7z", CLAY),
      rail(5, 12, 10, 2, CLAY),
      [-62, 62, -30, 30, 0].map((turn) =>
        move(
          { x: 10, y: 11.5, turn },
          fill("M0 0Q-4 -6 0 -10.500Q4 -6 0 0", LEAF, { tone: turn > 0 ? 3 : 4, edge: true }),
        ),
      ),
    ],
  },
};
