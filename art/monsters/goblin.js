import { creature, SWAY } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { bareFoot } from "./parts/brute-limbs.js";
import { crease, marks, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SKIN, RAG } = { SKIN: [92, 58, 45], RAG: [350, 55, 42] };

const LEER = ["###......##", "yy###...##y", "yyy#y...y#y", ".yy#y...y#."];
const GRIN = ["#..........", "##.........", "#w#######w#", ".#ww#ww#w#.", "..#######.."];
const SNIGGER = [...GRIN.slice(0, 4), ".#rrpprr#..", "..######..."];

/** Its helmet is a saucepan. */
const saucepan = [
  line("M20 7L12 2.5", M.wood, 2.4),
  fill("M19 11L20 4L32 3L34 10z", M.steel, { shine: true, edge: true }),
  line("M18 11L35 9.5", M.steel, 1.6, { tone: 4 }),
  crease("M28 5L30 6.5L29 8", M.steel),
];

/** @param {number} beat */
const head = (beat) => [
  move({ turn: SWAY[beat] * -6, about: [33, 16] }, fill("M32 13L45 7Q42 17 33 19z", shaded(SKIN, 0.85))),
  fill("M17 17C17 7 35 7 35 16C37 24 32 28 26 27C21 27 17 23 17 17", SKIN, { edge: true }),
  fill(oval(28, 17, 6.5, 5), SKIN, { tone: 3 }),
  move(
    { turn: SWAY[beat] * 6, about: [19, 17] },
    fill("M20 14L3 9Q7 21 20 21z", SKIN),
    fill("M18 16L7 12Q11 18 18 19z", M.pink, { tone: 2 }),
    marks(10, 18, ["y.y", ".y."]),
  ),
  marks(23, 13, LEER),
  marks(22, 19, beat % 2 ? SNIGGER : GRIN),
  fill("M29 16Q35 16 40 21Q34 21 29 20z", SKIN),
  saucepan,
];

const swag = [
  fill("M15 24C7 21 2 27 3 32C4 38 15 37 17 31z", M.sand),
  fill(box(6, 29, 4, 4), M.wood, { tone: 3 }),
  marks(5, 28, ["..#...", "......", ".....#", "#.....", "......", "...#.."]),
];

const knifeArm = [
  line("M28 29L33 32L37 30", shaded(SKIN, 0.9), 3),
  fill("M39 28L42 23L41.5 21L47 16C48 22 46 27 41 30z", M.steel, { shine: true }),
  line("M38 26.5L42 30", M.brass, 1.5),
  fill(oval(38, 30, 2.3), SKIN),
];

const legs = [
  line("M26 34L30 36L29 39", shaded(SKIN, 0.85), 3),
  bareFoot(27, 42, 9, shaded(SKIN, 0.85)),
  line("M21 34L18 37L17 39", SKIN, 3),
  bareFoot(15, 42, 9, SKIN),
];

const body = [
  fill("M19 25H29L30 35L27 34L25 37L22 35L18 37L17 31z", RAG),
  crease("M18 32.5H29", M.sand, 3),
  line("M20 27L15 30L15 26", SKIN, 3, { edge: true }),
];

export default creature(49, 43, (beat) => [
  legs,
  move({ y: beat % 2 }, swag, body),
  move({ y: -SWAY[beat] }, knifeArm, twinkles([[46, 18]], beat)),
  move({ y: beat % 2 }, head(beat)),
]);
