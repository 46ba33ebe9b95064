// What is laid on the floor or sunk in it, and the ways up and down.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { slab } from "../props.js";
import { block, disc, GRANITE, MARBLE, OAK, patch, pole, sketch, streak, times, WATER } from "./shapes.js";

/** @param {number} x @param {number} y @param {number} across @param {number} down */
const diamond = (x, y, across, down) => `M${x - across} ${y}L${x} ${y - down}L${x + across} ${y}L${x} ${y + down}z`;

const RUG = [
  times(16, (at) => slab(1, 4 + at * 2, 58, 1, M.cream, 3)),
  slab(4, 3, 52, 33, M.wine, 2),
  slab(6, 5, 48, 29, M.gold, 2),
  slab(7, 6, 46, 27, M.blue, 1),
  times(11, (at) => [7, 31].map((y) => slab(9 + at * 4, y, 2, 1, M.cream, 3))),
  slab(10, 9, 40, 21, M.wine, 3),
  patch(diamond(30, 19.5, 16, 9.5), M.gold, 3),
  patch(diamond(30, 19.5, 13, 7.5), M.blue, 1),
  patch(diamond(30, 19.5, 7, 4.5), M.cream, 3),
  patch(diamond(30, 19.5, 4, 2.5), M.wine, 3),
  [12, 45].map((x) => [11, 25].map((y) => sketch(x, y, [M.gold], ".3. 343 .3."))),
];

/** @type {import("../../kit/materials.js").Material} */
const ARCANE = [280, 90, 66];
const RUNES = ["4.4 .4. .4.", "444 ..4 .4.", "4.. 444 4.4", ".4. 4.4 444"];

/** @param {number} turn In twelfths. @param {number} reach */
const onCircle = (turn, reach) => [
  30 + Math.sin((turn * Math.PI) / 6) * reach,
  30 - Math.cos((turn * Math.PI) / 6) * reach,
];

const MAGIC_CIRCLE = [
  streak(oval(30, 30, 24.5), M.night, 2, 7),
  [28, 21].map((radius) => streak(oval(30, 30, radius), ARCANE, 4, 1.2)),
  times(12, (at) => {
    const [x, y] = onCircle(at, 24.5).map((along) => Math.round(along - 1.5));
    return sketch(x, y, [M.cyan], RUNES[at % RUNES.length]);
  }),
  [0, 1.5].map((first) =>
    streak(`M${[0, 3, 6, 9].map((turn) => onCircle(first + turn, 20.5)).join("L")}z`, ARCANE, 4, 1.2),
  ),
  streak(oval(30, 30, 7), ARCANE, 4, 1.2),
  fill(diamond(30, 30, 4, 4), M.cyan, { glow: true }),
];

const PIT_MOUTH = "M4 12L11 5L21 4L31 6L36 14L35 27L29 35L17 36L7 32L3 22z";

const PIT = [
  streak(PIT_MOUTH, GRANITE, 3, 3),
  patch(PIT_MOUTH, M.leather, 3),
  streak("M11.5 7V14M19.5 6V12M27.5 7V13M32.5 11V17M6.5 12V18", M.leather, 1),
  patch("M3.5 20L11 11L21 10L30 12L35.5 19L35 27L29 35L17 36L7 32z", M.leather, 1),
  patch("M4 23L12 16L21 14L29 17L35 23V27L29 35L17 36L7 32z", M.ink, 1),
  streak("M4 25L7 33L17 37L29 36L36 28", GRANITE, 4, 1.4),
];

const GRATE = [
  block(2, 2, 16, 15, 1, M.iron),
  slab(4, 4, 12, 12, M.ink, 1),
  [7, 12].map((y) => slab(4, y, 12, 1, M.steel, 2)),
  [5, 8, 11, 14].map((x) => slab(x, 4, 1, 12, M.steel, 3)),
];

