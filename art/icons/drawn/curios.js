// Treasures, tokens of magic, and monsters' ways of attacking.
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import {
  at,
  crystal,
  EDGED,
  fire,
  fist,
  flat,
  glint,
  LEAF,
  mirrored,
  orb,
  rich,
  SHINY,
  slanted,
  stroke,
} from "./parts/shapes.js";

/** @type {import("./parts/shapes.js").Icons} */
export default {
  "crystal-cluster": (tint) => [
    at(12, 27, 1, crystal(18, 4, rich(tint)), -30),
    at(20, 27, 1, crystal(16, 4, rich(tint)), 34),
    at(16, 28, 1, crystal(27, 5.5, rich(tint))),
    fill("M5 31L8 26L13 27L17 25L24 26L27 31z", M.stone, EDGED),
    glint(26, 6, tint),
  ],
  "power-ring": (tint) => [
    line(oval(16, 20.5, 8.5, 8), M.gold, 3.8, SHINY),
    fill("M11 2H21L25 7L16 16L7 7z", rich(tint), { tone: 2, edge: true }),
    flat("M11 2H21L25 7H7z", tint, 4),
    flat("M7 7H19L16 16z", rich(tint), 3),
    flat("M11 2H16L13 7L16 15L7 7z", tint, 5),
    glint(28, 12, tint),
  ],
  "rune-stone": (tint) => {
    const sigil = "M16 7L22 15L16 23L10 15zM16 15h.01";
    return [
      fill("M8 29L3 19L6 7L16 1L26 6L29 19L23 30z", M.stone),
      stroke(sigil, rich(tint), 2, 4.4),
      stroke(sigil, tint, 5, 2),
      glint(27, 4, tint),
    ];
  },
  "wavy-chains": (tint) => {
    const link = "M-7-6A7 7 0 0 1 7-6V6A7 7 0 0 1-7 6z";
    return [
      slanted(
        move({ y: 9.5 }, line(link, M.gold, 4.6, EDGED)),
        move({ x: 2, y: -9.5 }, line(link, rich(tint), 4.6, EDGED)),
        line("M0-3.5A7 7 0 0 1 7 3.5", M.gold, 4.6, { shine: true, merge: true }),
      ),
      glint(5, 6, tint),
      glint(26, 26, M.gold),
    ];
  },
  "dragon-orb": (tint) => [
    fill(oval(16, 14, 12.5), rich(tint), SHINY),
    fill("M6 14Q16 3 26 14Q16 24 6 14z", M.gold, { tone: 4, edge: true }),
    flat(oval(16, 14, 1.8, 5), M.ink),
    flat(box(12, 11, 2, 2), M.white, 5),
    mirrored(fill("M13 28Q3 28 2 17Q7 23 14 24z", M.gold, EDGED)),
    fill("M9 31L13 27L16 20L19 27L23 31z", M.gold, EDGED),
  ],
  salamander: (tint) => [
    at(13, 13, 0.55, fire),
    at(19, 11, 0.45, fire),
    line("M13 22L15 27H17M22 21L25 27H27", rich(tint), 2.6, { tone: 2 }),
    line("M10 21C2 22 1 14 4 9Q6 5 3 3", rich(tint), 3),
    line("M10 21Q17 23 23 17", rich(tint), 7.5, { merge: true }),
    line("M10 23L8 28H11M19 23L19 28H22", rich(tint), 2.8),
    fill(oval(25, 15.5, 6, 4.6), rich(tint), { shine: true, merge: true }),
    flat(oval(9, 20, 1.3) + oval(14, 21, 1.3) + oval(18, 20, 1.3), M.teal, 3),
    flat(oval(24.5, 13, 2.4), M.white, 5),
    flat(box(24, 12, 2, 2), M.ink),
    stroke("M24 17.5H30", tint, 0),
  ],
  "fire-punch": () => [at(16, 17.5, 1.3, move({ wide: 1.25 }, fire)), at(16, 21, 0.9, fist([20, 24, 62]))],
  "crossed-claws": (tint) =>
    mirrored(
      line("M6 29L8 23", LEAF, 4.4),
      fill("M5 22C8 11 17 3 29 2C22 7 16 14 11 25z", rich(tint), { tone: 3, edge: true }),
      flat("M5 22C8 11 17 3 29 2C18 6 12 13 8 23z", tint, 5),
      orb(7.5, 23.5, 3, LEAF),
    ),
  "triple-beak": (tint) => [
    line("M20 7Q25 2 30 4M22 9Q27 7 30 10", M.white, 2),
    line("M22 14Q28 22 23 28", tint, 6),
    fill(oval(20, 12, 7, 6.5), rich(tint), SHINY),
    fill("M14 10L20 17L1 29z", M.gold, { tone: 4, edge: true }),
    flat("M17 14L20 17L1 29z", M.fire, 3),
    flat(oval(20, 11, 2.5), M.white, 5),
    flat(box(18, 10, 2, 3), M.ink),
    stroke("M17 9L23 7.5", M.ink, 2, 1.4),
  ],
};
