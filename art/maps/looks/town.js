// Cobbled streets and canals, between timbered houses.
import { M } from "../../kit/materials.js";
import { dots, fill, line, oval } from "../../kit/parts.js";
import { SQUARE } from "../cuts.js";
import { plankDoors } from "../doors.js";
import { CLIFF, isRock, TILE } from "../land.js";
import { blockAt, chance, noise, pick } from "../patterns.js";
import { lantern, slab } from "../props.js";
import { shadowAt, toneOf } from "../shading.js";
import { withBasins } from "./parts/basin.js";
import { squareOf, within } from "./parts/grid.js";
import { bare, plinth, shaft, tuft } from "./parts/props.js";
import { houseAt, roof } from "./parts/roofs.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Land } from "../land.js" */

const COBBLES = ["#45424f", "#5a5660", "#706b70", "#837d7e", "#938d8a", "#9b9590", "#a8a29a"];
const QUAY = ["#1e2030", "#363848", "#505060", "#6c6872", "#8c8688", "#a49e98", "#b8b2a6", "#d0cab8"];
const CANAL = ["#14304c", "#1e5270", "#286c88", "#307a94", "#4c9aac", "#8cc8cc", "#d4f0e8"];
const WEEDS = "#6c7c58";
/** In the shade of the eaves, and in the sun. */
const PLASTERS = [
  ["#a08c7c", "#e8d8b4"],
  ["#a08478", "#e4bca0"],
  ["#94909c", "#e0dcd4"],
  ["#a08860", "#e4c880"],
];
const SHUTTERS = ["#3c7058", "#40608c", "#94483c"];
/** Timber, glass and stone, for the letters in `FRONTS`. @type {Record<string, string | undefined>} */
const FITTINGS = { "#": "#2a1c22", T: "#5c3a2c", w: "#a8d0dc", g: "#2c4468", G: "#5488b0", s: QUAY[4], j: QUAY[2] };

/** @type {Material[]} */
const [GRANITE, LEAF, BEACON] = [
  [36, 10, 64],
  [104, 42, 40],
  [196, 70, 62],
];

/** One square of a house's front. `,` is plaster in shade, `.` in the sun, and `S` a shutter. */
const FRONTS = [
  [
    "####################",
    "T,,,,,,,,,,,,,,,,,,,",
    "T,,,,,,TTTTTTT,,,,,,",
    "T,...SSTgggggTSS....",
    "T,...SSTGGTGGTSS,...",
    "T,...SSTGGTGGTSS,...",
    "T,...SSTwGTwGTSS,...",
    "T,...SSTwwTwwTSS,...",
    "T,....TTTTTTTTT,,...",
    "T,.....,,,,,,,,,....",
    "TTTTTTTTTTTTTTTTTTTT",
    "ssssjssssjssssjssssj",
    "ssjssssjssssjssssjss",
    "####################",
  ],
  [
    "####################",
    "T,,,,,,,,,T,,,,,,,,,",
    "TT,,,,,,,,T,,,,,,,,T",
    "T,T.......T,......T.",
    "T,.T......T,.....T..",
    "T,..T.....T,....T...",
    "T,...T....T,...T....",
    "T,....T...T,..T.....",
    "T,.....T..T,.T......",
    "T,......T.T,T.......",
    "TTTTTTTTTTTTTTTTTTTT",
    "ssssjssssjssssjssssj",
    "ssjssssjssssjssssjss",
    "####################",
  ],
];

/** It has no door, which players would try to open. @param {Land} land @param {number} x @param {number} y @param {number} rise */
function houseFront(land, x, y, rise) {
  const [column, row] = [squareOf(x), squareOf(y + rise) - 1];
  const own = houseAt(column, row);
  const isCorner = within(x) === TILE - 1 && !isRock(land.markAt(x + 1, row * TILE));
  const letter = FRONTS[Number(chance(column, row, 5) > 0.72)][CLIFF - rise][isCorner ? 0 : within(x)];
  if (letter === "S") return pick(SHUTTERS, (own * 31) % 1);
  return FITTINGS[letter] ?? pick(PLASTERS, (own * 17) % 1)[Number(letter === ".")];
}

