import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { ASH, crease, flame, marks, motes, smoke } from "./parts/upright-details.js";

/** @type {import("../kit/materials.js").Material} */
const SOOTY = [250, 10, 72];
const RAPT = ["....#..#...", "..##....##.", "...........", ".#..#..#..#", "..##....##."];
const NOTE = ["..yy.", "..y.y", "..y..", "yyy..", "yyy.."];

/** The mitre is a chimney, and it is lit. @param {number} beat */
const mitre = (beat) => [
  flame(21, 8, beat, 0.55),
  fill("M18 16L16 7L25 6L31 13z", M.wine),
  line("M16 7.5L25 6", M.gold, 2),
  line("M18.5 15.5L31 13", M.gold, 2.4, { shine: true }),
  marks(21, 9, ["y..", ".oy", ".yy"]),
];

/** @param {number} beat */
const head = (beat) => [
  fill(oval(26, 21, 8, 7.5), M.skin),
  fill(oval(28, 20, 5.5, 4), M.skin, { tone: 3 }),
  fill("M17 17L20 17L21 23L27 23L35 22C37 28 35 33 31 37L29 34L27 36C21 33 16 27 17 17", SOOTY, { fur: true }),
  fill(oval(30, 26.5, 2.6, 2.4 + SWELL[beat] * 0.5), M.ink, { tone: 2 }),
  fill(box(29, 27 + (SWELL[beat] >> 1), 2, 2), M.pink, { tone: 3 }),
  marks(22, 16, RAPT),
  fill(oval(30, 22, 2, 1.5), M.pink),
  marks(27, 31, ["o", "", "....o"]),
  mitre(beat),
];

/** @param {number} beat */
function censer(beat) {
  const x = 49 + SWAY[beat] * 4;
  const y = 46 - Math.abs(SWAY[beat]);
  return [
    smoke(x + 5, y - 5, beat, 1.4, 1.6),
    line(`M47.5 29L${x} ${y - 4}`, M.steel, 1, { tone: 3 }),
    fill(`M${x - 2} ${y + 6}h4l-2 -4zM${x - 2} ${y - 3}h4l-2 -3z`, M.brass),
    fill(oval(x, y, 4.6, 4.2), M.brass, { shine: true }),
    fill(box(x - 4, y - 1, 8, 3), M.ink, { tone: 3 }),
    marks(x - 4, y - 1, ["o.oo.oo.", "y.yy.yy.", "o.oo.oo."]),
    motes([[x, y + 5]], M.fire, beat, 1),
  ];
}

const censerArm = [
  fill("M32 29L44 26L45 32C44 37 42 41 39 42L32 37z", shaded(M.violet)),
  line("M44 26.5L44.5 33L41 40", M.gold, 1.4),
  fill(oval(47.5, 28, 2.5), M.skin),
];

const skywardArm = [
  line("M8 22L7 17M7 17L4 14M7 17L7 12.5M7 18L10.5 15", M.skin, 2.1, { tone: 3 }),
  fill("M20 29L13 26L11 20L4 22C3 30 5 36 8 40C13 38 18 37 20 34z", M.violet, { edge: true }),
  line("M4.5 22.5L10.5 20.5", M.gold, 1.8),
  crease("M8 27L9 35", M.violet, 2),
];

/** @param {number} swell */
const vestments = (swell) => [
  fill(`M19 27H32C${41 + swell} 34 ${40 + swell} 44 37 53H15z`, ASH),
  crease("M30 46L30 52M35 46L34 52", ASH, 2),
  line(`M22 41Q31 45 ${38 + swell} 41`, M.red, 3),
  fill("M18 26L25 30C23 38 23 46 25 54L8 53C12 45 13 34 18 26", M.violet),
  line("M24 32C22 39 22.5 46 24 53L9.5 52.5", M.gold, 1.8),
  crease("M16 41L14 50M19 43L19 50", M.violet, 2),
];

export default creature(60, 56, (beat) => [
  line("M18 53.5H22M31 53.5H38", M.wine, 3),
  censerArm,
  censer(beat),
  vestments(SWELL[beat]),
  move({ y: -SWELL[beat] }, skywardArm),
  move({ y: 1 - (SWELL[beat] >> 1) }, head(beat)),
  marks(39 + beat * 2, 17 - beat * 3, NOTE),
]);
