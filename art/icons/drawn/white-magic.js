// Spells that heal and guard.
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import { rod } from "./parts/arms.js";
import {
  around,
  at,
  CLOUD,
  CROSS,
  DROP,
  EDGED,
  flat,
  glint,
  HEART,
  LEAF,
  mirrored,
  orb,
  palm,
  rich,
  shield,
  SHINY,
  slanted,
  starPath,
  stroke,
  WOOD,
} from "./parts/shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** @param {Material} material */
const sun = (material) => [
  flat(starPath(8, 15.5, 8), M.fire),
  move({ turn: 22.5 }, flat(starPath(8, 13, 7), material, 4)),
  fill(oval(0, 0, 8), rich(material), EDGED),
];

const smile = [flat(box(-4, -3, 2, 3) + box(2, -3, 2, 3), M.wood, 1), stroke("M-3 2.5Q0 5 3 2.5", M.wood, 1, 1.2)];

/** @type {import("./parts/shapes.js").Icons} */
export default {
  healing: (tint) => [
    at(15, 17, 1.33, [stroke(CROSS, tint, 5, 1.4), fill(CROSS, rich(tint), { shine: true, merge: true })]),
    glint(26, 5, M.gold, 3),
    glint(26, 27, tint),
    glint(4, 6, tint),
  ],
  sunbeams: (tint) => at(16, 16, 1, [sun(tint), smile]),
  "sun-radiations": () => [
    at(16, 17, 1, sun(M.gold)),
    fill(box(0, 24, 32, 8), M.ink, { cut: true }),
    fill("M10 29Q20 16 31 21V29z", M.teal),
    fill("M1 21Q12 17 24 29H1z", LEAF),
  ],
  "sun-cloud": (tint) => [
    at(23, 9, 0.52, sun(M.gold)),
    at(14.5, 13, 0.95, fill(CLOUD, M.white, EDGED)),
    [
      [7, 25],
      [15, 27],
      [23, 25],
    ].map(([x, y]) => at(x, y, 0.42, fill(DROP, rich(tint), SHINY))),
  ],
  "sun-spear": (tint) => [
    at(20, 12, 1, flat(starPath(8, 11.5, 5.5), rich(tint), 2)),
    slanted(
      rod(-6, 28, tint),
      fill("M0-30L6-10L0-3L-6-10z", tint, { tone: 4, edge: true }),
      flat("M.5-30V-3L-6-10z", M.white, 5),
    ),
    glint(5, 12, tint),
    glint(20, 27, tint),
  ],
  "arrows-shield": (tint) => [
    at(18, 16, 1.32, shield(rich(tint))),
    orb(18, 15, 3.4, M.gold),
    stroke("M2 4L8 10", WOOD, 4, 2),
    at(8, 12, 1, fill(starPath(6, 6.5, 2.6), M.gold, { tone: 5, edge: true })),
  ],
  "heart-shield": (tint) => [
    at(16, 16, 1.36, shield(rich(tint), M.gold)),
    at(16, 16, 0.65, fill(HEART, M.pink, EDGED)),
  ],
  "surrounded-shield": (tint) => [
    flat("M2 26V18A14 14 0 0 1 30 18V26z", rich(tint), 1),
    stroke("M2.5 26V18A13.5 13.5 0 0 1 29.5 18V26", tint, 4, 2),
    stroke("M6 16Q7 10 12 8", M.white, 5, 1.4),
    line("M3 28H29", LEAF, 4),
    fill(box(10, 19, 12, 8), M.cream),
    fill("M7 20L16 11L25 20z", M.red),
    flat(box(14, 22, 4, 5), M.gold, 2),
  ],
  "heart-beats": (tint) => [
    at(16, 16, 1.42, fill(HEART, rich(tint), SHINY)),
    stroke("M2 16H10L13 9L18 22L21 16H30", M.white, 5, 2),
  ],
  ankh: (tint) => [
    mirrored(fill("M14 17Q6 15 1 6Q0 14 3 16Q2 20 6 21Q7 25 14 23z", M.white)),
    line(`${oval(16, 8, 4, 5)}M16 13V29M9.5 16.5H22.5`, rich(tint), 3.6, EDGED),
    flat(oval(16, 16.5, 1.8), M.red),
  ],
  "holy-symbol": (tint) => [
    at(16, 16, 1, [
      stroke(oval(0, 0, 10.5), M.gold, 3, 2.6),
      around(4, fill("M0-15.5L4-4L0 0L-4-4z", tint, { tone: 2, edge: true })),
      around(4, flat("M0-15.5V0L-4-4z", tint, 5)),
    ]),
    orb(16, 16, 3.4, M.cyan),
  ],
  "wind-slap": (tint) => [
    stroke("M2 11H15A4 4 0 1 0 11 6", tint, 4, 2.2),
    stroke("M4 17H25A4.5 4.5 0 1 0 21 11", M.ice, 4, 2.2),
    stroke("M2 22H16A3.5 3.5 0 1 1 13 27", tint, 3, 2.2),
    fill("M23 29Q22 22 30 22Q31 29 23 29", LEAF),
  ],
  "spiral-bloom": (tint) => [
    line("M16 18V30", rich(tint), 2),
    mirrored(fill("M16 30Q14 21 3 22Q6 31 16 30", rich(tint))),
    at(16, 12, 1, around(5, fill(oval(0, -6, 4, 4.6), M.pink, { tone: 4, edge: true }))),
    orb(16, 12, 3.6, M.gold),
  ],
  "knight-banner": (tint) => [
    line("M16 3V30", WOOD, 2),
    fill("M7 6H25V27L16 22L7 27z", M.blue),
    stroke("M8.5 7V24.5L16 20.5L23.5 24.5V7", tint),
    line("M5 5H27", tint, 2.4, SHINY),
    at(16, 13.5, 1, flat(starPath(5, 6, 2.6), tint, 4)),
  ],
  "trumpet-flag": (tint) => [
    fill("M6 15H19V29L12.5 25L6 29z", rich(tint)),
    at(12.5, 20.5, 1, flat(starPath(4, 4, 1.6), M.gold, 4)),
    fill("M1 11L4 13H17Q25 13 29 6V23Q25 16 17 16H4L1 18z", M.gold, EDGED),
    flat(oval(29, 14.5, 1.8, 8), M.gold, 4),
    stroke("M14.5 8V2l3 2", M.white, 5, 1.2),
    flat(oval(12.8, 8, 2.2, 1.8), M.white, 5),
  ],
  "glowing-hands": (tint) => [
    mirrored(at(9.5, 21, 0.78, palm(M.skin), -14)),
    at(16, 8, 0.66, fill(HEART, M.pink, EDGED)),
    glint(4, 5, tint),
    glint(27, 5, tint),
  ],
};
