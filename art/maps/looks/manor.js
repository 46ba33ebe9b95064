// Indoors: floorboards, panelled walls and candles.
import { M } from "../../kit/materials.js";
import { dots, fill, line, oval } from "../../kit/parts.js";
import { SQUARE } from "../cuts.js";
import { CLIFF } from "../land.js";
import { chance, noise, pick } from "../patterns.js";
import { slab, steps } from "../props.js";
import { shadowAt, toneOf } from "../shading.js";
import { withBasins } from "./parts/basin.js";
import { COPING } from "./parts/coping.js";
import { isLip, within } from "./parts/grid.js";
import { bare, FIRE, plinth, shaft } from "./parts/props.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const WALNUT = ["#120a10", "#1e1118", "#321b1e", "#4a2824", "#63382a", "#7e4c32", "#a06a40", "#c8965c"];
/** No two boards are quite the same colour. */
const BOARDS = [
  ["#3e2a24", "#543a2a", "#6c4c32", "#86623e", "#906a44", "#9c764c"],
  ["#3e2a24", "#543a2a", "#6c4c32", "#8c6842", "#977149", "#a37e52"],
  ["#3e2a24", "#543a2a", "#6c4c32", "#815c3b", "#8a6340", "#967048"],
];
const MARBLE = ["#1c2030", "#343a50", "#545c74", "#747c90", "#989cac", "#b0b2bc", "#cac8cc", "#e6e2dc"];
const WATER = ["#1a344c", "#28566e", "#346c84", "#3c788e", "#5694a4", "#8cbcc4", "#c8e4e0"];
/** Wallpaper, for the letters in `PANELLING`. @type {Record<string, string | undefined>} */
const PAPER = { d: "#1c3a3a", p: "#2c5c52", P: "#38705e", g: "#8ca470" };

/** @type {Material[]} */
const [MAHOGANY, ALABASTER, MOONLIGHT] = [
  [14, 46, 36],
  [40, 14, 76],
  [214, 80, 72],
];

const [BOARD_LENGTH, BOARD_WIDTH] = [44, 5];

/** Tones across the moulded beam that tops a wall, from its edge inwards. */
const BEAM = [0, 6, 5, 4, 4, 4, 5, 3];

/** Beyond the beam it is dark, with a faint lattice. @param {Land} land @param {number} x @param {number} y */
function wallTop(land, x, y) {
  const depth = land.depthAt(x, y);
  if (depth === 1 && isLip(land, x, y)) return WALNUT[7];
  if (depth <= COPING) return WALNUT[BEAM[depth - 1]];
  if (depth < COPING + 3) return WALNUT[2];
  if (depth < COPING + 6) return WALNUT[0];
  return WALNUT[Number(!within(x + y, 10) || !within(x - y, 10))];
}

/** Paper above the rail, and a panel below. Digits are tones of walnut. */
const PANELLING = [
  "2222222222",
  "dddddddddd",
  "pPPPPPPPpp",
  "pPPPgPPPpp",
  "pPPgPgPPpp",
  "pPPPgPPPpp",
  "pPPPPPPPpp",
  "6666666666",
  "3333333333",
  "4222222244",
  "4255555644",
  "4266666644",
  "4444444444",
  "1111111111",
];

/** @param {Land} _land @param {number} x @param {number} _y @param {number} rise */
function wallFace(_land, x, _y, rise) {
  const letter = PANELLING[CLIFF - rise][within(x, 10)];
  return PAPER[letter] ?? WALNUT[Number(letter)];
}

/** @param {Land} land @param {number} x @param {number} y */
function floorboards(land, x, y) {
  const [row, down] = [Math.floor(y / BOARD_WIDTH), within(y, BOARD_WIDTH)];
  const start = x + row * 17 + Math.floor(chance(0, row, 1) * 9);
  const along = within(start, BOARD_LENGTH);
  const isJoint = down === BOARD_WIDTH - 1 || along === BOARD_LENGTH - 1;
  const isGrain = noise(start, y * 9, 9, 3) > 0.68;
  const tone = isJoint ? 2 : isGrain ? 4 - Number(down > 0) : 4 + Number(!down);
  return toneOf(pick(BOARDS, chance(start - along, row, 2)), tone - shadowAt(land, x, y) * (isJoint ? 1 : 1.4));
}

const floorOrBath = withBasins(floorboards, MARBLE, WATER);

/** @param {number} x @param {number} y The tip of its flame. */
const candle = (x, y) =>
  dots(x, y, [".r.", "roo", "owo", ".y.", ".C.", ".C.", "BBB"], { ...FIRE, C: [M.white, 4], B: [M.brass, 3] });

