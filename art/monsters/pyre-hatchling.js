import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { dots, fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { flame, steam, twinkles } from "./parts/beast-lights.js";
import { fangs, limb, rungs, spikes, spots, stripe } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, PAW, BELLY, SHELL, CHAR } = {
  HIDE: [4, 80, 53],
  PAW: [12, 90, 62],
  BELLY: [42, 95, 72],
  SHELL: [40, 48, 84],
  CHAR: [335, 50, 28],
};
const FAR = shaded(HIDE);
const EYE = "..#####.. .#wwwww#. #wwwoo#o# #wwow###o #wwiww##i #wwi####i #wwIi##iI .#wwIIII# ..######.";
const HEART = "M0 -2.5C2 -7 6.5 -5.5 5.5 -1Q4.5 2.5 0 6Q-4.5 2.5 -5.5 -1C-6.5 -5.5 -2 -7 0 -2.5Z";
const STAR = ["...#...", "..###..", "###w###", ".#####.", "..###..", ".##.##."];

/** Far too small to fly with. @param {Material} hide @param {Material} web */
const wing = (hide, web) => [
  flat("M30 54L24 38L10 39Q15 42 13 47Q19 46 19 52Q24 50 26 57Z", web, 3),
  flat("M24 38L19 52Q24 50 26 57L30 54Z", web, 2),
  crease("M24 38L14 46M24 38L20 51", hide, 2),
  fill(limb("30 54 2.2, 27 46 1.6, 24 38 1.6", "24 38 1.5, 17 37 1.2, 10 39 0.6"), hide),
  flat("M23 37L25 33L26 38Z", M.cream, 4),
];

/** @param {number} beat */
function tail(beat) {
  const wag = SWAY[beat];
  const spine = `28 70 6, 17 74 4, 9 71 2.8, ${8 + wag} 63 1.6`;
  return [
    textured(fill(limb(spine), HIDE), TEXTURE.pebbles),
    move({ x: wag + 1, y: 1 }, fill("M7 54Q12 59 11 63L7 62L3 63Q2 59 7 54", M.gold, { shine: true })),
  ];
}

/** @param {number} beat */
function body(beat) {
  const neck = `${52 + SWAY[beat]} 25 5.5, 42 29 4.8, 39 38 4.8, 43 47 6, 44 56 9`;
  const trunk = fill(limb(neck) + oval(43, 63, 19 + SWELL[beat] / 2, 14.5), HIDE);
  return [
    flat(spikes(neck, 2, 6), M.gold, 3),
    textured(trunk, TEXTURE.pebbles),
    marking(trunk, fill(stripe(neck, -1.1, -0.1) + oval(53, 64, 14, 16), BELLY), 1),
    marking(trunk, line(`${rungs(neck, -1, -0.2, 3.5)}M42 73Q50 76 58 73`, BELLY, 1), -1),
  ];
}

/** The heart beats behind three pairs of ribs. @param {number} beat */
function forge(beat) {
  const size = [0.95, 1.15, 1, 1.1][beat];
  const ribs = "M-10 -5.5Q-8 -3 -5 -3M-11 -1Q-9 1.5 -4.5 1.5M-10 3.5Q-7 6 -2.5 6";
  return move(
    { x: 51, y: 61 },
    flat(oval(0, 0, 10.5, 10), CHAR, 1),
    flat(oval(0, 0, 9.4, 8.8), M.red, 2),
    flat(oval(0, 0, 7.5 * size), M.fire, 2),
    move({ wide: size * 1.15, tall: size * 1.15 }, flat(HEART, M.gold, 3)),
    move({ wide: size * 0.8, tall: size * 0.8 }, flat(HEART, M.gold, 5)),
    [1, -1].map((wide) => move({ wide }, crease(ribs, CHAR, 1, 1.7))),
  );
}

/** @param {Material} hide */
const foot = (hide) => [
  fill("M24 79C22 73 28 72 33 73C38 73 41 75 41 79Z", hide, { edge: true }),
  fill(limb("32 76.5 1.3, 34 78.5 0.6", "36.5 76.5 1.3, 38.5 78.5 0.6", "41 76.5 1.3, 44 78.5 0.6"), M.cream, {
    tone: 4,
    edge: true,
  }),
];

