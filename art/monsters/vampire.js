import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb } from "./parts/beast-shapes.js";
import { clawedHand } from "./parts/myth-limbs.js";
import { crease, marks } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { LINING, CLOTH, PALLOR } = { LINING: [350, 78, 46], CLOTH: [256, 34, 27], PALLOR: [225, 36, 74] };

const STARE = ["##........#", ".###.....##", "..####.###.", ".wwee...wee", "..wee...we."];
const GRIN = ["#.......#", "#########", "#ww#r#ww#", ".#wrrrw#.", "..#####.."];

/** One hand holds the cape out like a bat's wing. @param {number} billow */
function cape(billow) {
  const hem = `Q${9 + billow} 26 ${3 + billow} 38Q12 38 ${10 + billow} 51Q18 48 ${20 + billow} 58Q30 53 38 58Q42 52 ${50 + billow} 54`;
  return [
    line(`M30 27L17 22L4 15${hem}L42 27z`, CLOTH, 3),
    fill(`M30 28L17 23L5 16${hem}L41 28z`, LINING, { tone: 3 }),
    fill(`M27 29L${20 + billow} 57Q30 53 38 57Q42 52 46 53L40 29z`, LINING, { tone: 1 }),
    fill(`M18 26L${11 + billow} 50L16 49L22 28zM12 21L${4 + billow} 37L8 38L15 24z`, LINING, { tone: 2 }),
    crease(`M17 28L${10 + billow} 45M10 23L${6 + billow} 32`, LINING, 4),
  ];
}

const collar = [
  line("M29 27L20 9L33 15L47 9L40 27z", CLOTH, 2.4),
  fill("M29 27L21 10L33 16L46 10L40 27z", LINING, { tone: 3 }),
];

const head = [
  fill("M27 10C28 3 41 3 42 11V22L38 26H34L28 20z", PALLOR, { tone: 4, edge: true }),
  fill("M28 15L30 21L35 26H33L28 21z", PALLOR, { tone: 2 }),
  fill("M26 17L25 9L22 5L28 5C33 0 42 2 43 10L40 7L37 11L33 7L30 9L29 17z", CLOTH, { shine: true }),
  crease("M28 6.5Q31 3.5 36 4.5", M.steel, 3),
  fill("M29 15L24 12L26 18L29 20z", PALLOR, { tone: 3 }),
  marks(31, 11, STARE, { e: [M.red, 3] }),
  marks(32, 18, GRIN),
];

const suit = [
  fill(limb("32 42 2.8, 31 50 2.2, 31 57 1.8", "37 42 2.8, 39 50 2.2, 38 57 1.8"), CLOTH),
  fill("M28 61V57H33L35 61zM36 61V57H40L46 60V61z", CLOTH, { shine: true }),
  marks(29, 57, ["wwww...wwww"]),
  fill("M28 27H41L39 38L40 44L35 42L27 47L30 37z", CLOTH),
  fill("M32 27H39L38 39L36 41L33 39z", M.gold, { tone: 2 }),
  fill("M32 26H39L36 35z", M.white, { tone: 5 }),
  marks(35, 28, ["ee", "ee"], { e: [M.red, 3] }),
  marks(35, 36, ["y", ".", "y"]),
  line("M29 29L18 25L9 19", CLOTH, 4),
  clawedHand({ x: 8, y: 17, turn: -110, wide: 0.65, tall: 0.7 }, PALLOR, M.white),
];

const toast = [
  line("M40 30L45 37L51 34", CLOTH, 4),
  line("M50.5 32.5L51.5 36", M.white, 1.6, { tone: 4 }),
  fill("M50 22H59Q59 28 55.5 29V35L57 37H52L53.5 35V29Q50 28 50 22", M.gold, { shine: true }),
  fill(box(51, 22, 7, 2), LINING, { tone: 3 }),
  fill(oval(54, 32.5, 2.4, 2), PALLOR),
];

const BAT = [
  ["bb.......bb", "bbb.b.b.bbb", ".bbbbbbbbb.", ".b.bybyb.b.", "....bbb...."],
  ["....b.b....", "..bbbbbbb..", ".bbbybybbb.", "bbb.bbb.bbb", "b.........b"],
];

export default creature(64, 62, (beat) => [
  cape(SWAY[beat]),
  move({ y: SWELL[beat] >> 1 }, collar),
  suit,
  move({ y: -SWELL[beat] }, toast),
  move({ y: SWELL[beat] >> 1 }, head),
  marks(51, 5 + SWAY[beat], BAT[beat % 2], { b: [M.violet, 3] }),
]);
