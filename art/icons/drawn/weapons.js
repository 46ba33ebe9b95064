// Weapons and foci. A look's colour goes to the part that does the work.
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import { axeBit, band, blade, hilt, rod, sword } from "./parts/arms.js";
import {
  at,
  bolt,
  crystal,
  EDGED,
  fire,
  fist,
  flat,
  glint,
  GRIP,
  LEAF,
  orb,
  rich,
  SHINY,
  slanted,
  starPath,
  stroke,
  WOOD,
} from "./parts/shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** @param {Material} metal @param {Material} snath */
const scythe = (metal, snath) => [
  line("M25 4Q25 18 17 29.5M23 18l5 3", snath, 2.8),
  fill("M25 3C14-1 4 5 1.5 17C8 10 15 8 25 9z", metal),
  flat("M1.5 17C8 10 15 8 25 9V7.5C15 6 7 8 1.5 17z", M.white, 5),
  line("M25 3.5V8.5", M.gold, 3.6, SHINY),
];

/** @param {Material} metal */
const arrow = (metal) => [
  flat("M0 13L5 18V24L0 20L-5 24V18z", M.red, 4),
  rod(-18, 21, M.cream, 1),
  flat("M0-27L5-15H-5z", metal, 2),
  flat("M.5-27V-15H-5z", metal, 5),
];

