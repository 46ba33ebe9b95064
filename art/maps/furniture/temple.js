// Temples, shrines and graveyards.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { slab } from "../props.js";
import {
  block,
  CLAY,
  disc,
  GRANITE,
  LEAF,
  MARBLE,
  mirrored,
  OAK,
  patch,
  pole,
  rail,
  sketch,
  streak,
  times,
} from "./shapes.js";
import { candle, goblet, openBook } from "./trinkets.js";

const ALTAR = [
  block(1, 30, 38, 6, 2, GRANITE),
  slab(5, 23, 30, 11, MARBLE, 2),
  [5, 31].map((x) => pole(x, 25, 4, 9, MARBLE)),
  slab(5, 24, 30, 1, MARBLE, 1),
  block(3, 13, 34, 9, 2, M.white),
  patch("M14 13H26V31L20 34L14 31z", M.gold, 3),
  patch("M15 13H25V30.400L20 33L15 30.400z", M.wine, 2),
  slab(15, 13, 10, 9, M.wine, 3),
  sketch(17, 24, [M.gold], "..44.. .4554. .4543. ..33.."),
  times(4, (ray) => move({ x: 20, y: 8, turn: ray * 45 }, streak("M-5.5 0H5.5", M.gold, 3, 1.4))),
  [pole(19, 11, 2, 6, M.gold), rail(17, 16, 6, 2, M.gold), fill(oval(20, 8, 3.4), M.gold, { shine: true })],
  [7, 31].map((x) => [rail(x - 1, 16, 4, 2, M.brass), candle(x, 9)]),
  goblet(27, 15),
];

const PLINTH = [block(2, 35, 16, 2, 2, GRANITE), block(3, 28, 14, 4, 4, GRANITE), slab(7, 33, 6, 2, M.brass, 3)];

const STATUE = [
  PLINTH,
  sketch(
    1,
    2,
    [MARBLE],
    `
    .......4443.......
    .5....455432....3.
    .54...453332...33.
    .544..441412..332.
    .5443.444432.3322.
    .4443..3332..3322.
    .43431..21..13232.
    .4343145443213232.
    .4331455443321222.
    .4331441541321222.
    .3431441541321232.
    .34.1344543221.22.
    .33..12343211..22.
    .3...41111121...2.
    .....44254131.....
    .....44254131.....
    .....44254131.....
    .....44254131.....
    .....442541321....
    .....442541321....
    .....442541321....
    ....4442441321....
    ....4424441322....
    ....44243413221...
    ...444243413221...
    ...443243413221...
    ...332232312211...
    ....1111111111....`,
  ),
];

/** The same figure on a wider plot, with its head and a wing on the ground beside it. */
const BROKEN_STATUE = [
  STATUE,
  fill("M5 0H20V22L14 21L12 14L10 11L8 8L6 10z", MARBLE, { cut: true }),
  streak("M7.5 10.5L9.5 11.5L11.5 14.5", MARBLE, 5),
  streak("M11.5 19L8.5 22L10.5 25L8.5 29", MARBLE, 0),
  sketch(3, 27, [LEAF], ".4... 443.. 3.343 ..23. ..3.."),
  sketch(27, 22, [MARBLE], "....4555544 ..44444333. .44343432.. 4333232.... .2211......"),
  sketch(21, 30, [MARBLE], "..4443.. .454432. 4541332. 44443321 44413321 .33322.. ..221..."),
  [
    [32, 34],
    [21, 24],
  ].map(([x, y]) => sketch(x, y, [MARBLE], "443 221")),
];

const COFFIN_LID = "M6 2H14L18 11L15 35H5L2 11z";

const COFFIN = [
  move({ y: 3 }, patch(COFFIN_LID, M.wood, 1)),
  patch(COFFIN_LID, M.wood, 4),
  patch("M7 3H13.500L17 11L14 34H6L3.5 11z", M.wood, 2),
  patch("M8 5H12L15 11.500L12.5 32H7.500L5 11.500z", M.wood, 3),
  pole(9, 8, 2, 15, M.steel),
  rail(6, 12, 8, 2, M.steel),
];

const TOMB_LID = "M12 2H28L35 15L29 47H11L5 15z";

const SARCOPHAGUS = [
  [
    [11, 1],
    [9, 2],
    [3, 0],
    [2, 2],
    [0, 4],
  ].map(([y, tone]) => move({ y }, patch(TOMB_LID, GRANITE, tone))),
  move({ wide: 0.88, tall: 0.94, about: [20, 24] }, patch(TOMB_LID, GRANITE, 2)),
  [13, 18, 23].map((x) => slab(x, 52, 4, 3, M.brass, 3)),
  rail(13, 6, 14, 7, GRANITE),
  [17, 23].map((x) => fill(oval(x, 41, 2.2, 2.6), MARBLE, { edge: true })),
  fill("M12 18Q20 13 28 18L25 39H15z", MARBLE, { edge: true }),
  fill(oval(20, 11.5, 4, 4.4), MARBLE, { edge: true }),
  sketch(16, 6, [M.gold, MARBLE], "4.4..3.3 44443333 33333222 ........ ........ .bb..bb. ........ ...cc..."),
  [pole(19, 19, 2, 19, M.gold), rail(16, 26, 8, 2, M.gold)],
  mirrored(20, line("M13 19L13.5 23.500L18 22.5", MARBLE, 2.6, { tone: 4, edge: true })),
];

