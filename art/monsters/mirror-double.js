import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { marking } from "./parts/beast-hide.js";
import { points, spots } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { crease, twinkles } from "./parts/upright-details.js";

/** @type {import("../kit/materials.js").Material} */
const SILVER = [208, 26, 72];

/** It has no depth, so nothing is rounded. @param {string} path @param {number} tone */
const pane = (path, tone) => fill(path, SILVER, { tone, edge: true });

const GLASS = oval(16, 25, 11, 17);

const frame = [
  line("M10 41L6 46.5H4M22 41L25 46.5H27", M.brass, 2.4),
  fill(GLASS, M.night, { tone: 2 }),
  fill("M6 24L8 13L17 8L20 10L14 14L13 20L10 19zM6 29L11 31L11 36L15 41L9 38z", M.ice, { tone: 2 }),
  crease("M8 18L14 11", M.ice, 5),
  line(GLASS, M.gold, 3, { shine: true }),
  fill(spots("16 4.5 3, 11.5 6.5 2, 20.5 6.5 2, 3.5 25 2.2, 6 13 1.8, 6 37 1.8, 16 43 2.2"), M.gold, { shine: true }),
  marks(15, 4, "rr rr"),
];

const legs = [
  pane("M27 32L31 36L24 40L19 38L17 41L15 40L16 34L23 35z", 2),
  pane("M30 34L35 32L40 38L39 44L43 46V48H35L35 40z", 3),
  fill(box(35, 41, 5, 1), SILVER, { tone: 5 }),
];

const figure = [
  pane("M28 21L17 23L20 26L16 30L26 31z", 1),
  pane("M27 21H37L36 30L38 35L31 37L24 35L27 30z", 3),
  fill(box(27, 30, 9, 2), SILVER, { tone: 1 }),
  pane("M27 13H39V19L36 22H30L27 19z", 4),
  pane("M25 20V12L28 7.5L33 6L38 7.5L41 13L37 12L35 14L33 12L30 15L29 19z", 2),
  crease("M28 10.5L32 8", SILVER, 5),
  marks(32, 15, "##..## c#..c# c#..c# ...... ..###."),
];

const shield = [
  pane("M21 23L27 21.5L32 23V29L27 35L21 29z", 4),
  fill("M27 22L32 23V29L27 35z", SILVER, { tone: 3 }),
  marks(24, 25, "..d.. .ddd. ddddd .ddd. ..d..", { d: [SILVER, 1] }),
];

const sword = [
  pane("M35 22L41 25L44 24L45 28L40 29L35 26z", 3),
  move(
    { x: 45, y: 26, turn: 22 },
    pane("M-2 -3V-18L0 -22L2 -18V-3z", 3),
    fill("M-2 -3V-18L0 -22V-3z", SILVER, { tone: 5 }),
    line("M-4 -3H4M0 -3V4", SILVER, 1.8, { tone: 2 }),
    pane(box(-2, -1.5, 4, 4), 4),
  ),
];

/** A band of light slides over it. @param {number} beat */
const gleam = (beat) =>
  marking(fill("M30 15H39V19L36 22V29H33V22H30z", SILVER), line(`M26 ${21 + beat * 4}l16 -10`, SILVER, 2, { tone: 5 }));

export default creature(59, 49, (beat) => [
  frame,
  legs,
  move(
    { y: SWELL[beat] >> 1 },
    move({ y: SWAY[beat] }, sword),
    figure.slice(0, -1),
    gleam(beat),
    figure.slice(-1),
    crease("M35.5 7L33.5 10L35.5 13M31 19L34 23L33 26L36 28M33 33L32 36", M.night, 1),
    shield,
    crease("M21 27L24 29L25 32", M.night, 1),
  ),
  move({ y: SWAY[beat] }, fill("M46 37l4 -3l-1 6zM51 42l3 -1l-2 4z", SILVER, { tone: 4 })),
  twinkles(points("53 6, 12 27, 46 44"), beat),
]);
