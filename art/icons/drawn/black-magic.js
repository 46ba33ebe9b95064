// Spells that hurt and hinder.
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import {
  DROP,
  at,
  bolt,
  CLOUD,
  crystal,
  EDGED,
  fire,
  flat,
  glint,
  inlay,
  mirrored,
  orb,
  palm,
  rich,
  SHINY,
  skull,
  slanted,
  starPath,
  stroke,
} from "./parts/shapes.js";

/** @import { Material } from "../../kit/materials.js" */

const TRAIL = "M0 10C-6 10-9 5-8-1L-7-11L-4-7L-2-19L1-11L4-16L5-7L8-10L8.5 0C9 6 5 10 0 10z";

/** Fire that streams up from the origin. */
const comet = [flat(TRAIL, M.red), at(0, 0.8, 0.8, flat(TRAIL, M.fire)), at(0, 2, 0.55, flat(TRAIL, M.gold, 4))];

/** @param {Material} material */
const burst = (material) => [flat(starPath(6, 6, 2.6), material, 3), flat(oval(0, 0, 2), M.white, 5)];

/** @type {import("./parts/shapes.js").Icons} */
export default {
  "fire-ray": () => [at(16, 18, 1.28, fire), flat(box(5, 5, 2, 2) + box(24, 3, 2, 2), M.gold, 4)],
  fireball: () => at(13, 19, 1.15, [comet, fill(oval(0, 2, 5.5), M.gold, { glow: true })], 45),
  "meteor-impact": () => [
    at(13, 19, 1.15, comet, 45),
    fill("M6 17L11 13L17 15L19 21L15 26H9L5 22z", M.stone, EDGED),
    flat(oval(10, 19, 2) + oval(14.5, 22, 1.5), M.stone, 1),
    stroke("M13 15l1 3l3 1", M.fire, 4),
    glint(27, 25, M.gold),
  ],
  "fire-zone": () => [
    fill(oval(16, 26, 15, 4.5), M.wine),
    move({ x: 16, y: 17, tall: 1.22 }, fire),
    at(7, 22, 0.66, fire),
    at(25, 22, 0.66, fire),
  ],
  "ice-bolt": (tint) => [
    at(9, 16, 1, crystal(14, 2.6, M.cyan), 20),
    at(16, 23, 1, crystal(15, 2.6, M.cyan), 70),
    slanted(move({ y: 24 }, crystal(54, 6.5, rich(tint)))),
    glint(4, 6, tint),
    glint(26, 27, tint),
  ],
  "chain-lightning": (tint) => [
    at(16, 15.5, 1.42, bolt(rich(tint))),
    at(25.5, 24, 0.9, burst(M.cyan)),
    at(5.5, 6, 0.75, burst(M.cyan)),
  ],
  snowing: (tint) => [
    at(15.5, 11, 1.05, fill(CLOUD, M.white, SHINY)),
    glint(6, 23, tint, 3),
    glint(16, 26, tint, 3),
    glint(25, 22, tint, 3),
  ],
  "acid-blob": (tint) => [
    line("M7 14V22M15 14V20M24 14V24", rich(tint), 4.4),
    fill("M2 13Q1 7 8 7Q11 1 18 4Q25 3 26 8Q32 10 29 15Q24 19 16 17Q5 19 2 13z", rich(tint), {
      shine: true,
      merge: true,
    }),
    at(15.5, 27.5, 0.36, fill(DROP, rich(tint), SHINY)),
    stroke(oval(19.5, 10.5, 2.6) + oval(10.5, 11.5, 1.6), M.gold, 5),
    flat(oval(25, 13, 1) + oval(7, 28, 1.5), M.gold, 4),
  ],
  "poison-cloud": (tint) => [
    [
      [8, 11, 6.5],
      [17, 8, 7],
      [25, 13, 6],
      [24, 22, 6.5],
      [15, 25, 6],
      [7, 21, 6],
    ].map(([x, y, radius]) => fill(oval(x, y, radius), rich(tint))),
    at(16, 16.5, 0.62, skull),
  ],
  eclipse: (tint) => [
    at(16, 16, 1, flat(starPath(12, 15.5, 11), rich(tint))),
    flat(oval(16, 16, 11), tint, 5),
    fill(oval(16.6, 16.6, 10), M.night),
    glint(8, 8, M.gold, 4),
  ],
  "shadow-grasp": (tint) => [
    fill(oval(16, 27, 14, 3.6), M.violet),
    flat(oval(16, 27, 10, 2), M.ink),
    line("M12 15L7 9L8 4M15 13L13 6L16 2M19 13L21 6L24 4M20 17L26 13L28 9M12 19L6 18L3 14", rich(tint), 2.8),
    fill("M11 13H21Q23 19 19 22L21 28H11L13 22Q9 19 11 13z", rich(tint), { merge: true }),
    flat("M12 17Q16 12 20 17Q16 21 12 17z", M.gold, 5),
    flat(box(15, 15, 2, 4), M.ink),
  ],
  "oily-spiral": (tint) => [
    fill("M1 16Q16-4 31 16Q16 36 1 16z", M.white),
    flat(oval(16, 16, 9.5), M.violet, 2),
    stroke("M16 16a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0a8 8 0 0 1-16 0", tint, 4, 1.8),
    glint(4, 5, M.cyan),
    glint(27, 26, M.gold),
  ],
  "magic-palm": (tint) => [
    flat(oval(16, 16, 14), rich(tint), 1),
    stroke(oval(16, 16, 13.5), tint, 3, 1.6),
    at(16.5, 16, 1, palm(M.skin)),
    orb(17, 20, 3.5, rich(tint)),
  ],
  "smoking-orb": (tint) => [
    [
      [23, 20, 4],
      [26, 14, 4.5],
      [24, 7, 5.5],
    ].map(([x, y, radius]) => fill(oval(x, y, radius), M.white)),
    [3.5, 8].map((y) => stroke(oval(12, y, 1.8, 2.4), M.steel, 4, 1.3)),
    fill("M9 10H15V14H9zM8 31L10 27H14L16 31z", M.brass),
    fill(oval(12, 20, 9.5, 8.5), M.gold, EDGED),
    flat(box(6, 16, 12, 5), M.wine, 1),
    flat(box(7, 17, 2, 3) + box(11, 17, 2, 3) + box(15, 17, 2, 3), tint, 4),
    line("M3 23H21", M.brass, 2),
  ],
  "magnet-blast": (tint) => [
    line("M8 14V19A8 8 0 0 0 24 19V14", M.red, 7, SHINY),
    inlay(box(0, 0, 32, 16), M.steel, 4),
    mirrored(flat(box(4.5, 10, 7, 3), M.steel, 5), stroke("M7 7L5 5L8 4L6 2", tint, 4, 1.6)),
    at(16, 7, 0.5, bolt(M.gold)),
  ],
};
