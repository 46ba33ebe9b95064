import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { crease, marks, twinkles } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const GLASS = [164, 58, 54];

const LANCET = "M0 0L-8 -10V-28Q-8 -37 0 -44Q8 -37 8 -28V-10z";
/** Each pane of a window, from the top: the sky, the sun going down, and the ground. @type {[string, Material][]} */
const PANES = [
  [LANCET, M.blue],
  ["M-8 -30L0 -35L8 -30V-10H-8z", M.violet],
  ["M-8 -25L0 -29L8 -25V-10H-8z", M.pink],
  ["M-8 -19L0 -23L8 -19V-10H-8z", M.fire],
  [oval(0, -16, 4.5), M.gold],
  ["M0 0L-8 -10V-15L0 -12L8 -14V-10z", M.teal],
];

/** A wing is a chapel window. @param {number} turn @param {number} tone */
const wing = (turn, tone) =>
  move(
    { x: 45, y: 47, turn },
    PANES.map(([path, material]) => [fill(path, material, { tone }), line(path, M.night, 1, { tone: 1 })]),
    line("M0 -43V-21M0 -11V0", M.night, 1, { tone: 1 }),
    line("M-5 -23L-3 -26M-4 -35L-2 -38M-6 -16L-5 -18", M.white, 1, { tone: 5 }),
    line(LANCET, M.steel, 1.4, { tone }),
  );

/** Its last meal is still on view. */
const abdomen = [
  fill("M47 48C44 62 22 68 4 53C16 52 30 45 47 48", GLASS, { tone: 3 }),
  fill("M4 53L17 51L13 58zM38 48L46 48L40 56z", GLASS, { tone: 4 }),
  fill("M17 53L37 50L38 58L28 62L17 60z", M.blue, { tone: 1 }),
  crease("M18 57L21 54M18 59L19 58", M.ice, 3),
  marks(22, 53, ["......wwww..", "w..w.wwwwww.", ".ww..w#ww#w.", "w..w.wwwwww.", "......wgwg.."], {
    w: [M.bone, 4],
    g: [M.bone, 1],
  }),
  crease("M12 54L24 51", M.white, 5),
];

/** @param {string} thigh @param {number[]} knee @param {number} toe @param {Material} glass */
const leg = (thigh, [x, y], toe, glass) => [
  line(`M${thigh}L${x} ${y}`, glass, 3),
  line(`M${x} ${y}L${toe} 74L${toe + Math.sign(toe - 42) * 3} 76`, glass, 2),
  fill(oval(x, y, 2), M.gold),
];

/** @param {Material} glass @param {number} tone */
const scythe = (glass, tone) => [
  line("M0 0L7 9", glass, 3.6),
  fill("M5 9L13 -5L17 -3L13 6L9 11z", glass, { shine: true, edge: true }),
  fill("M14 -7C24 -6 28 6 23 19L22 10L20 11L20 5L18 6L17 0L14 -1z", M.ice, { tone: tone - 1, edge: true }),
  fill("M14 -7C24 -6 28 6 23 19C24 7 22 -2 14 -4z", M.ice, { tone: tone + 1 }),
  fill(oval(14.5, -4, 2.3), M.gold),
];

const thorax = [
  fill("M41 49L48 35L50 23L56 24L57 35L50 53L44 55z", GLASS, { tone: 2, edge: true }),
  fill("M41 49L48 35L50 23L53 24L53 35L45 51z", GLASS, { tone: 3 }),
  fill("M48 36L50 27L53 34zM42 48L47 39L48 45z", GLASS, { tone: 5 }),
  crease("M48 37L55 39M45 46L52 47", GLASS, 1),
];

/** @param {number} twitch */
const head = (twitch) => [
  line(`M56 11Q55 5 ${50 + twitch} 2M60 11Q63 5 ${68 + twitch} 2`, M.gold, 1, { tone: 4 }),
  fill("M49 12L58 9L68 12L65 21L61 26L56 24z", GLASS, { tone: 4, edge: true }),
  fill("M60 10L68 12L65 21L61 26z", GLASS, { tone: 3 }),
  fill("M46 10L50 8L57 14L55 19L48 17z", M.red, { shine: true, edge: true }),
  fill("M68 8L71 11L69 17L64 19L63 14z", M.red, { shine: true, edge: true }),
  marks(49, 11, [
    "ww...............w",
    "w.................",
    "",
    "....##..........#",
    "....##..........#",
    "....##..........#",
  ]),
  marks(57, 22, ["#.....#", ".#####.", ".ww#ww.", ".w...w.", ".w...w."]),
];

export default creature(86, 78, (beat) => [
  wing(-16 + SWELL[beat] * 2, 2),
  wing(-58 - SWELL[beat] * 2, 3),
  leg("47 52", [62, 56], 67, shaded(GLASS)),
  leg("42 54", [38, 64], 35, shaded(GLASS)),
  move({ x: 57, y: 33 - SWAY[beat], turn: -4 }, scythe(shaded(GLASS), 3)),
  abdomen,
  leg("44 56", [29, 67], 21, GLASS),
  thorax,
  leg("47 52", [55, 61], 54, GLASS),
  move({ x: 51, y: 38 + SWAY[beat], turn: 20 }, scythe(GLASS, 4)),
  move({ x: SWAY[beat] }, head(SWAY[beat])),
  twinkles(
    [
      [15, 24],
      [79, 30],
      [35, 10],
      [73, 48],
    ],
    beat,
  ),
]);
