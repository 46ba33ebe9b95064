// Bottles, each with a shape of its own, so that colour is not all that tells them apart.
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import {
  at,
  CROSS,
  DROP,
  fire,
  flat,
  GLASS,
  glint,
  HEART,
  inlay,
  LEAF,
  mirrored,
  orb,
  rich,
  SHINY,
  starPath,
  stroke,
  WOOD,
} from "./parts/shapes.js";

/** @import { Material } from "../../kit/materials.js" */

const ROUND = oval(16, 20, 11, 10.5);

/** @param {number} lip How far down the mouth of the bottle is. @param {Material} [stopper] */
const neck = (lip, stopper) => [
  stopper && fill(box(13, lip - 4, 6, 5), stopper),
  flat(box(13, lip, 6, 7), GLASS, 2),
  flat(box(14, lip, 1, 7), GLASS, 5),
  line(`M12.5 ${lip + 1}h7`, GLASS, 2, { tone: 4 }),
];

/** Glass with a liquid in it, up to `level`. @param {string} shape @param {Material} liquid @param {number} level */
const filled = (shape, liquid, level) => [
  fill(shape, liquid),
  inlay(box(0, 0, 32, level), GLASS, 1),
  inlay(box(0, level, 32, 1), liquid, 5),
  stroke(shape, GLASS, 3, 1.1),
];

/** @param {Material} tint */
const flask = (tint) => [filled(ROUND, rich(tint), 15), stroke("M8.5 20Q8.5 15 12 13", M.white, 5, 1.6)];

/** @type {import("./parts/shapes.js").Icons} */
export default {
  "round-potion": (tint) => [flask(tint), neck(5, WOOD), flat(oval(19, 20, 2) + oval(14, 25, 1.3), tint, 5)],
  "health-potion": (tint) => [flask(tint), neck(5, WOOD), at(16, 22, 0.5, flat(HEART, M.white, 5))],
  "heart-bottle": (tint) => [
    move({ x: 16, y: 19, wide: 1.35, tall: 1.15 }, stroke(HEART, M.gold, 3, 2), fill(HEART, rich(tint), SHINY)),
    neck(6),
    fill("M12 6L11 1L14 3L16 1L18 3L21 1L20 6z", M.gold, SHINY),
    at(16, 20, 0.45, flat(starPath(4, 12, 4), M.white, 5)),
    stroke("M6 16Q6 12 9 12", M.white, 5, 1.6),
  ],
  "magic-potion": (tint) => [
    filled("M13 10H19L27 19L21 30H11L5 19z", rich(tint), 15),
    neck(5, M.gold),
    at(16, 22, 1, flat(starPath(5, 6, 2.6), M.gold, 4)),
    stroke("M8.5 19L12 14", M.white, 5, 1.4),
    glint(26, 7, tint),
  ],
  vial: (tint) => [
    filled("M11.5 7V25.5A4.5 4.5 0 0 0 20.5 25.5V7z", rich(tint), 12),
    fill(box(12, 1, 8, 5), WOOD),
    stroke("M11 7H21", GLASS, 4, 2),
    at(16, 20, 0.35, flat(CROSS, M.white, 5)),
    fill("M21 11Q30 9 30 19Q22 19 21 11", LEAF),
    stroke("M22 11l5 5", LEAF, 5),
  ],
  "fizzing-flask": () => [
    filled("M13 13H19L28 28L27 30H5L4 28z", [78, 85, 50], 20),
    neck(8),
    stroke("M8.5 26L13 18", M.white, 5, 1.4),
    flat(oval(19, 25, 2) + oval(14, 27, 1), M.gold, 5),
    orb(15, 4, 2.6, [78, 85, 55]),
    orb(23, 5, 3.2, [78, 85, 55]),
    orb(8, 7, 2, [78, 85, 55]),
  ],
  "fire-bottle": (tint) => [
    fill(ROUND, M.red, SHINY),
    at(16, 22, 0.68, fire),
    stroke(ROUND, tint, 4, 1.1),
    neck(7),
    line("M16 7Q17 3 22 6", M.cream, 3),
    at(25, 7, 0.5, fire),
  ],
  "snow-bottle": (tint) => [
    filled("M10 11H22L26 15V27L23 30H9L6 27V15z", M.blue, 13),
    neck(5, tint),
    stroke("M16.5 15.5v12M11.5 18.5l10 6M11.5 24.5l10-6", M.white, 5, 1.3),
    fill("M6 14L10 10H22L26 14V19L24 14L22 16L20 13H12L10 17L8 14L6 20z", tint, { tone: 4 }),
  ],
  "bottle-vapors": (tint) => [
    filled("M10 18H22Q25 19 25 22V30H7V22Q7 19 10 18z", tint, 23),
    line("M11 17H21", M.gold, 3, SHINY),
    fill(box(12, 24, 8, 4), M.violet),
    stroke("M16 13C12 9 20 7 16 2", M.gold, 5, 2),
    mirrored(stroke("M10 13C5 11 10 7 5 5", M.gold, 4, 2)),
  ],
  "holy-water": (tint) => [
    at(15, 17, 1.35, fill(DROP, rich(tint), SHINY)),
    at(15, 21, 0.6, flat(starPath(4, 11, 3.5), M.white, 5)),
    glint(26, 7, M.gold, 3),
    glint(5, 7, M.gold),
  ],
};