const GRAVESTONE = [
  fill(oval(10, 16.5, 8.5, 2.4), M.leather),
  patch("M4 16V7Q4 1 10 1Q16 1 16 7V16z", GRANITE, 4),
  patch("M5 16V8Q5 3 10 3Q16 3 16 8V16z", GRANITE, 3),
  slab(15, 6, 1, 10, GRANITE, 2),
  [slab(9, 4, 2, 7, GRANITE, 1), slab(7, 6, 6, 2, GRANITE, 1), slab(7, 12, 6, 1, GRANITE, 1)],
  sketch(2, 14, [LEAF], "4.4..........4. .43.........434 333.4......3.3."),
];

const URN = [
  mirrored(10, streak("M7 5Q1.5 3 2.5 7Q3 9 5 10", CLAY, 2, 1.4)),
  rail(6, 17, 8, 2, CLAY),
  fill("M7 3H13V6Q17 8 16 12Q15 15 12 17H8Q5 15 4 12Q3 8 7 6z", CLAY, { shine: true }),
  sketch(4, 9, [M.gold, M.night], "cccccccccccb c4c4cc3c3c2b cccccccccccb"),
  disc(10, 3, 4.4, 2, CLAY, 4),
  slab(8, 2, 4, 1, CLAY, 0),
];

const BELL = [
  [2, 34].map((x) => [pole(x, 4, 4, 32, OAK), block(x - 1, 34, 6, 3, 2, GRANITE)]),
  block(1, 2, 38, 3, 3, OAK),
  pole(18, 6, 4, 5, M.iron),
  disc(20, 29, 11.5, 2.6, M.brass, 0),
  fill(oval(20, 32, 2.4), M.iron, { shine: true }),
  fill("M8 29Q13 25 13 17Q13 10 20 10Q27 10 27 17Q27 25 32 29Q20 30 8 29", M.gold, { shine: true }),
  streak("M14 16.500H26M12 25.500H28", M.brass, 2),
  streak("M16.5 18Q16.5 21 15.5 23", M.gold, 5),
];

const ORGAN = [
  block(3, 24, 54, 3, 29, M.wood),
  [9, 5, 9, 16, 11, 6, 1, 6, 11, 16, 9, 5, 9].map((top, at) => {
    const x = 4 + at * 4;
    return [
      [3, 5, 3, 1].map((tone, across) => slab(x + across, top, 1, 35 - top, M.gold, tone)),
      slab(x, 24 + Math.floor(top / 3), 3, 2, M.wine, 0),
    ];
  }),
  block(2, 34, 56, 2, 2, OAK),
  [5, 48].map((x) => [slab(x, 40, 7, 13, M.wood, 1), slab(x + 1, 41, 5, 11, M.wine, 2)]),
  slab(14, 38, 32, 14, M.wood, 0),
  [39, 44].map((y) => [
    slab(15, y, 30, 4, M.white, 4),
    times(14, (key) => ![2, 6, 9, 13].includes(key) && slab(17 + key * 2, y, 1, 2, M.ink, 2)),
  ]),
  rail(13, 48, 34, 2, OAK),
  [22, 36].map((x) => slab(x, 56, 2, 3, OAK, 2)),
  block(20, 52, 20, 3, 2, M.wine),
];

const PEW = [
  slab(3, 2, 54, 8, M.wood, 2),
  times(9, (at) => sketch(4 + at * 6, 4, [M.wood], ".00. 0000 0000 0000")),
  rail(3, 1, 54, 2, OAK),
  block(3, 9, 54, 5, 2, OAK),
  [18, 40].map((x) => slab(x, 16, 2, 3, OAK, 1)),
  [1, 56].map((x) => [pole(x, 1, 3, 18, OAK), slab(x, 8, 3, 1, OAK, 5), slab(x, 9, 3, 1, OAK, 1)]),
];

const LECTERN = [
  block(5, 16, 10, 2, 1, OAK),
  pole(8, 10, 4, 7, M.wood),
  block(2, 2, 15, 7, 2, OAK),
  openBook(4, 2),
  slab(9, 7, 1, 5, M.red, 3),
];

/** @type {import("./index.js").Catalogue} */
export const TEMPLE = {
  altar: { width: 2, height: 2, parts: ALTAR, glows: M.gold },
  pew: { width: 3, height: 1, parts: PEW },
  lectern: { width: 1, height: 1, parts: LECTERN },
  organ: { width: 3, height: 3, parts: ORGAN },
  bell: { width: 2, height: 2, parts: BELL },
  statue: { width: 1, height: 2, parts: STATUE },
  "broken-statue": { width: 2, height: 2, parts: BROKEN_STATUE },
  candles: {
    width: 1,
    height: 1,
    glows: M.fire,
    parts: [
      [9, 2],
      [4, 6],
      [14, 5],
      [7, 10],
      [12, 11],
    ].map(([x, y]) => [slab(x - 1, y + 6, 4, 2, M.cream, 2), candle(x, y)]),
  },
  urn: { width: 1, height: 1, parts: URN },
  coffin: { width: 1, height: 2, parts: COFFIN },
  sarcophagus: { width: 2, height: 3, parts: SARCOPHAGUS },
  gravestone: { width: 1, height: 1, parts: GRAVESTONE },
};
