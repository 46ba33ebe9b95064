// A tomb of sandstone and old gold, which the desert is filling.
import { M } from "../../kit/materials.js";
import { dots, fill, line, oval } from "../../kit/parts.js";
import { dither } from "../../kit/picture.js";
import { SQUARE } from "../cuts.js";
import { CLIFF, isRock, TILE } from "../land.js";
import { chance, noise, pick } from "../patterns.js";
import { BONE, brazier, rubble, slab, steps } from "../props.js";
import { shadowAt, toneOf } from "../shading.js";
import { withBasins } from "./parts/basin.js";
import { capstone, COPING } from "./parts/coping.js";
import { flagAt } from "./parts/flags.js";
import { squareOf, within } from "./parts/grid.js";
import { bare, plinth, shaft, skull } from "./parts/props.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const WALL = ["#190d12", "#2a171a", "#462622", "#693c2a", "#8f5a36", "#a66e40", "#c48f54", "#e8c080"];
const SLABS = ["#45322e", "#5e463a", "#785e48", "#8c7254", "#987e5c", "#9f8562", "#ae946c"];
const SAND = ["#6c5240", "#8c6e4c", "#a88c5e", "#b89c68", "#c2a872", "#d0b880"];
const WATER = ["#0c2a34", "#12505a", "#186c70", "#1e7e7c", "#38a094", "#7cd0b4", "#d0f4d8"];
const [GILT, FAIENCE] = ["#b08428", "#3a9c94"];
/** Gold and turquoise, for the letters in `BAYS` and `FRIEZE`. @type {Record<string, string | undefined>} */
const INLAY = { G: "#f0c850", g: GILT, T: FAIENCE, t: "#226068" };

/** @type {Material[]} */
const [SANDSTONE, CLAY, OLD_GOLD, TURQUOISE] = [
  [32, 46, 56],
  [16, 54, 48],
  [42, 74, 52],
  [176, 50, 42],
];

/** @type {import("./parts/flags.js").Layout[]} */
const LAYOUTS = [
  [20, 20, 20],
  [20, 20, 20],
  [10, 20, 20],
];

/** Beyond the walls is bedrock, in wavering layers. @param {Land} land @param {number} x @param {number} y */
function wallTop(land, x, y) {
  const depth = land.depthAt(x, y);
  if (depth <= COPING) return capstone(WALL, land, x, y);
  if (depth === COPING + 1) return WALL[2];
  if (depth === COPING + 2) return within(x + y, 10) < 8 ? GILT : FAIENCE;
  if (depth < COPING + 5) return WALL[depth === COPING + 3 ? 2 : 1];
  const level = y + Math.floor(noise(x, y, 40, 3) * 9);
  const down = within(level, 6);
  if (!down || chance(x + (down >> 1), level - down, 5) > 0.96) return WALL[0];
  return WALL[1 + Number(down === 1 && dither(x, y, (26 - depth) / 8))];
}

const FRIEZE = ["1111111111", "gGgtTtgGg2", "2222222222"];
/** Below the frieze, a square of wall is plain, or is carved with a winged sun. Digits are tones of sandstone. */
const BAYS = [
  [
    "44444444424444444442",
    "33333333323333333332",
    "33333343323323333332",
    "22222222222222222222",
    "44442444444444244444",
    "33332333333333233333",
    "33332333233333233433",
    "33332333333333233333",
    "22222222222222222222",
  ],
  [
    "44444444444444444442",
    "32222222222222222232",
    "32555552gGg255555232",
    "32244445GGg544442232",
    "32222442ggg244222232",
    "32222222222222222232",
    "34444444444444444432",
    "33333333333333333332",
    "22222222222222222222",
  ],
];

/** Sand has banked up against it. @param {Land} land @param {number} x @param {number} y @param {number} rise */
function wallFace(land, x, y, rise) {
  const bank = rise > 6 || land.markAt(x, y + rise) === "~" ? 0 : (driftAt(land, x, y + rise) - 0.72) * 13;
  if (rise < bank) return SAND[rise + 1 < bank ? 1 : 2];
  if (rise < 3) return WALL[rise];
  const row = CLIFF - rise;
  const bay = BAYS[Number(chance(squareOf(x), y + rise, 5) > 0.68)];
  const letter = (FRIEZE[row] ?? bay[row - FRIEZE.length])[within(x, row < FRIEZE.length ? 10 : TILE)];
  return INLAY[letter] ?? WALL[Number(letter)];
}

/** How deep the sand lies. Where there is any, it gathers by the walls. @param {Land} land @param {number} x @param {number} y */
function driftAt(land, x, y) {
  const blown = noise(x, y * 1.3, 37, 7) * 0.85;
  return blown < 0.3 ? blown : blown + land.share(x, y, 10, isRock) * 0.6 * Math.min(1, (blown - 0.3) * 9);
}

/** @param {Land} land @param {number} x @param {number} y */
function sandySlabs(land, x, y) {
  const shadow = shadowAt(land, x, y);
  const drift = driftAt(land, x, y) + (chance(x, y, 8) - 0.5) * 0.025;
  if (drift > 0.68) {
    const ripple = within(y + x * 0.3 + Math.sin(x / 4 + y / 9) * 1.2, 6);
    return toneOf(SAND, (drift < 0.72 ? 3 : ripple < 1 ? 3 : ripple < 2 ? 5 : 4) - shadow * 1.4);
  }
  const flag = flagAt(x, y, LAYOUTS);
  if (flag.isJoint || flag.isCrack)
    return drift > 0.56 ? toneOf(SAND, 3 - shadow) : toneOf(SLABS, (flag.isJoint ? 2 : 3) - shadow);
  if (chance(x, y, 10) < (drift - 0.61) * 4) return toneOf(SAND, 2 - shadow);
  const grain = chance((x + y * 5) >> 3, y >> 1, 11) * 0.6 + flag.own * 0.8;
  return toneOf(SLABS, (flag.isLit ? 6 : 4 + Number(grain > 0.75)) - (shadow && shadow + 0.6));
}