/** Seen from the side, where its rise shows. From the front it would pass for a shutter. */
const STAIRS_UP = [
  patch("M1 38V33H7V28H13V23H19V18H25V13H31V8H39V38z", GRANITE, 2),
  streak(
    "M8 34.5H38M20 29.5H38M26 24.5H38M32 19.5H38M17.5 35V37M29.5 35V37M23.5 30V34M33.5 30V34M29.5 25V29M34.5 20V24",
    GRANITE,
    1,
  ),
  times(6, (step) => {
    const [x, y, width] = [1 + step * 6, 26 - step * 5, step < 5 ? 6 : 8];
    return [
      slab(x, y, width, 9, MARBLE, step < 3 ? 3 : 4),
      slab(x, y, 1, 9, MARBLE, 5),
      slab(x, y + 8, width, 1, MARBLE, 5),
      slab(x, y + 9, width, 1, GRANITE, 1),
      step < 5 && slab(x + 5, y, 1, 8, GRANITE, 1),
    ];
  }),
];

const STAIRS_DOWN = [
  block(2, 2, 36, 34, 2, GRANITE),
  streak("M13.5 3V6M26.5 3V6M3 14.5H37M3 25.5H37", GRANITE, 1),
  slab(6, 6, 28, 32, M.ink, 1),
  patch("M6 6L11 12V38H6zM34 6L29 12V38H34z", M.iron, 1),
  // Each step is narrower and darker than the one before.
  [4, 3, 2, 1, 0].map((tone, step) => {
    const [x, y, width] = [6 + step, 33 - step * 5, 28 - step * 2];
    return [slab(x, y + 1, width, 4, MARBLE, tone), slab(x, y + 1, width, 1, MARBLE, tone + 1)];
  }),
];

const STEPS = [5, 4, 3].map((tone, step) => {
  const [x, y, width] = [7 - step * 3, 1 + step * 6, 26 + step * 6];
  return [slab(x, y, width, 6, GRANITE, 1), slab(x, y, width, 4, GRANITE, 2), slab(x, y, width, 3, MARBLE, tone)];
});

const SPIKES = [
  disc(10, 14, 9, 4.6, M.iron, 2),
  [
    [7, 13],
    [13, 13],
    [4, 16],
    [16, 16],
    [10, 18],
  ].map(([x, y]) =>
    move(
      { x, y },
      fill("M-2.6 0L0 -12L2.6 0z", M.steel, { tone: 2, edge: true }),
      patch("M-2.6 0L0 -12V0z", M.steel, 5),
    ),
  ),
];

/** How far the bridge arches above its ends. @param {number} x */
const archAt = (x) => Math.round(6 * Math.sin((x / 60) * Math.PI));

const BRIDGE = [
  times(14, (at) => {
    const [x, y] = [2 + at * 4, 15 - archAt(4 + at * 4)];
    return [slab(x, y, 4, 23, OAK, 1), slab(x, y, 3, 20, OAK, at < 6 ? 4 : 3)];
  }),
  [9, 30].map((y) => [
    [1, 15, 29, 42, 56].map((x) => pole(x, y - archAt(x + 1), 3, 8, M.red)),
    line(`M2.5 ${y}Q30 ${y - 12} 57.5 ${y}`, M.red, 2.4, { edge: true }),
  ]),
];

const PUDDLE = [
  patch("M2 10Q3 5 9 6Q15 3 18 8Q19 12 14 13Q12 17 6 15Q1 14 2 10", WATER, 2),
  disc(9.5, 10.5, 6, 3, WATER, 3),
  streak("M6 9.500H9M11 11.500H13", WATER, 5),
];

/** @type {import("./index.js").Catalogue} */
export const GROUND = {
  rug: { width: 3, height: 2, parts: RUG, isFlat: true },
  "magic-circle": { width: 3, height: 3, parts: MAGIC_CIRCLE, glows: ARCANE, isFlat: true },
  pit: { width: 2, height: 2, parts: PIT, isFlat: true },
  spikes: { width: 1, height: 1, parts: SPIKES, isFlat: true },
  grate: { width: 1, height: 1, parts: GRATE, isFlat: true },
  puddle: { width: 1, height: 1, parts: PUDDLE, isFlat: true },
  bridge: { width: 3, height: 2, parts: BRIDGE, isFlat: true },
  "stairs-up": { width: 2, height: 2, parts: STAIRS_UP },
  "stairs-down": { width: 2, height: 2, parts: STAIRS_DOWN, isFlat: true },
  steps: { width: 2, height: 1, parts: STEPS, isFlat: true },
};
