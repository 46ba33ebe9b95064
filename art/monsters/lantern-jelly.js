import { creature, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks, twinkle } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const BELL = [176, 62, 48];

/** A strand down which a wave travels. @param {number} x @param {number} length @param {number} phase */
function strand(x, length, phase) {
  const points = Array.from({ length }, (_, down) => {
    const wave = Math.sin(down * 0.48 - (phase * Math.PI) / 2) * Math.min(1.6, down * 0.3);
    return [x + wave - down * 0.16, 22 + down];
  });
  return { path: `M${points.join("L")}`, tip: points[length - 1] };
}

/** @param {number} beat */
const stingers = (beat) =>
  [
    [7, 13],
    [16.5, 18],
    [26, 14],
  ].map(([x, length], index) => {
    const { path, tip } = strand(x, length, beat + index * 0.3);
    return [line(path, BELL, 1.2, { tone: 4 }), marks(Math.round(tip[0]) - 1, tip[1], "wy yy")];
  });

/** @param {number} beat */
const arms = (beat) => [11.5, 21].map((x) => line(strand(x, 13, beat + 0.3).path, M.pink, 2.4));

const bell = [
  line(oval(16, 5, 2.3), BELL, 1.3, { tone: 4 }),
  fill("M4 21Q2 7 16 6.5Q30 7 28 21z", BELL, { shine: true }),
  fill(oval(17, 15.5, 9.3, 7), [110, 55, 58], { tone: 3 }),
  fill(oval(17.5, 15.5, 7.8, 6), [44, 100, 60], { glow: true }),
  line("M11 8.5Q7 13 8 20", BELL, 1, { tone: 4 }),
  line("M6.5 13Q7.5 10 10 9", M.white, 1.3, { tone: 5 }),
  [5, 27, 9.4, 22.6, 13.8, 18.2].map((x) => fill(oval(x, 22, 2.5, 2), BELL)),
];

const face = marks(
  13,
  13,
  `
  ####...####
  .#w#...#w#.
  .##.....##.
  p.........p
  ....#..#...
  .....##....`,
  { "#": [M.wine, 1] },
);

export default creature(32, 42, (beat) => [
  stingers(beat),
  arms(beat),
  move({ wide: 1.04 - SWELL[beat] * 0.05, tall: 0.96 + SWELL[beat] * 0.04, about: [16, 22] }, bell),
  move({ y: -(SWELL[beat] >> 1) }, face),
  twinkle(28, 5, M.gold, beat),
]);