const CANDELABRUM = [
  fill("M5.5 19Q6 16.5 9.5 16Q13 16.5 13.5 19z", M.brass, { shine: true }),
  line("M4.5 10Q4.5 13 9.5 13Q14.5 13 14.5 10", M.brass, 1.2, { tone: 3 }),
  shaft(9, 7, 10, M.brass, [4]),
  [candle(3, 3), candle(8, 1), candle(13, 3)],
];

/** A globe of frosted glass, in a ring of brass. */
const MOON_LAMP = [
  line("M10 13L6 18M10 13L14 18M10 13V18", MAHOGANY, 1.8, { tone: 4 }),
  line("M3.5 7Q4 13 10 13Q16 13 16.5 7", M.brass, 1.5, { tone: 4 }),
  fill(oval(10, 6.5, 5), MOONLIGHT, { glow: true }),
];

const COLUMN = [
  shaft(6, 4, 12, ALABASTER, [3, 5, 3, 4, 2, 3, 2, 1]),
  [5, 14].map((y) => shaft(5, y, 1, M.brass, [4, 5, 5, 4, 4, 3, 3, 3, 2, 2])),
  [1, 15].map((y) => plinth(4, y, 12, 4, ALABASTER)),
];

/** @param {import("../../kit/parts.js").Parts} picture 8 pixels by 7, from 6, 10. */
const framed = (picture) => [slab(5, 9, 10, 9, M.brass, 2), slab(5, 9, 9, 8, M.gold, 3), picture];

const PORTRAIT = framed([
  slab(6, 10, 8, 7, M.night, 2),
  dots(7, 11, [".hhhh.", ".hssh.", ".hssh.", "..ww..", ".rrrr.", "rrrrrr"], {
    h: [M.wood, 3],
    s: [M.skin, 3],
    w: [M.white, 3],
    r: [M.wine, 3],
  }),
]);

const SEASCAPE = framed([
  slab(6, 10, 8, 7, M.sand, 2),
  dots(6, 10, ["....s...", "...ss...", "..sss.s.", ".hhhhhh.", "wwhhhhww", "wWwwwwWw", "wwwWwwww"], {
    s: [M.cream, 4],
    h: [M.leather, 2],
    w: [M.teal, 1],
    W: [M.teal, 2],
  }),
]);

const SCONCE = [slab(7, 16, 5, 1, M.brass, 4), slab(9, 17, 1, 1, M.brass, 2), candle(5, 9), candle(11, 9)];

/** @type {import("../look.js").Doors} */
const PANELLED_DOORS = {
  facing: [
    slab(2, 3, 16, 14, MAHOGANY, 3),
    [4, 12].map((x) => [5, 12].map((y) => [slab(x, y, 4, 4, MAHOGANY, 1), slab(x + 1, y + 1, 3, 3, MAHOGANY, 4)])),
    slab(10, 3, 1, 14, MAHOGANY, 0),
    [8, 11].map((x) => slab(x, 10, 2, 1, M.gold, 4)),
    [0, 18].map((x) => shaft(x, 3, 15, ALABASTER, [3, 2])),
    plinth(0, 1, 20, 3, ALABASTER),
  ],
  side: [
    shaft(7, 1, 18, MAHOGANY, [4, 3, 3, 3, 3, 2]),
    [3, 12].map((y) => [slab(9, y, 2, 5, MAHOGANY, 1), slab(10, y + 1, 1, 4, MAHOGANY, 4)]),
    slab(7, 10, 6, 1, MAHOGANY, 0),
    [5, 13].map((x) => slab(x, 9, 2, 2, M.gold, 4)),
    [0, 19].map((y) => slab(7, y, 6, 1, ALABASTER, 3)),
  ],
};

/** @type {import("../look.js").Look} */
export const manor = {
  cut: SQUARE,
  top: wallTop,
  face: wallFace,
  ground: floorOrBath,
  liquid: floorOrBath,
  glowOf: () => MOONLIGHT,
  feature: () => MOON_LAMP,
  obstacle: () => COLUMN,
  lamp: CANDELABRUM,
  entrance: [steps(M.wood), [0, 1, 2, 3].map((step) => plinth(7, 1 + step * 4, 6, 4, M.wine))],
  doors: PANELLED_DOORS,
  ornament: (_cell, roll) => pick([PORTRAIT, SCONCE, SEASCAPE, SCONCE], roll),
  litter: [
    dots(7, 9, ["ppppp", "pkkkp", "ppppp", "pkkpp", "ppppP"], { p: [M.cream, 3], P: [M.cream, 2], k: [M.cream, 1] }),
    dots(6, 10, ["dBBBBBB", "dBBggBB", "dBBBBBB", "dpppppp"], {
      B: [M.wine, 3],
      d: [M.wine, 2],
      g: [M.gold, 3],
      p: [M.cream, 3],
    }),
    ...bare(30),
  ],
};
