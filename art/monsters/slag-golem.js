import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { chain, crease, flame, hotCrack, marks, motes, smoke } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SLAG, BRICK } = { SLAG: [356, 18, 34], BRICK: [10, 48, 44] };

const FURNACE_FACE = [
  "###........##",
  "#yy###..###y#",
  "#oyyyo#.#oyo#",
  ".#ooo#...#o#.",
  ".............",
  ".............",
  ".############",
  "#oo#oo#oo#oo#",
  "#yy#yy#yy#yy#",
  "#yy#yy#yy#yy#",
  ".############",
];

/** A lump of crust, with a flat face that catches the light. @param {string} path @param {string} face @param {Material} slag */
const clinker = (path, face, slag = SLAG) => [
  fill(path, slag, { edge: true, fur: true }),
  fill(face, slag, { tone: 4 }),
];

/** @param {string} path @param {number} width */
const molten = (path, width) => [line(path, M.red, width, { tone: 3 }), line(path, M.fire, width - 2, { glow: true })];

/** @param {number} x @param {number} y @param {number} turn */
const anvil = (x, y, turn) =>
  move(
    { x, y, turn },
    fill("M-8 0V-2L-3 -4V-7H-7Q-13 -8 -16 -13H10V-8L4 -7V-4L9 -2V0z", shaded(M.steel, 0.8), {
      shine: true,
      edge: true,
    }),
    line("M-14 -12.5H9", M.steel, 1.2, { tone: 5 }),
  );

/** @param {number} beat */
const chimney = (beat) => [
  smoke(43, 8, beat, 1, 2.4),
  fill(box(40, 11, 8, 13), BRICK),
  crease("M40 15.5H48M40 18.5H48M43.5 13V15M45.5 16V18M42.5 19V21", BRICK),
  flame(45, 11, beat, 0.7),
  fill(box(39, 10, 10, 3), BRICK),
];

/** @param {number} heat */
const trunk = (heat) => [
  clinker("M22 29L31 20L48 19L61 27L60 43L52 57L33 58L25 45z", "M26 28L32 22L42 21L37 27z"),
  hotCrack("M43 45L37 39L38 32L34 28M43 45L52 43L57 45M43 45L44 52L41 57M43 45L34 49", heat),
  fill(oval(43, 45, 5.5), M.red, { tone: 2 }),
  fill(oval(43, 45, 4 + heat * 0.4), M.fire, { glow: true }),
];

/** Its head is the crucible, still full. @param {number} heat */
const head = (heat) => [
  fill("M47 20H67L68 31C68 38 64 41 58 41C51 41 47 37 46 31z", M.iron, { shine: true, edge: true }),
  fill(oval(57, 19.5, 11.5, 3.2), shaded(M.steel, 0.8)),
  fill(oval(57, 19.5, 9.5, 2), M.fire, { tone: 3 }),
  fill(oval(58, 19, 4 + heat, 1), M.gold, { tone: 4 }),
  line(`M50 20V${25 + heat}M53 20V22`, M.fire, 2, { tone: 3 }),
  marks(53, 25, FURNACE_FACE, { y: [M.gold, 3 + heat] }),
];

/** @param {number} beat */
const nearArm = (beat) => [
  molten("M21 36L14 46L15 52", 8),
  anvil(21, 22.5, -16),
  clinker("M12 29L19 22L29 24L32 33L25 40L15 38z", "M14 29L20 24L26 25L21 30z"),
  clinker("M8 46L15 43L22 46L23 53L7 54z", "M10 46.5L15 44.5L17 47L11 50z"),
  clinker("M4 56L10 52L23 53L26 61L22 68L8 68L3 63z", "M6 56.5L11 54L19 54.5L13 59z"),
  hotCrack("M10 62V67M15.5 62V67M21 61V66M22 31L25 34L24 38", SWELL[beat] - 1),
  chain(29, 36, 3, SWAY[beat] * 8),
];

/** @param {number} beat */
const farArm = (beat) => [
  molten("M60 38L69 48L75 41", 7),
  clinker("M63 46L71 41L78 44L75 53L67 54z", "M65 46L70 43L71 47z", shaded(SLAG, 0.9)),
  chain(80, 42, 3, SWAY[beat] * -8),
  clinker("M69 31L74 26L83 28L86 36L82 43L72 43L68 38z", "M71 31L75 28L80 29L75 33z"),
  hotCrack("M79 32.5H85M79 37.5H84", SWELL[beat] - 1),
  motes([[70, 55]], M.fire, beat, 4),
];

const legs = [
  molten("M49 56L55 66M37 56L33 66", 8),
  clinker("M49 63L57 60L62 65L62 70L67 73V77H48z", "M51 64L56 62L58 65L52 68z", shaded(SLAG, 0.9)),
  clinker("M27 64L33 61L40 64L39 70L43 73V77H24z", "M28.5 65L33 63L35 66L28 70z"),
  hotCrack("M35 71L33 76M57 70L58 76"),
];

export default creature(88, 78, (beat) => {
  const heat = SWELL[beat];
  return [
    legs,
    move({ y: -SWAY[beat] }, farArm(beat)),
    move({ y: heat >> 1 }, move({ x: -5 }, chimney(beat)), trunk(heat)),
    move({ y: heat }, nearArm(beat)),
    move({ y: Math.min(1, heat) }, head(heat)),
  ];
});
