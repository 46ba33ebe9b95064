// Town squares, farms, roads and camps.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { flame, slab } from "../props.js";
import {
  block,
  CLAY,
  disc,
  drum,
  GRANITE,
  MARBLE,
  mirrored,
  OAK,
  patch,
  pole,
  rail,
  sketch,
  STRAW,
  streak,
  times,
  WATER,
  wheel,
} from "./shapes.js";

const FOUNTAIN = [
  drum(30, 38, 28, 15, 5, MARBLE),
  streak("M10.5 50V53M22.5 53.500V57M37.5 53.500V57M49.5 50V53", MARBLE, 1),
  disc(30, 38, 24.5, 12, MARBLE, 1),
  disc(30, 39.5, 23.5, 10.5, WATER, 2),
  disc(30, 40.5, 20, 8.5, WATER, 3),
  streak("M11 41.500H14M23 46.500H29M35 45.500H39M46 39.500H49", WATER, 4),
  drum(30, 38, 6, 2.4, 2, MARBLE),
  pole(27, 24, 6, 15, MARBLE),
  fill("M18 20Q20 29 30 29Q40 29 42 20z", MARBLE),
  disc(30, 20, 12, 4.6, MARBLE, 4),
  disc(30, 20, 9.6, 3, WATER, 3),
  mirrored(
    30,
    streak("M20 21Q16 24 16 38", WATER, 4, 2),
    streak("M19 22Q16.5 25 15.5 31", WATER, 5),
    sketch(13, 37, [WATER], "5.55.5 .5555. 4.44.4"),
  ),
  patch("M28 21V12L25 15L22 13Q22 4 30 4Q38 4 38 13L35 15L32 12V21z", WATER, 4),
  streak("M29.5 19V8M29 8Q25 5 23.5 12M31 8Q35 5 36.5 12", WATER, 5),
  mirrored(30, slab(22, 16, 1, 2, WATER, 5), slab(26, 20, 4, 1, WATER, 5)),
];

const WELL = [
  drum(20, 26, 14, 6, 7, GRANITE),
  streak("M6.5 30Q20 40.5 33.5 30M11.5 31V33M19.5 32.500V35M27.5 31V33M15.5 35V38M24.5 35V38", GRANITE, 1),
  disc(20, 26, 10.5, 3.8, M.ink, 2),
  disc(20, 27.5, 7.5, 2, WATER, 2),
  [6, 31].map((x) => pole(x, 10, 3, 18, OAK)),
  rail(9, 14, 22, 2, OAK),
  streak("M34 14.500H36.500V18.500H38", M.steel, 3),
  sketch(17, 13, [M.sand, OAK, M.steel], "424242 424242 313131 ..4... ..4... .EEED. edddcb EDDDCC edddcb .dccb."),
  patch("M7 1H33L38 11H2z", CLAY, 3),
  streak("M7 1.500H33", CLAY, 4),
  streak("M6 4.500H34M4.5 7.500H35.500M3 10.500H37", CLAY, 1),
  times(15, (at) => slab(8 + (at % 5) * 6 - (Math.floor(at / 5) % 2) * 2, 2 + Math.floor(at / 5) * 3, 1, 2, CLAY, 2)),
];

const CAMPFIRE = [
  disc(10, 14, 7, 3.4, M.ink, 3),
  [
    [5, 11],
    [15, 11],
    [3, 14],
    [17, 14],
    [6, 17],
    [14, 17],
    [10, 17.4],
  ].map(([x, y]) => fill(oval(x, y, 2.2, 1.7), GRANITE)),
  line("M6 14.500L14 12M6 12L14 14.5", OAK, 2.4),
  move({ tall: 1.5, about: [0, 13] }, flame(6, 5)),
];

