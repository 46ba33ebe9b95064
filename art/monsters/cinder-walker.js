import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { ASH, crease, flame, hotCrack, marks, motes, smoke } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const CHARCOAL = [262, 10, 32];

const PARCHED = [
  "...##..##..",
  ".##yy..yy##",
  ".oyyy..yyo.",
  ".ooo....oo.",
  "...........",
  "....####...",
  "...#oyyo#..",
  "...#yyyy#..",
  "...#oyyo#..",
  "...#o##o#..",
];

/** @param {number} x @param {number} y @param {number} heat */
const joint = (x, y, heat) => hotCrack(`M${x - 2} ${y - 1}l2 1.5l2.5 -0.5`, heat);

/** @param {number} heat */
const head = (heat) => [
  fill("M24 14L25 7L28 9L30 5L33 8L36 6L38 11L39 17L37 25L31 26L25 20z", CHARCOAL, { edge: true }),
  crease("M25.5 12L26 9L28 10.5L30 7L33 9.5L36 8", ASH, 3),
  hotCrack("M26 15L27 19", heat),
  marks(28, 13, PARCHED),
];

/** It holds out a cup, for the water that it never reached. @param {number} heat */
const beggingArm = (heat) => [
  line("M29 25L36 31L43 29", CHARCOAL, 3.8),
  joint(36, 31, heat),
  line("M49 24C53 23 53 28 49 28", M.steel, 1.2, { tone: 2 }),
  fill("M42 22H50L49 30H43z", M.steel, { shine: true }),
  fill(oval(46, 23, 3, 1.1), M.iron, { tone: 1 }),
  line("M41 29L44 31H48M41 28L43 27", CHARCOAL, 2),
];

/** @param {number} heat */
const danglingArm = (heat) => [
  line("M18 22L11 30L11 38", CHARCOAL, 4.4, { edge: true }),
  line("M10 39L7 43M11 39L10.5 45M12 39L14 43", CHARCOAL, 1.8),
  crease("M15 23L11 27", ASH, 2),
  joint(11, 30.5, heat),
  joint(18, 22, heat),
  marks(6, 43, ["o.......o", "", "....o...."]),
];

/** @param {number} heat */
const trunk = (heat) => [
  fill("M14 22L17 15L24 13L31 19L30 28L26 33L27 38L17 39L17 31z", CHARCOAL, { scales: true }),
  crease("M15 20L18 16L23 14.5", ASH, 3),
  hotCrack("M23 20L25 25L23 30L24 33M25 25L29 27M24 28L20 27", heat),
  fill("M16 34L28 34L29 40L26 39L24 43L21 40L17 43L15 39z", M.wood, { edge: true }),
  marks(16, 39, ["..........o.o", ".....o", "o.o....o"]),
];

/** @param {number} heat */
const legs = (heat) => [
  line("M25 38L31 43L31 51", CHARCOAL, 3.6),
  fill("M29 53V50H33L37 53z", CHARCOAL),
  joint(31, 43, heat),
  line("M20 39L20 46L15 49", CHARCOAL, 3.6),
  fill("M12 49L15 47L17 51L19 53H14z", CHARCOAL),
  joint(20, 46, heat),
];

export default creature(55, 54, (beat) => {
  const heat = SWELL[beat];
  return [
    smoke(16, 11, beat, 1.6, 2.6),
    flame(19, 18, beat, 0.9),
    legs(heat),
    move({ y: -heat }, beggingArm(heat)),
    trunk(heat),
    move({ x: SWAY[beat] }, danglingArm(heat)),
    move({ y: heat }, head(heat)),
    motes(
      [
        [6, 24],
        [25, 7],
        [43, 15],
      ],
      M.fire,
      beat,
      -2,
    ),
  ];
});
