import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { textured } from "./parts/beast-hide.js";
import { limb } from "./parts/beast-shapes.js";
import { fist } from "./parts/brute-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SKIN, LACQUER, HAIR } = { SKIN: [27, 78, 56], LACQUER: [356, 66, 42], HAIR: [240, 22, 24] };

const SCOWL = ["###......##", ".####...###", ".ww#w...w#.", "..w#....w#."];
const BARK = [".w....w.", "#w####w#", "#rrrrrr#", ".#wwww#."];
const LAMELLAE = ["+..-", "...-", "----"];

/** @param {number} beat */
const head = (beat) => [
  fill(limb(`28 7 1.6, 25 3.5 2.2, 20 5 2, ${17 - SWAY[beat]} 9 0.5`), HAIR, { fur: true }),
  fill("M35 16L42 11L40 18L36 20z", shaded(SKIN, 0.8)),
  fill("M21 13H37L38 23L35 28H26L21 22z", SKIN, { edge: true }),
  fill(box(25, 15, 11, 9), SKIN, { tone: 3 }),
  fill("M21 19H24L26 25L29 27H35L33 31L24 28z", HAIR, { fur: true }),
  fill("M23 16L12 12Q15 21 23 22z", SKIN),
  crease("M16 15.5L21 19", M.wine, 2),
  marks(26, 16, SCOWL),
  fill("M32 19L34 20V22H31z", SKIN, { tone: 2 }),
  marks(28, 23, beat === 2 ? BARK : BARK.slice(0, 2)),
  fill("M20 15C20 4 37 4 38 14z", M.iron, { shine: true }),
  line("M20.5 14H37.5", M.gold, 1.8, { tone: 3 }),
  fill("M30 14L29 9L32 5L35 9L34 14L32 16z", M.gold, { shine: true }),
];

/** A glaive held at attention, with the company's pennant. @param {number} flap */
const glaiveArm = (flap) => [
  line("M9 16V59", M.wood, 2),
  fill("M7 15V8Q8 4 12 1Q10 7 13 10L11 15z", M.steel, { shine: true }),
  fill(`M8 18L${1.5} ${21 + flap}L4 ${23 + flap}L${2} ${28 + flap}L8 24z`, M.gold),
  fill(box(7, 15, 5, 2), M.gold, { tone: 3 }),
  line("M20 31L16 38L11 37", SKIN, 4.6),
  line("M15 38L12 37.5", M.iron, 5),
  fist(9, 37, 3, SKIN),
  fill("M14 34C13 25 24 24 25 31z", M.iron, { shine: true, edge: true }),
  line("M14.5 34L24 31.5", M.gold, 1.4, { tone: 3 }),
];

const body = [
  [19, 30].map((x) => fill(`M${x} 47h6v9l4 2v2h-10z`, M.iron, { shine: true })),
  textured(fill("M20 40H35L38 51H29L27.5 46L26 51H16z", LACQUER, { edge: true }), LAMELLAE),
  textured(fill("M19 27H36L37 33L34 42H21z", LACQUER), LAMELLAE),
  line("M21 41H34", HAIR, 2.6),
  marks(27, 40, ["yyy", "y#y", "yyy"]),
];

const towerShield = [
  fill("M37 28L45 25L53 28V51L45 56L37 51z", M.gold, { edge: true }),
  fill("M38.5 29L45 26.7L51.5 29V50L45 54L38.5 50z", LACQUER, { tone: 3 }),
  fill("M45 26.7L51.5 29V50L45 54z", LACQUER, { tone: 2 }),
  line("M41 44L45 47L49 44M41 48L45 51L49 48", M.gold, 1.2, { tone: 3 }),
  fill(oval(45, 37, 3.8), M.iron, { shine: true, edge: true }),
];

export default creature(55, 61, (beat) => [
  body,
  glaiveArm(SWAY[beat]),
  move({ y: SWELL[beat] >> 1 }, head(beat)),
  move({ y: SWELL[beat] }, towerShield),
]);
