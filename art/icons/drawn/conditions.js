// Conditions are shown at 20 pixels, so each is one bold shape.
import { M } from "../../kit/materials.js";
import { box, fill, line, oval } from "../../kit/parts.js";
import { blade, hilt } from "./parts/arms.js";
import {
  at,
  DROP,
  EDGED,
  flat,
  HEART,
  inlay,
  LEAF,
  mirrored,
  orb,
  rich,
  shield,
  SHINY,
  skull,
  slanted,
  snowflake,
  starPath,
  stroke,
  WOOD,
} from "./parts/shapes.js";

/** @type {import("./parts/shapes.js").Icons} */
export default {
  "death-skull": () => at(16, 16, 1.08, skull),
  "knocked-out-stars": (tint) => [
    fill(oval(16, 20, 12, 10.5), M.skin, SHINY),
    mirrored(stroke("M8 17l5 5m0-5l-5 5", M.ink, 2, 2)),
    flat(oval(16, 26.5, 2.4, 1.6), M.wine, 2),
    [
      [6, 8],
      [16, 6],
      [26, 8],
    ].map(([x, y]) => at(x, y, 1, fill(starPath(5, 5.6, 2.8), rich(tint), { tone: 4, edge: true }))),
  ],
  "night-sleep": (tint) => [
    fill("M13 3A13.5 13.5 0 1 0 28 23A12 12 0 0 1 13 3z", M.gold, SHINY),
    stroke("M19 4H28L19 14H28", tint, 4, 3.4),
  ],
  surprised: (tint) => [
    at(16, 16, 1, fill(starPath(10, 15.8, 11.5), rich(tint), { tone: 4 })),
    flat(`M12.5 6H19.5L18 19H14z${oval(16, 23.5, 2.7)}`, M.red, 2),
  ],
  snail: (tint) => [
    line("M24 15L22 8M27 15L29 8", LEAF, 2),
    fill("M1 28Q8 23 21 22V16C22 10 30 11 30 17C30 25 28 28 23 28z", [84, 55, 60]),
    fill(oval(12, 15.5, 10), [26, 75, tint[2] - 16], EDGED),
    stroke("M12 16a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a6 6 0 0 1 9-6", WOOD, 1, 1.8),
    flat(box(26, 15, 2, 3), M.ink),
  ],
  terror: (tint) => [
    fill(oval(16, 16.5, 13.5), rich(tint), SHINY),
    mirrored(flat(oval(10.5, 13, 4, 4.6), M.white, 5), flat(box(10, 12, 2, 3), M.ink)),
    flat("M10 27Q10 19 16 19Q22 19 22 27z", M.ink),
    at(27, 7, 0.5, fill(DROP, M.cyan, EDGED)),
  ],
  vortex: (tint) => [
    at(
      11,
      15,
      1,
      [line("M-6-6C-6-14 7-14 7-6C7-1 0-1 0 5", rich(tint), 5, SHINY), fill(oval(0, 12, 3), rich(tint), SHINY)],
      -8,
    ),
    at(25, 20, 0.6, [stroke("M-6-6C-6-14 6-14 6-6C6-1 0-1 0 4", M.gold, 4, 4.4), flat(oval(0, 12, 3), M.gold, 4)], 14),
  ],
  charm: (tint) => [
    at(14, 18, 1.25, [fill(HEART, rich(tint), SHINY), stroke("M-7-3Q-7-6-4.5-6", M.white, 5, 1.6)]),
    at(25, 7, 0.56, fill(HEART, M.red, EDGED), 15),
  ],
  silence: () => [
    fill("M8 3H24Q30 3 30 9V18Q30 24 24 24H15L6 30L8 24Q2 24 2 18V9Q2 3 8 3z", M.white, SHINY),
    stroke("M11 8.5l10 10m0-10l-10 10", M.red, 3, 3.8),
  ],
  silenced: (tint) => [
    fill("M4 3H28V22H13L5 28L7 22H4z", M.cream),
    stroke("M9 8H23M9 13H13", M.violet, 3, 2),
    stroke("M17 19V16A4 4 0 0 1 25 16V19", rich(tint), 2, 2.6),
    fill(box(13, 19, 16, 11), M.gold, EDGED),
    flat(oval(21, 23, 2) + box(20, 23, 2, 5), M.ink),
  ],
  blindfold: () => [
    fill("M1 16Q16-3 31 16Q16 35 1 16z", M.white),
    orb(16, 16, 6.5, M.blue),
    flat(oval(16, 16, 3), M.ink),
    line("M5 27L27 5", M.red, 4.2, { tone: 3, edge: true }),
  ],
  falling: (tint) => [
    line("M2 29H30", tint, 3),
    line("M20 23L25 17", M.blue, 4),
    line("M21 24L28 23", M.blue, 4),
    flat(oval(26, 15, 3, 2) + oval(29, 21, 2, 3), WOOD, 4),
    line("M13 23H19", M.red, 7),
    fill(oval(7.5, 21, 6.2), M.skin, EDGED),
    stroke("M5.5 18.5l4 4m0-4l-4 4", M.ink, 2, 1.4),
    flat("M13 1H19V6H24L16 15L8 6H13z", M.gold, 4),
  ],
  "poison-bottle": (tint) => [
    at(15, 17, 1.4, fill(DROP, rich(tint), SHINY)),
    at(15, 21, 0.52, skull),
    orb(26, 7, 3.6, M.violet),
    orb(5, 7, 2.6, M.violet),
  ],
  "bleeding-wound": () => [
    at(12, 16, 1.35, [fill(DROP, M.red, SHINY), stroke("M-4 3q0-2 2-4", M.white, 5, 1.6)]),
    at(26, 9, 0.6, fill(DROP, M.red, EDGED)),
    at(27, 24, 0.45, fill(DROP, M.red, EDGED)),
  ],
  "broken-bone": (tint) => [
    slanted(flat("M-4.5 12V-5L-1 0L1-4L4.5 1V12z", M.steel, 4), flat("M1-4L4.5 1V12H1z", M.steel, 2), hilt(12, 8, 11)),
    at(17, 9, 0.8, blade(-16, 0, 3.5, M.steel), 72),
    fill("M21 16H27V22H31L24 31L17 22H21z", [tint[0], 85, 62], EDGED),
  ],
  "snowflake-2": (tint) => at(16, 16, 1.04, snowflake(rich(tint), 2.2)),
  tightrope: (tint) => [
    at(
      16,
      16,
      1,
      [
        line("M0-12V-4", WOOD, 3.4),
        fill("M-11-2Q-11-7 0-7Q11-7 11-2Q8 6 0 14Q-8 6-11-2z", rich(tint), SHINY),
        stroke("M-9 0Q0 3 9 0", M.white, 5, 3),
      ],
      26,
    ),
    stroke("M3 18Q2 22 4 25M22 27Q26 26 28 23", M.ice, 4, 2),
  ],
  "feathered-wing": (tint) => [
    ["M8 25Q14 29 19 27", "M8 22Q17 24 24 20", "M8 18Q20 18 27 12"].map((feather) => line(feather, tint, 5, EDGED)),
    fill("M3 26C0 10 12 7 30 2Q30 9 18 13Q17 18 12 19Q12 28 3 26z", M.white, EDGED),
  ],
  invisible: (tint) => [
    fill("M3 30Q3 18 16 18Q29 18 29 30z", M.blue),
    fill(oval(16, 10, 8.5), M.skin, EDGED),
    fill(box(16, 0, 16, 32), tint, { cut: true }),
    flat(box(11, 8, 2, 4), M.ink),
    stroke("M18 3l2 1M24 8v3M21 16l-1 1M24 21l2 2M28 27v2M19 29h4", tint, 5, 2),
  ],
  "candle-light": (tint) => [
    fill(box(11, 16, 10, 12), M.cream, SHINY),
    line("M6 28.5H26", M.brass, 4, SHINY),
    at(16, 8.5, 0.68, [flat(DROP, M.fire), at(0, 2, 0.65, flat(DROP, tint, 5))]),
    mirrored(stroke("M3 11H7M5 3L8 5.5", tint, 4, 2)),
  ],
  run: (tint) => [
    line("M16 11L10 11L8 15", rich(tint), 3.4),
    line("M14 19L10 25L4 25", M.blue, 3.8),
    line("M14 19L21 22L20 28H24", M.blue, 3.8),
    line("M18 11L14 19", rich(tint), 6),
    line("M19 13L23 16L27 13", M.skin, 3),
    fill(oval(22, 5.5, 4.5), M.skin, EDGED),
    stroke("M2 5H11M2 20H6", M.white, 4, 2),
  ],
  truce: (tint) => [
    fill("M7 4C14 0 20 9 30 5V20C20 24 15 15 8 19z", tint, { tone: 4 }),
    inlay("M16 0H22V30H17z", tint, 2),
    line("M5 4L7 29.5", WOOD, 3),
    orb(5, 3.5, 2.5, M.gold),
  ],
  "tired-eye": () => [
    at(16, 16, 1.42, fill(HEART, M.red, SHINY)),
    at(16, 15, 1, [line("M-9 0H9", M.cream, 8, { tone: 3, edge: true }), flat(box(-3.5, -3, 7, 6), M.sand, 2)], -35),
  ],
  "crenulated-shield": (tint) => [
    at(16, 16, 1.36, shield(M.blue, tint)),
    flat("M10 8H13V11H14.5V8H17.5V11H19V8H22V14H20V22H12V14H10z", M.white, 4),
    flat(box(15, 17, 2, 5), M.ink),
  ],
};