const TENT = [
  streak("M9 42L2.5 55M51 42L57.5 55", M.sand, 4),
  patch("M30 5L52 31L54 54L30 26z", M.cream, 2),
  patch("M30 5L8 31L6 54L30 26z", M.cream, 4),
  [0.2, 0.65].map((along) =>
    [-1, 1].map((side) =>
      patch(
        `M30 ${5 + along * 21}l${side * (22 + along * 2)} ${26 + along * 2}v4.500L30 ${9.5 + along * 21}z`,
        M.red,
        side < 0 ? 3 : 2,
      ),
    ),
  ),
  fill("M30 26L54 55H6z", M.cream, { tone: 3, edge: true }),
  patch("M30 31Q32 46 40 55H20Q28 46 30 31", M.night, 1),
  mirrored(30, patch("M30 31Q28 46 20 55L17 48Q26 43 30 31", M.sand, 3)),
  streak("M30 3V28", OAK, 2, 2),
  patch("M31 1L39 3.500L31 6z", M.gold, 3),
  [1, 57].map((x) => pole(x, 53, 2, 4, OAK)),
];

const CART = [
  line("M38 14L57 17M38 25L57 28", OAK, 2.2),
  slab(3, 7, 38, 14, OAK, 1),
  [7, 10].map((y) => rail(3, y, 38, 2, OAK)),
  fill("M5 21Q5 7 15 6Q25 7 26 21z", STRAW, { fur: true }),
  [
    [29, 16],
    [35, 18],
  ].map(([x, y]) => fill(oval(x, y, 4.4, 4), M.fire, { edge: true })),
  [
    [29, 11],
    [35, 13],
  ].map(([x, y]) => slab(x, y, 1, 2, M.green, 4)),
  [20, 23, 26].map((y) => rail(3, y, 38, 3, M.wood)),
  [2, 39].map((x) => pole(x, 6, 3, 24, OAK)),
  wheel(20.5, 29.5, 8, M.sand),
];

const STALL = [
  [4, 53].map((x) => pole(x, 12, 3, 27, OAK)),
  slab(7, 14, 46, 10, M.wood, 0),
  block(3, 22, 54, 8, 7, OAK),
  slab(3, 33, 54, 1, OAK, 1),
  [M.red, M.slime, M.gold].map((goods, bin) => [
    slab(8 + bin * 15, 22, 14, 7, OAK, 1),
    times(7, (at) =>
      sketch(9 + bin * 15 + (at < 3 ? 2 + at * 3 : (at - 3) * 3), at < 3 ? 21 : 24, [goods], "54. 432 .21"),
    ),
    rail(8 + bin * 15, 27, 14, 2, M.sand),
  ]),
  times(7, (stripe) => {
    const [x, cloth] = [2 + stripe * 8, stripe % 2 ? M.cream : M.teal];
    return [
      disc(x + 4, 14, 4, 3, cloth, 2),
      slab(x, 2, 8, 11, cloth, 3),
      slab(x, 11, 8, 2, cloth, 4),
      slab(x, 2, 8, 1, cloth, 2),
    ];
  }),
];

const SIGNPOST = [
  pole(8, 1, 3, 18, M.wood),
  fill("M4 2H15L19 5L15 8H4z", M.sand, { tone: 4, edge: true }),
  fill("M15 9H5L1 12L5 15H15z", M.sand, { tone: 3, edge: true }),
  sketch(6, 4, [M.wood], "11.111.11 1..1.1..1"),
  sketch(5, 11, [M.wood], "111.11.1 .11.1..1"),
];

/** Its rails run to both edges, so that the next one carries them on. */
const FENCE = [
  [8, 14].map((y) => rail(0, y, 20, 2, M.wood)),
  [3, 13].map((x) => [pole(x, 5, 4, 13, M.sand), slab(x + 1, 3, 2, 2, M.sand, 4)]),
];

const HAYSTACK = [
  streak("M20 2V8", OAK, 2, 2),
  [
    "M2 34Q3 20 10 16H30Q37 20 38 34Q20 42 2 34",
    "M5 24Q8 12 20 8Q32 12 35 24L30 23L28 27L23 25L19 28L15 25L11 27L9 23z",
    "M11 14Q15 6 20 5Q25 6 29 14L25 14L23 17L19 15L16 17L14 14z",
  ].map((path) => fill(path, STRAW, { fur: true })),
  streak("M8 29L7 33M14 30L13.5 35M21.5 31V36M28 30L29 34M14 19L12 23M20.5 19V23M26 19L28 22", STRAW, 2),
  streak("M11 29L10 33M17.5 30V34M17 19L16 22M18 9L16 12", STRAW, 5),
];