/** It reaches out from the origin. @param {Material} hide */
const arm = (hide) => [
  fill(limb("0 0 3.2, 6 3 2.4, 11 0 2.8"), hide, { edge: true }),
  fill(limb("11 -2.5 1.1, 12 -5.5 0.5", "13 -1 1.1, 16.5 -2.5 0.5", "13 1.5 1.1, 16 2.5 0.5"), M.cream, { tone: 4 }),
];

function eggshell() {
  const rim = "M68 13L63.5 10L61.5 15L57 11L54 18L49.5 14.5L47.5 22L43 18.5L41 25";
  const shell = flat(`${rim}C36 16 38 4 48 2.4C57 1 65 5 68 13Z`, SHELL, 4);
  return [
    move({ y: 1 }, crease(rim, HIDE, 0, 1.2)),
    shell,
    marking(shell, flat("M38 17Q56 16 58 2H70V26H38Z", SHELL, 3)),
    crease("M41 11Q42 6 47 4.5", SHELL, 5, 1.6),
    flat(spots("60.5 7.5 1, 41.5 17.5 1, 52.5 4.5 0.8, 53.5 12.5 0.8"), M.violet, 4),
    dots(44, 7, STAR, { "#": [M.violet, 3], w: [M.violet, 5] }),
    crease("M57 10.5L55.5 8L57.5 6L56.5 3.5", SHELL),
  ];
}

/** @param {number} beat */
function head(beat) {
  const gape = SWELL[beat];
  const jaw = fill("M49 29C55 31 60 35 66 35L76 34C78 38 73 41 66 41C58 41 51 37 48 33Z", HIDE);
  return [
    flat(`M56 27H78Q73 31 75 ${35 + gape}L60 37Z`, GULLET, 2),
    move(
      { turn: gape * 4, about: [52, 31] },
      flat("M60 34Q66 31 72 34V36H61Z", M.pink, 3),
      flame(65, 35, 7, 6 + gape, beat),
      flat(fangs("75 35 -3.5"), M.white, 4),
      jaw,
      marking(jaw, fill("M48 35Q62 40 78 37V43H48Z", BELLY), 1),
    ),
    flat(fangs("69 28 3.5, 77 27 4.5"), M.white, 4),
    fill("M75 19Q77 14 81 10Q82 16 80 21Z", M.cream, { shine: true }),
    fill(
      "M45 22C45 12 53 9 60 10C66 11 68 15 71 18C75 17 82 17 83 22C84 26 81 28 77 28C71 28 66 30 60 29C57 36 46 35 45 27Z",
      HIDE,
      { shine: true },
    ),
    crease("M55 27Q57 30 62 29.5", HIDE, 0),
    flat(oval(52, 27.5, 2.6, 1.6), M.fire, 4),
    crease("M73 18.5Q79 17 81 20", HIDE, 4),
    flat(`${oval(78.5, 22, 1.4, 1)}`, HIDE, 0),
    crease("M70 19.5L69 22M73 19.5L72 21", HIDE, 2),
    eye(57, 16, M.gold, EYE),
    move({ y: beat === 2 ? -1 : 0 }, eggshell()),
  ];
}

export default creature(90, 80, (beat) => [
  tail(beat),
  move({ x: 23 }, foot(FAR)),
  move({ x: 58, y: 55, turn: -4 - SWELL[beat] * 7 }, arm(HIDE)),
  move({ x: 5, y: -6, turn: -SWAY[beat] * 14, about: [30, 54] }, wing(HIDE, M.gold)),
  body(beat),
  forge(beat),
  textured(fill(oval(27, 70, 7.5, 6.5), HIDE, { edge: true }), TEXTURE.pebbles),
  foot(HIDE),
  move({ x: 35, y: 55, wide: -1, turn: -14 + SWELL[beat] * 8 }, arm(PAW)),
  move({ x: SWAY[beat] }, head(beat)),
  steam(86, 17, beat),
  twinkles("80 60, 71 66", M.fire, beat),
]);