/** Cobbles, with weeds between them here and there. @param {Land} land @param {number} x @param {number} y */
function street(land, x, y) {
  const shadow = shadowAt(land, x, y);
  const cobble = blockAt(x + Math.floor(chance(0, Math.floor(y / 5), 3) * 3), y, 7, 5);
  const isCorner = (cobble.across === 0 || cobble.across === 5) && (cobble.down === 0 || cobble.down === 3);
  if (cobble.isJoint || isCorner)
    return !shadow && noise(x, y, 15, 7) + land.wetnessAt(x, y) > 0.86 ? WEEDS : toneOf(COBBLES, 3 - shadow);
  const isLit = cobble.down === 0 && cobble.own > 0.3;
  const patch = cobble.own * 0.5 + noise(cobble.x, cobble.y, 40, 5);
  return toneOf(COBBLES, 4 + Number(patch > 0.72) + Number(isLit) - (shadow && shadow + 0.6));
}

const streetOrCanal = withBasins(street, QUAY, CANAL);

const STREET_LAMP = [shaft(9, 9, 8, M.iron, [3, 1]), plinth(7, 16, 6, 3, M.iron), lantern(7, 1, M.iron)];

const FOUNTAIN = [
  fill("M1 12V15Q10 22 19 15V12z", GRANITE, { tone: 2 }),
  fill(oval(10, 12, 9, 4.6), GRANITE, { tone: 4 }),
  fill(oval(10, 12, 7, 3), BEACON, { tone: 2 }),
  shaft(9, 6, 7, GRANITE, [4, 2]),
  line("M10 5Q6 -1 4.5 11M10 5Q14 -1 15.5 11", BEACON, 1.2, { tone: 4 }),
  slab(9, 1, 2, 5, BEACON, 5),
];

const TREE_IN_A_TUB = [
  shaft(9, 10, 5, M.wood, [3, 1]),
  plinth(5, 15, 10, 4, GRANITE),
  slab(7, 15, 6, 1, M.leather, 1),
  [oval(10, 5, 5, 4), oval(6.5, 8.5, 4, 3.5), oval(13, 8.5, 4.4, 3.5)].map((crown) => fill(crown, LEAF, { fur: true })),
];

/** A compass rose, set in the street. */
const WAYMARK = [
  fill(oval(10, 10, 8.5), GRANITE, { tone: 4 }),
  fill(oval(10, 10, 7), M.blue, { tone: 1 }),
  fill("M10 2L12 8L18 10L12 12L10 18L8 12L2 10L8 8z", M.gold, { tone: 4 }),
  fill(oval(10, 10, 2), M.brass, { tone: 2 }),
];

/** @param {Material} petal */
const windowBox = (petal) =>
  dots(5, 15, [".pl.Pl.pl.P", "lPllplLPllp", "WWWWWWWWWWw", ".wwwwwwwww."], {
    p: [petal, 3],
    P: [petal, 4],
    l: [LEAF, 3],
    L: [LEAF, 4],
    W: [M.wood, 4],
    w: [M.wood, 2],
  });

/** @param {Material} cloth */
const awning = (cloth) =>
  [0, 1, 2, 3, 4, 5, 6].map((stripe) => {
    const material = stripe % 2 ? M.cream : cloth;
    return [slab(3 + stripe * 2, 8, 2, 5, material, 2), slab(3 + stripe * 2, 8, 2, 3, material, 3)];
  });

const TRIMMINGS = [windowBox(M.pink), awning(M.red), windowBox(M.gold), awning(M.blue)];

/** @type {import("../look.js").Look} */
export const town = {
  cut: SQUARE,
  top: roof,
  face: houseFront,
  ground: streetOrCanal,
  liquid: streetOrCanal,
  glowOf: () => BEACON,
  feature: () => FOUNTAIN,
  obstacle: () => TREE_IN_A_TUB,
  lamp: STREET_LAMP,
  entrance: WAYMARK,
  doors: plankDoors(M.wood, GRANITE),
  ornament: (_cell, roll) => pick(TRIMMINGS, roll),
  litter: [tuft(5, 9, LEAF), tuft(11, 12, LEAF), ...bare(14)],
};
