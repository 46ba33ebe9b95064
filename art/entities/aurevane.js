import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye } from "../monsters/parts/beast-face.js";
import { crease, flat, marking } from "../monsters/parts/beast-hide.js";
import { lit, twinkles } from "../monsters/parts/beast-lights.js";
import { fangs, limb, points, spots } from "../monsters/parts/beast-shapes.js";
import { antlers, stagBody, stagHead } from "../monsters/parts/beast-stag.js";

/** @type {import("../monsters/parts/beast-stag.js").Pelt} */
const PELT = { coat: [228, 36, 86], ruff: [44, 85, 84], hoof: M.gold };

/** @param {number} beat */
const sunrise = (beat) => [
  lit(oval(54, 17, 14), M.pink, 4),
  lit(oval(54, 17, 12 + SWELL[beat] / 2), M.gold, 4),
  lit(oval(54, 17, 8 + SWELL[beat]), M.gold, 5),
];

/** @param {number} beat */
const plume = (beat) =>
  ["8 60 2.4, 5 67 0.5", "6 54 2.4, 3 59 0.5", "6 47 2, 3 50 0.5"].map((lock) =>
    move({ turn: SWAY[beat] * 5, about: [13, 48] }, fill(limb(`14 48 2, 9 48 2.6, ${lock}`), PELT.ruff)),
  );

/** @param {number} beat */
function caparison(beat) {
  const hem = SWAY[beat];
  const edge = `M21 45L${20 + hem} 63L${30 + hem} 68L${40 + hem} 63L41 44`;
  const cloth = fill(`${edge}Q32 47 21 44Z`, M.blue, { edge: true });
  return [
    fill(fangs(`${21 + hem} 63 6, ${30 + hem} 67 6, ${39 + hem} 63 6`), M.gold),
    cloth,
    marking(cloth, line(edge, M.gold, 3.6, { tone: 3 })),
    move(
      { x: 30.5, y: 55.5 },
      flat(oval(0, 0, 2.6), M.gold, 4),
      [0, 45, 90, 135].map((turn) => move({ turn }, crease("M0 -4.4V-5.6M0 4.4V5.6", M.gold, 3, 1.2))),
    ),
  ];
}

/** @param {number} beat */
const lanterns = (beat) =>
  points("32 22, 76 22").map(([x, y]) =>
    move(
      { x, y, turn: SWAY[beat] * 12 },
      crease("M.5 0V5", M.gold, 2),
      fill("M.5 4L4 8L.5 13L-3 8Z", M.cyan, { shine: true }),
      flat(oval(0.5, 8, 1.3), M.white, 5),
    ),
  );

const blossom = spots("39 18 2, 34 9 1.6, 44 24 1.6, 69 18 2, 74 9 1.6, 64 24 1.6");

export default creature(83, 80, (beat) => [
  sunrise(beat),
  plume(beat),
  stagBody(PELT, "51 56 3.5, 62 59 1.9, 59 67 1.2", beat),
  caparison(beat),
  line("M45 42Q50 51 61 47", M.gold, 2),
  fill(oval(57, 51, 2.4, 3), M.cyan, { edge: true, shine: true }),
  antlers(M.brass),
  fill(blossom, M.pink, { shine: true }),
  lanterns(beat),
  fill(limb(`63 38 2.4, 64 43 2, ${63 + SWAY[beat]} 48 0.5`), M.white, { edge: true }),
  stagHead(PELT, beat),
  eye(55, 29, M.blue, beat === 3 ? "...... ...... #....# .####." : ".####. #w##i# .w#iI. ..##.."),
  twinkles("72 50, 18 32, 69 66, 24 14", M.gold, beat),
]);
