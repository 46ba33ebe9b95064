import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, twinkles } from "../monsters/parts/upright-details.js";
import { cuirass, gauntlet, greave } from "../monsters/parts/upright-knight.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { PLATE, DUSK, MOONLIT } = { PLATE: [226, 30, 68], DUSK: [244, 52, 34], MOONLIT: [268, 42, 78] };

const STEADY = [
  "..hhhbbbbhh",
  ".hhbffffffh",
  "hh####ff###",
  "hb#wcffffwc",
  "hbfwcffffwc",
  "hbffffffbff",
  "hbfppffffff",
  ".hbfffrrff.",
  "..hbffffff.",
  "....bbfff..",
];

/** @param {number} gust */
const hair = (gust) => [
  fill(`M27 10C18 7 18 16 ${9 + gust} 12C10 16 13 17 15 17C12 19 9 18 ${5 - gust} 19C12 25 19 18 27 21z`, M.white),
  crease("M24 12C21 15 19 16 16 16M24 16C21 19 17 20 14 20", M.white, 2),
];

/** She is crowned with the evening star. */
const head = [
  fill(oval(30, 14, 7, 7), M.white),
  marks(27, 11, STEADY, {
    f: [MOONLIT, 4],
    b: [MOONLIT, 3],
    c: [M.violet, 2],
    h: [M.white, 3],
    p: [M.pink, 4],
    r: [M.pink, 2],
  }),
  fill("M22 17C20 3 37 2 38 11L28 11L26 18z", PLATE, { shine: true }),
  line("M25.5 17L27.5 10.5H37.5", M.gold, 1.2, { tone: 3 }),
  fill("M25 11L23 4L28 7L32 1L35 7L39 4L38 11z", M.gold, { shine: true }),
  marks(30, 6, ["..c..", ".cwc.", "..c.."], { c: [M.violet, 2] }),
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
        [13, 44],
        [20, 43],
        [19, 36],
      ],
      beat,
      M.gold,
    ),
  ];
}

/** She rings the curfew. @param {number} swing */
const bellArm = (swing) => [
  line("M23 24L18 30L12 28", PLATE, 4, { edge: true, shine: true }),
  move(
    { turn: swing * 14, about: [10, 28] },
    fill(oval(10 - swing, 39, 1.5), M.brass),
    fill("M5 38C8 36 5 30 10 30C15 30 12 36 15 38z", M.gold, { shine: true, edge: true }),
    line("M5.5 37.5H14.5", M.gold, 1, { tone: 4 }),
  ),
  gauntlet(10, 27.5, PLATE),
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
  greave([33, 35, 35], shaded(PLATE, 0.85), PLATE),
  greave([28, 28, 26], PLATE, M.white),
  move({ y: SWELL[beat] >> 1 }, swordArm, twinkles([[47, 9]], beat)),
  cuirass(30, PLATE, M.gold),
  fill(`M30 34H35L${35 + SWAY[beat]} 45L32 47L${30 + SWAY[beat]} 45z`, M.violet),
  marks(30, 24, [".bb.", "bb..", "bb..", ".bbb"], { b: [DUSK, 3] }),
  head,
  bellArm(SWAY[beat]),
]);