/** @type {import("./parts/shapes.js").Icons} */
export default {
  broadsword: (tint) => slanted(sword(tint)),
  "pointy-sword": (tint) =>
    slanted(blade(-26, 12, 3.5, tint), hilt(12, 7, 11, WOOD, M.cream), stroke("M2-8v6M-2 1v4", tint, 1)),
  "two-handed-sword": (tint) =>
    slanted(
      blade(-30, 9, 5.5, tint),
      flat(box(-1.5, -14, 2, 22), tint, 1),
      line("M-11 10l-1-4M11 10l1-4", M.gold, 3.4),
      hilt(10, 10, 15, M.gold, M.blue),
      orb(0, 10, 3, M.red),
    ),
  "plain-dagger": (tint) =>
    slanted(
      flat("M0-23L5 0L3 6H-3L-5 0z", tint, 2),
      flat("M.5-23V6H-3L-5 0z", tint, 4),
      stroke("M0-21V5", tint, 5),
      hilt(7, 6, 11, M.gold, M.teal),
    ),
  "curvy-knife": (tint) =>
    slanted(
      flat("M-3.5 4V-24Q7-14 5.5 4z", tint, 3),
      flat("M-3.5-24Q7-14 5.5 4H3Q4-12-3.5-21z", tint, 5),
      rod(4, 22, WOOD, 3.5),
      rod(3.5, 6.5, M.brass, 3.5),
      flat(oval(0, 11, 1.2) + oval(0, 17, 1.2), M.gold, 5),
    ),
  "sword-brandish": (tint) => [
    slanted(sword(tint)),
    fill("M24 15L31 23H27V30H21V23H17z", M.gold, EDGED),
    glint(8, 7, M.gold, 3),
  ],
  "shining-sword": () => [
    at(13, 14, 0.7, fire),
    at(24, 14, 0.7, fire),
    at(19, 13, 0.9, fire),
    slanted(fill("M-3.5 12V-23L0-29L3.5-23V12z", M.steel, { edge: true }), sword(M.white)),
  ],
  "zeus-sword": (tint) => [
    slanted(sword(M.steel)),
    at(8, 9, 0.75, bolt(rich(tint))),
    at(24, 22, 0.75, bolt(rich(tint))),
  ],
  "shard-sword": (tint) =>
    slanted(
      [8, -2, -11].map((y) => [-50, 50].map((turn) => at(0, y, 1, crystal(13 + y / 4, 2.8, rich(tint)), turn))),
      blade(-29, 12, 3.5, tint),
      hilt(12, 8, 12, M.steel, M.blue),
    ),
  "wood-axe": () =>
    slanted(move({ x: 3 }, rod(-20, 25, WOOD, 2.5), axeBit(M.steel), fill(box(-3, -14.5, 8, 10), M.red, SHINY))),
  "battle-axe": (tint) =>
    slanted(
      rod(-18, 27),
      band(16, 9, GRIP),
      blade(-27, -15, 2.5, tint),
      axeBit(tint),
      move({ wide: -1 }, axeBit(tint)),
      band(-14, 10, M.gold),
    ),
  "flat-hammer": (tint) =>
    slanted(
      rod(-19, 25, WOOD, 2.5),
      fill("M-12.5-17.5H5L14-12V-9L5-4.5H-12.5z", rich(tint), EDGED),
      flat(box(-12.5, -17.5, 3, 13), tint, 5),
    ),
  warhammer: (tint) =>
    slanted(
      rod(-8, 27),
      band(15, 10, M.blue),
      blade(-25, -14, 2.5, tint),
      fill(box(-12.5, -16.5, 25, 14), rich(tint), { tone: 3, edge: true }),
      flat(box(-12.5, -16.5, 25, 4), tint, 4),
      flat(box(-12.5, -16.5, 3, 14), tint, 5),
      flat(box(9.5, -16.5, 3, 14), tint, 2),
      band(-16, 14, M.gold),
    ),
  "flanged-mace": (tint) =>
    slanted(
      rod(-8, 27, M.steel),
      band(13, 11, GRIP),
      band(0, 4, M.gold),
      at(0, -11, 1, flat(starPath(8, 15, 7), tint, 4)),
      orb(0, -11, 8.5, rich(tint)),
    ),
  "wood-club": (tint) =>
    slanted(
      line("M3-4l6-4", rich(tint), 4),
      fill("M-2.5 25Q-2 5-7-12C-10-27 10-27 7-12Q2 5 2.5 25z", rich(tint)),
      stroke("M-2-18q-2 5 0 9M3-12l-1 9", tint, 1, 1.2),
      band(14, 8, M.cream),
      fill("M9-7Q17-9 17-1Q10 0 9-7", LEAF),
    ),
  "barbed-spear": (tint) =>
    slanted(
      rod(-8, 28),
      fill("M1-6Q10-5 11 7L7 4L5 9Q5 0 1-2z", M.red),
      flat("M0-30L6.5-14L2-8H-2L-6.5-14z", tint, 2),
      flat("M.5-30V-8H-2L-6.5-14z", tint, 4),
      stroke("M0-28V-9", tint, 5),
      band(-8, 5, M.gold),
    ),
  bo: (tint) =>
    slanted(
      rod(-26, 26, WOOD, 2.5),
      band(-27, 8, tint),
      band(20, 8, tint),
      band(-6, 13, M.cream),
      stroke("M-2-3h4M-2 1h4M-2 5h4", M.cream, 1),
    ),
  bamboo: (tint) =>
    slanted(
      fill("M-2-4Q-5-14-14-14Q-11-5-2-4M2 8Q5-3 13-4Q12 6 2 8", LEAF),
      rod(-26, 27, rich(tint), 2.5),
      [-17, -5, 7, 19].map((y) => rod(y - 0.5, y + 1.5, M.sand, 3.5)),
    ),
  pitchfork: (tint) =>
    slanted(
      rod(-4, 28, rich(tint)),
      stroke("M-8-21V-11Q-8-5 0-5Q8-5 8-11V-21M0-5V-25", M.steel, 4, 2.8),
      band(-4, 5, M.steel),
    ),
  scythe: (tint) => scythe(rich(tint), WOOD),
  "reaper-scythe": (tint) => [fill("M25 3L31 6L25 9z", tint), scythe(tint, M.violet), glint(9, 21, M.ice)],
  "bow-arrow": (tint) =>
    slanted(
      stroke("M-23 2L0 14L23 2", M.white, 3, 1.2),
      line("M-26 1Q-21 3-17-3Q-11-11 0-11Q11-11 17-3Q21 3 26 1", rich(tint), 4.4, SHINY),
      line("M-4-11H4", GRIP, 5),
      arrow(M.steel),
    ),
  crossbow: (tint) =>
    slanted(
      stroke("M-20-3L0 7L20-3", M.white, 3, 1.2),
      line("M2 13l6 4", M.gold, 2.6),
      fill("M-3.5-17H3.5V12L5 24H-4z", WOOD),
      line("M-21-3Q0-23 21-3", rich(tint), 4.6, SHINY),
      rod(-18, 7, M.cream, 1),
      blade(-27, -17, 3.5, M.steel),
    ),
  sling: (tint) => [
    stroke("M24 6Q8 8 4 20M24 6Q24 19 15 27", M.sand, 4, 1.6),
    stroke(oval(26, 5, 3), M.sand, 3, 1.6),
    fill("M3 18Q0 26 4 29Q10 33 17 26z", WOOD),
    orb(10.5, 21.5, 4.8, [tint[0], 16, 72]),
  ],
  punch: () => [at(16, 16, 1, flat(starPath(9, 15.5, 11), M.gold, 4)), at(16, 16, 1, fist(M.skin))],
  "wizard-staff": (tint) => [
    line("M3 29L14 18Q17 16 21 17C31 17 31 3 22 3C17 3 14 7 15 11", rich(tint), 3.6),
    orb(22, 10, 3.6, M.slime),
    slanted(band(6, 5, GRIP)),
  ],
  "orb-wand": (tint) => [
    slanted(rod(-6, 27), band(17, 8, M.gold)),
    at(22, 11, 0.85, fire),
    slanted(line("M-6-8Q0 2 6-8", M.gold, 3.4)),
    orb(21.5, 12.5, 3.8, [4, tint[1], 52]),
  ],
  "lunar-wand": (tint) =>
    slanted(
      rod(-2, 27, M.blue),
      band(20, 6, M.steel),
      [-42, 42].map((turn) => at(0, 0, 1, crystal(17, 3.5, rich(tint)), turn)),
      crystal(29, 5, rich(tint)),
      line("M-5 1H5", M.steel, 4, SHINY),
    ),
  "crystal-wand": (tint) => [
    slanted(
      rod(-4, 27),
      band(16, 9, M.gold),
      at(0, -4, 1, crystal(24, 6.5, rich(tint))),
      line("M-5-5Q0 1 5-5", M.gold, 4, SHINY),
    ),
    glint(9, 7, tint),
    glint(26, 21, tint),
  ],
  "crescent-staff": (tint) => [
    line("M6 29L23 14C31 6 22-1 15 4C11 7 12 12 16 12", tint, 3.2, SHINY),
    line("M14 22l-3 2.7", M.blue, 4),
    orb(20, 8, 2.6, M.cyan),
    glint(26, 23, M.gold),
  ],
};
