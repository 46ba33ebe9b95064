// Weapons point up, and measure from the middle of the grip. So do things held in the other hand.
import { M } from "../../kit/materials.js";
import { box, fill, line, move } from "../../kit/parts.js";
import { disc, edged, pixels } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Stance } from "./poses.js" */

/**
 * @typedef {object} Weapon
 * @property {Parts} parts
 * @property {Stance} stance
 * @property {number} reach How far it rises above the hand.
 * @property {number} [butt] How far it hangs below.
 * @property {number} [girth] Half the width of its top.
 * @property {number} [overhang] How far its top sticks out toward the enemy, if that is further.
 */

/** @param {Material} colour @param {number} top @param {number} bottom */
const shaft = (colour, top, bottom) => [
  fill(box(-1, -top, 2, top + bottom), colour, { tone: 2 }),
  fill(box(-1, -top, 1, top + bottom), colour, { tone: 4 }),
];

/** @param {Material} metal @param {number} reach @param {number} half */
const blade = (metal, reach, half) => [
  fill(`M${-half}-3V${3 - reach}L0 ${-reach}L${half} ${3 - reach}V-3z`, metal, { tone: 3, edge: true }),
  fill(`M${-half}-3V${3 - reach}L0 ${-reach}V-3z`, metal, { tone: 5 }),
];

/** @param {Material} metal @param {Material} hilt @returns {Weapon} */
export const sword = (metal = M.steel, hilt = M.gold, half = 1.7) => ({
  stance: "swing",
  reach: 18,
  parts: [
    shaft(M.leather, 3, 3),
    blade(metal, 18, half),
    line(`M${-half - 2}-3H${half + 2}`, hilt, 2),
    fill(disc(0, 3, 1.5), hilt),
  ],
});

/** @param {Material} metal @returns {Weapon} */
export const dagger = (metal = M.steel) => ({
  stance: "swing",
  reach: 12,
  parts: [blade(metal, 12, 1.5), line("M-2.4-2.6H2.4", M.brass, 1.6)],
});

/** @param {Material} metal @returns {Weapon} */
export const sabre = (metal = M.steel, reach = 14) => ({
  stance: "swing",
  reach,
  girth: 1,
  parts: [
    fill(`M-1-2Q-6 ${-reach * 0.7} 2 ${-reach}Q0 ${-reach * 0.6} 1.6-2z`, metal, { tone: 5 }),
    line(`M.8-3Q-.8 ${-reach * 0.6} 1 ${1.5 - reach}`, metal, 1, { tone: 3 }),
    line("M-2.4-2.6H2.4", M.gold, 1.6),
  ],
});

/** @param {Material} metal @returns {Weapon} */
export const rapier = (metal = M.steel) => ({
  stance: "fence",
  reach: 18,
  parts: [
    fill(box(-1, -18, 1, 15), metal, { tone: 5 }),
    fill(box(0, -14, 0.7, 11), metal, { tone: 3 }),
    fill("M-3.6-2.4L-2-5H2L3.6-2.4z", M.gold),
    fill(disc(0, 3, 1.3), M.gold),
  ],
});

/** @param {Parts} top @param {Material} haft @returns {Weapon} */
const hafted = (top, haft = M.wood) => ({
  stance: "heave",
  reach: 16,
  butt: 4,
  girth: 4,
  parts: [shaft(haft, 15, 4), top],
});

/** @param {Material} metal */
export const axe = (metal = M.steel) =>
  hafted([
    fill("M3-14H-2L-5-17L-8-14V-9L-5-5L-2-10H3z", metal, { tone: 3 }),
    fill("M-5-17L-8-14V-9L-5-5L-6-11z", metal, { tone: 5 }),
    fill(box(-2, -14, 5, 4), metal, { tone: 2 }),
  ]);