const floorOrPool = withBasins(sandySlabs, WALL, WATER);

/** 6 pixels by 7. @param {number} x @param {number} y @param {Material} body @param {Material} band */
const urn = (x, y, body, band) =>
  dots(x, y, [".LLcd.", "..cd..", ".Lccd.", "BBBbbb", "Lcccdd", ".ccdd.", "..dd.."], {
    L: [body, 4],
    c: [body, 3],
    d: [body, 2],
    B: [band, 4],
    b: [band, 2],
  });

/** @param {import("../../kit/parts.js").Parts} contents */
const niche = (contents) => [
  fill("M4 19V13Q4 8 10 8Q16 8 16 13V19z", SANDSTONE, { tone: 3 }),
  fill("M5 18V13Q5 9 10 9Q15 9 15 13V18z", SANDSTONE, { tone: 0 }),
  slab(4, 18, 12, 1, SANDSTONE, 4),
  contents,
];

const NICHES = [urn(7, 11, OLD_GOLD, TURQUOISE), urn(7, 11, CLAY, M.bone), skull(7, 12)].map(niche);

/** A golden sun, with a stone for its heart. */
const SUN = [
  plinth(4, 15, 12, 4, SANDSTONE),
  shaft(9, 12, 4, OLD_GOLD, [3, 1]),
  line("M10 1.5V13M3.5 7.5H16.5M5.5 3L14.5 12M14.5 3L5.5 12", OLD_GOLD, 1.5, { tone: 4 }),
  fill(oval(10, 7.5, 4.4), M.gold, { shine: true }),
  fill(oval(10, 7.5, 2), M.cyan, { shine: true }),
];

const COLUMN = [
  shaft(5, 5, 11, SANDSTONE, [3, 4, 4, 3, 4, 3, 2, 3, 2, 1]),
  shaft(5, 7, 2, TURQUOISE, [3, 4, 4, 4, 3, 3, 3, 2, 2, 1]),
  [6, 9].map((y) => shaft(5, y, 1, OLD_GOLD, [4, 5, 5, 4, 4, 3, 3, 2, 2, 1])),
  fill("M2 2H18L15 6H5z", SANDSTONE, { tone: 2 }),
  slab(2, 1, 16, 2, SANDSTONE, 4),
  plinth(3, 15, 14, 4, SANDSTONE),
];

const GREAT_URN = [
  plinth(6, 17, 8, 2, CLAY),
  line("M6 5Q1 5 4 10M14 5Q19 5 16 10", OLD_GOLD, 1.4, { tone: 3 }),
  fill("M7 3H13V5Q17 7 16 11Q15 15 12 17H8Q5 15 4 11Q3 7 7 5z", CLAY, { shine: true }),
  shaft(4, 9, 2, TURQUOISE, [3, 4, 4, 4, 3, 3, 3, 3, 2, 2, 1, 1]),
  [5, 8, 11, 14].map((x) => slab(x, 9, 1, 2, OLD_GOLD, 4)),
  plinth(6, 1, 8, 3, OLD_GOLD),
];

/** Leaves of green bronze, sealed with gold. @type {import("../look.js").Doors} */
const SEALED_DOORS = {
  facing: [
    slab(3, 4, 14, 13, TURQUOISE, 1),
    [4, 11].map((x) => [slab(x, 6, 5, 10, TURQUOISE, 3), slab(x + 1, 7, 4, 9, TURQUOISE, 2)]),
    fill(oval(10, 11, 3), OLD_GOLD, { shine: true }),
    slab(10, 4, 1, 13, TURQUOISE, 0),
    [0, 17].map((x) => shaft(x, 4, 14, SANDSTONE, [4, 3, 2])),
    plinth(0, 1, 20, 4, SANDSTONE),
    slab(6, 2, 8, 2, OLD_GOLD, 4),
  ],
  side: [
    shaft(7, 1, 18, TURQUOISE, [4, 2, 2, 2, 2, 1]),
    slab(7, 10, 6, 1, TURQUOISE, 0),
    [5, 13].map((x) => slab(x, 9, 2, 3, OLD_GOLD, 4)),
    [0, 18].map((y) => slab(7, y, 6, 2, OLD_GOLD, 3)),
  ],
};

/** @type {import("../look.js").Look} */
export const tomb = {
  cut: SQUARE,
  top: wallTop,
  face: wallFace,
  ground: floorOrPool,
  liquid: floorOrPool,
  glowOf: () => [44, 56, 50],
  feature: () => SUN,
  obstacle: (_cell, roll) => (roll < 0.65 ? COLUMN : GREAT_URN),
  lamp: brazier(OLD_GOLD),
  entrance: steps(SANDSTONE),
  doors: SEALED_DOORS,
  ornament: (_cell, roll) => pick(NICHES, roll),
  litter: [
    rubble(SANDSTONE)[0],
    urn(7, 8, CLAY, TURQUOISE),
    dots(5, 10, ["L..c......", "Lcccd...L.", ".cdd...Lcd"], { L: [CLAY, 4], c: [CLAY, 3], d: [CLAY, 2] }),
    BONE,
    ...bare(8),
  ],
};
