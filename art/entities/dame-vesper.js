import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, twinkles } from "../monsters/parts/upright-details.js";
import { cuirass, gauntlet, greave } from "../monsters/parts/upright-knight.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { PLATE, DUSK, MOONLIT } = { PLATE: [236, 34, 60], DUSK: [244, 52, 34], MOONLIT: [268, 42, 78] };

const STEADY = [".###..##", "#wc#..wc", ".wc...wc", "........", "......b.", "........", "...rrr.."];

/** @param {number} gust */
const hair = (gust) => [
  fill(`M27 8C20 7 18 13 ${9 + gust} 11C11 15 14 16 16 16C13 19 10 19 ${6 - gust} 18C11 24 22 23 28 18z`, M.white),
  crease("M24 12C21 15 19 16 16 16M24 16C21 19 17 20 14 20", M.white, 2),
];

const head = [
  fill("M24 2C23 7 27 8 30 8C33 8 37 7 36 2C35 5 32 5 30 5C28 5 25 5 24 2", M.gold, { tone: 4 }),
  fill(oval(31, 15, 6.5, 7), MOONLIT, { tone: 3 }),
  fill("M23 14C22 5 37 4 38 12L33 11L28 12L28 19L29 22L24 19z", PLATE, { shine: true, edge: true }),
  crease("M28.5 20L27.5 12L33 10.5L37.5 11.5", M.gold, 3),
  marks(29, 13, STEADY, { b: [MOONLIT, 2], c: [M.violet, 3] }),
];

/** The cloak is the evening: night at the shoulders, and sunset at the hem. @param {number} beat */
function cloak(beat) {
  const gust = SWAY[beat];
  const hem = `C9 ${49 + gust} 12 54 19 52C24 54 30 52 35 50`;
  return [
    fill(`M25 20C17 24 13 36 ${3 + gust} 46${hem}L35 22z`, DUSK),
    line(`M${3 + gust} 46${hem}`, M.violet, 10, { tone: 2, clip: true }),
    line(`M${3 + gust} 46${hem}`, M.pink, 5.5, { tone: 2, clip: true }),
    line(`M${3 + gust} 46${hem}`, M.fire, 2.4, { tone: 4, clip: true }),
    twinkles(
      [
        [14, 40],
        [20, 43],
        [17, 33],
      ],
      beat,
      M.gold,
    ),
  ];
}

/** She rings the curfew. @param {number} swing */
const bellArm = (swing) => [
  line("M24 24L20 30L24 34", PLATE, 4.5, { edge: true, shine: true }),
  move(
    { turn: swing * 16, about: [24, 34] },
    fill(oval(24, 44, 1.4), M.brass),
    fill("M19 43C21 41 20 36 24 36C28 36 27 41 29 43z", M.gold, { shine: true, edge: true }),
  ),
  gauntlet(24, 34, PLATE),
  fill("M18 26C18 19 26 19 28 24L24 27z", PLATE, { shine: true, edge: true }),
  crease("M18.5 25.5L24 26.5L27.5 24", M.gold, 3),
];

/** She holds the blade upright, in salute. */
const swordArm = [
  line("M35 24L39 31L44 30", shaded(PLATE, 0.85), 4.5),
  line("M45.5 27V35", M.gold, 2),
  fill("M43 25V7L45.5 2L48 7V25z", M.ice, { tone: 4 }),
  fill("M44 25V8L45.5 5L47 8V25z", DUSK, { tone: 1 }),
  fill("M39 22C42 26 49 26 52 22C51 29 40 29 39 22", M.gold, { shine: true }),
  gauntlet(45, 30.5, PLATE),
];

export default creature(54, 56, (beat) => [
  cloak(beat),
  hair(SWAY[beat]),
  greave([33, 35, 35], shaded(PLATE, 0.85), M.gold),
  greave([28, 28, 26], PLATE, M.gold),
  move({ y: SWELL[beat] >> 1 }, swordArm, twinkles([[47, 9]], beat)),
  cuirass(30, PLATE, M.gold),
  fill(`M30 34H35L${35 + SWAY[beat]} 45L32 47L${30 + SWAY[beat]} 45z`, M.violet),
  marks(31, 24, ["..y..", ".ywy.", "..y..", "..y.."]),
  head,
  bellArm(SWAY[beat]),
]);