const HULL = "M3 11Q24 3 42 8Q52 11 58 18Q52 25 42 27Q24 31 3 25z";

const BOAT = [
  patch("M3 24L58 18Q54 30 42 33Q22 37 5 31z", OAK, 2),
  streak("M5 28Q24 34 42 30Q51 28 55 23", OAK, 1),
  patch(HULL, OAK, 4),
  patch("M5 12.500Q24 5.5 42 10Q50 12.5 54.5 18Q50 23 42 25Q24 29 5 23.500z", M.wood, 1),
  patch("M7 16Q24 11 42 14Q48 16 52 19.500Q47 24 42 25Q24 29 7 24z", M.wood, 3),
  streak("M8 18.500H49M8 22.500H45", M.wood, 2),
  [pole(5, 12, 5, 12, OAK), pole(23, 8, 5, 19, OAK), pole(40, 10, 4, 15, OAK)],
  line("M33 19L20 34", M.sand, 1.6, { tone: 4, edge: true }),
  line("M20 34L17 37", M.sand, 3.4, { tone: 4 }),
  line("M33 15L20 4", M.sand, 1.6, { tone: 4, edge: true }),
  line("M20 5L17 3", M.sand, 3.4, { tone: 4 }),
];

const LAMP_POST = [
  fill("M5 39L8 32H12L15 39z", M.iron),
  pole(9, 12, 2, 21, M.iron),
  [rail(5, 16, 10, 2, M.iron), rail(8, 29, 4, 2, M.iron)],
  sketch(
    5,
    1,
    [M.iron, M.gold],
    "....43.... ...4432... ..443322.. 4443332222 .3deffed2. .3efffee2. .3efffee2. .3deffed2. ..3deed2.. ..3dddd2.. ..433222..",
  ),
];

const SCARECROW = [
  pole(9, 24, 2, 15, OAK),
  mirrored(10, sketch(1, 16, [STRAW], "4.. .44 43. ..3"), sketch(6, 27, [STRAW], "434 4.3 4..")),
  fill("M3 15H17V20H14L15 28L12 26L10 28L8 26L5 28L6 20H3z", M.blue),
  [slab(7, 21, 3, 3, M.red, 3), slab(7, 15, 6, 1, M.red, 3)],
  fill(oval(10, 11, 4.2), M.sand, { tone: 4 }),
  sketch(7, 10, [M.ink], ".2..2. ...... 2....2 .2222."),
  fill("M2 9L6 6.500L8 2H12L14 6.500L18 9z", M.wood),
];

const BEDROLL = [
  fill("M3 5Q10 3 17 5L18 31H2z", M.leather, { tone: 4 }),
  fill(oval(10, 8, 5.4, 3.2), M.white, { edge: true }),
  fill("M2 14Q10 12 18 14Q17 22 18 32H2Q3 22 2 14", M.teal),
  streak("M6 21Q9 23 13 22M8 26H14", M.teal, 2),
  fill("M2 13H11L18 21L9 18L2 17z", M.cream),
  line("M5 34H15", M.teal, 7, { edge: true }),
  [7, 13].map((x) => slab(x, 31, 1, 7, M.sand, 4)),
  sketch(2, 32, [M.cream], ".44. 4114 4.14 .44."),
];

/** @type {import("./index.js").Catalogue} */
export const STREET = {
  fountain: { width: 3, height: 3, parts: FOUNTAIN },
  well: { width: 2, height: 2, parts: WELL },
  stall: { width: 3, height: 2, parts: STALL },
  cart: { width: 3, height: 2, parts: CART },
  "lamp-post": { width: 1, height: 2, parts: LAMP_POST, glows: M.gold },
  signpost: { width: 1, height: 1, parts: SIGNPOST },
  fence: { width: 1, height: 1, parts: FENCE },
  haystack: { width: 2, height: 2, parts: HAYSTACK },
  scarecrow: { width: 1, height: 2, parts: SCARECROW },
  boat: { width: 3, height: 2, parts: BOAT },
  tent: { width: 3, height: 3, parts: TENT },
  campfire: { width: 1, height: 1, parts: CAMPFIRE, glows: M.fire },
  bedroll: { width: 1, height: 2, parts: BEDROLL, isFlat: true },
};