/** @param {Material} metal @param {Material} band */
export const hammer = (metal = M.steel, band = M.brass) =>
  hafted([
    fill(box(-5, -16, 10, 6), metal, { tone: 3 }),
    fill(box(-5, -16, 10, 1.5), metal, { tone: 5 }),
    fill(box(-5, -11.5, 10, 1.5), metal, { tone: 2 }),
    fill(box(-1, -16, 2, 6), band, { tone: 3 }),
  ]);

/** @param {Material} metal */
export const mace = (metal = M.steel) =>
  hafted([
    [0, 60, 120].map((turn) => move({ y: -11.5, turn }, fill("M0-6.4L2 0L0 6.4L-2 0z", metal, { tone: 4 }))),
    fill(disc(0, -11.5, 3.4), metal, { shine: true }),
  ]);

/** @param {Material} metal @param {Material} crystal */
export const wrench = (metal, crystal) =>
  hafted(
    [
      fill("M-2.4-17V-12H2.4V-17L5-15V-10L1-7H-1L-5-10V-15z", metal, { tone: 3 }),
      fill("M-2.4-17V-12L-5-10V-15z", metal, { tone: 4 }),
      fill(disc(0, -9.5, 1.4), crystal, { tone: 4 }),
    ],
    metal,
  );

/** @param {Material} crystal @returns {Weapon} */
export const coilRod = (crystal) => ({
  ...hafted([line("M-2-6h4M-3-9h6", M.brass, 2), fill(disc(0, -13.5, 3.4), crystal, { glow: true })], M.iron),
  stance: "fence",
  reach: 17,
});

export const LADLE = hafted(fill(disc(0, -13, 3, 3.6), M.steel, { shine: true }));

/** The heads of staves, which sit on the top of the shaft. @satisfies {Record<string, (colour: Material) => Parts>} */
const FINIALS = {
  orb: (colour) =>
    pixels(-4, -9, "..4443.. .455433. 45543332 44433332 43333222 e333222c ed2222dc .eddddc. ...dc...", colour, M.gold),
  crystal: (colour) => pixels(-3, -9, "..54.. .5543. 455432 454332 444322 .4332. e.32.c edddcc .edcc.", colour, M.gold),
  crescent: (colour) =>
    pixels(
      -5,
      -9,
      "...eeed.. .eed..... .ed...4.. efd..454. eed...3.. edd...... .ddd....c .dddddcc. ...dccc..",
      colour,
      M.gold,
    ),
  crook: (colour) =>
    pixels(-5, -9, "..eeed.. .eddddc. ed....dc dc....dc .4....dc 454...dc 343..dc. .3..dc.. ....dc..", colour, M.wood),
  flame: (colour) =>
    pixels(-4, -9, "....3... ...33... ..343..3 .33443.3 .3454333 33455433 d345543c .d3443c. ..dccc..", colour, M.iron),
  ring: (colour) =>
    pixels(-4, -9, "..eeed.. .e....d. e..54..d e.5443.c e.4432.c d..32..c .d....c. ..dddc.. ...dc...", colour, M.gold),
  sun: (colour) =>
    pixels(
      -5,
      -9,
      "....ee.... .e..ed..d. ..eeeddd.. ..e5543d.. eee5443ddc ..d4433c.. ..dddccc.. .d..dc..c. ....dc....",
      colour,
      M.gold,
    ),
  lantern: (colour) =>
    pixels(-4, -9, "...ed... ..eddc.. eeddddcc .b4554b. .b5555b. .b4554b. .b3443b. eeddddcc ...dc...", colour, M.iron),
  bell: (colour) =>
    pixels(
      -10,
      -9,
      `
      ....EEEDD...
      ...D.....DC.
      ..434.....DC
      ..edc.....DC
      .efedc....DC
      .eeddc...EDC
      .edddc...EC.
      eedddcc..EC.
      ...b.....EC.`,
      colour,
      M.gold,
      M.wood,
    ),
  knob: (colour) => fill(disc(0, 0, 2.2), colour),
};

