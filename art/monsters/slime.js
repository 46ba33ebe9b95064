import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { marks } from "./parts/small-details.js";

const HEAP =
  "M2 29Q1 26 5 25Q5 19 8 17Q7 12 12 11Q13 4.5 22 5Q33 5 34 16Q34 22 36 24Q41 26 39 29Q36 31.5 31 30Q27 32 21 31Q14 31.5 11 30Q5 32 2 29z";
const BUTTON = "..lll.. .lbbbb. lb#b#bd lbbbbbd lb#b#bd .bbbbd. ..ddd..";

/** @param {number} x @param {number} y @param {import("../kit/materials.js").Material} material */
const button = (x, y, material) =>
  marks(x, y, BUTTON, { l: [material, 4], b: [material, 3], d: [material, 2], "#": [material, 0] });

const jelly = [
  fill(HEAP, M.slime, { shine: true }),
  fill("M9 25Q9 19 13 16Q18 14 20 20Q23 26 31 24Q33 27 27 28Q12 29 9 25z", M.slime, { tone: 2 }),
  // Light that has passed through the jelly pools at its foot.
  line("M15 29.3Q22 30.5 29 28.5M35 28.5h1.5", M.slime, 1, { tone: 4 }),
  line("M15.5 11Q17 8 20 7.7M10.5 15l.5 -1", M.white, 1.6, { tone: 5 }),
];

const face = marks(
  21,
  12,
  `
  .ww.......
  wwww...ww.
  ww##..ww##
  ww##..ww##
  .ww....ww.
  ..........
  .#......#.
  ..######..
  ...##pp...
  .....pp...`,
);

/** @param {number} beat */
const bubble = (beat) => marks(16, 17 - beat * 2, ".o. o.o .o.", { o: [M.slime, 4] });

export default creature(42, 32, (beat) => {
  const squash = SWELL[beat];
  return [
    move({ wide: 1 + squash * 0.015, tall: 1.08 - squash * 0.06, about: [20, 31] }, jelly),
    bubble(beat),
    button(8, 18 + SWAY[beat], M.red),
    button(17 + SWAY[beat], 22 - (squash >> 1), M.gold),
    marks(28, 24 - (beat >> 1), ".bb. b#bb bb#b .bb.", { b: [M.white, 3], "#": [M.blue, 2] }),
    move({ y: squash - 1 }, face),
  ];
});