/** @param {keyof typeof FINIALS} finial @param {Material} colour @param {Material} wood @returns {Weapon} */
export const staff = (finial, colour, wood = M.wood) => ({
  stance: "staff",
  reach: 21,
  butt: 13,
  girth: 2,
  overhang: finial === "bell" ? 8 : undefined,
  parts: [shaft(wood, 12, 13), move({ y: -12 }, FINIALS[finial](colour))],
});

export const TORCH = hafted(move({ y: -8 }, FINIALS.flame(M.fire)));

const POINTS = {
  leaf: "M0-29Q4-23 1-19H-1Q-4-23 0-29",
  barbed: "M0-29L4-21L1-22V-19H-1V-22L-4-21z",
  glaive: "M-1-19Q-6-24 2-29Q1-24 2-19z",
  fork: "M-4-27h1v6H-1v-8H0v8H2v-6H3v8H-4z",
};

/** @param {keyof typeof POINTS} point @param {Material} [pennon] @returns {Weapon} */
export const spear = (point, pennon) => ({
  stance: "spear",
  reach: 29,
  butt: 13,
  parts: [
    pennon && fill("M-1-18L-7-16L-4-14.5L-7-12L-1-13z", pennon),
    shaft(M.wood, 19, 13),
    fill(POINTS[point], M.steel, { tone: 4 }),
    fill(box(-1, -26, 1, 6), M.steel, { tone: 5 }),
    fill(box(-2, -19, 4, 1), M.gold, { tone: 3 }),
  ],
});

/** @type {Weapon} */
export const BOW = {
  stance: "bow",
  reach: 11,
  butt: 11,
  parts: [
    line("M4.5-10V10", M.cream, 1, { glow: true, tone: 3 }),
    line("M4.5-10Q-4 0 4.5 10", M.wood, 2),
    line("M-6-.5H9", M.sand, 1, { tone: 4 }),
    fill("M-9-.5L-5-3V2z", M.steel, { tone: 4 }),
  ],
};

/** @type {Weapon} */
export const FISTS = { stance: "fists", reach: 0, parts: [] };

const SHIELDS = {
  heater: "M-5-6H5V0Q4 5 0 7Q-4 5-5 0z",
  round: disc(0, 0, 5.6),
  kite: "M0-7Q5-7 5-3Q4 4 0 9Q-4 4-5-3Q-5-7 0-7",
};
const DEVICES = {
  star: "..43.. ..43.. 445433 ..43.. ..43.. ..33..",
  boss: "...... ..54.. .5432. .4322. ..22..",
  chevron: "..44.. .4433. 44..33 4....3",
  sun: "4.44.3 .4553. 455543 .4443. 4.33.3",
};

/** @param {keyof typeof SHIELDS} shape @param {Material} field @param {Material} rim @param {keyof typeof DEVICES} device */
export const shield = (shape, field, rim, device) =>
  move(
    { x: 1 },
    fill(SHIELDS[shape], rim, { edge: true, shine: true }),
    move({ wide: 0.8, tall: 0.82 }, fill(SHIELDS[shape], field, { merge: true })),
    pixels(-3, -3, DEVICES[device], rim),
  );

/** @param {Material} cover */
export const book = (cover) =>
  edged(pixels(-2, -5, "2444433. 243e332E 23efd32E 233d332E 2333332D 2333222D .EEDDDDC", cover, M.gold, M.cream));

export const PURSE = edged(pixels(-2, 1, ".4.3. ..e.. .443. 44e32 43d22 .322.", M.sand, M.gold));

export const TANKARD = edged(pixels(-6, -5, ".ffe. fffee 43332 ddccb 43332 43322 ddccb", M.wood, M.white));

/** A second blade, held point down. @param {Weapon} weapon */
export const reversed = (weapon) => move({ turn: 135 }, move({ tall: 0.85 }, weapon.parts));
