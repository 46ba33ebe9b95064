import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { dots, fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { flame, steam, twinkles } from "./parts/beast-lights.js";
import { fangs, limb, rungs, spikes, spots, stripe } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, SHELL, CHAR } = { HIDE: [4, 80, 53], BELLY: [38, 92, 66], SHELL: [44, 55, 86], CHAR: [335, 50, 28] };
const FAR = shaded(HIDE);
const EYE = "..#####.. .#wwwww#. #wwwoo#o# #wwow###o #wwiww##i #wwi####i #wwIi##iI .#wwIIII# ..######.";
const HEART = [".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."];

/** @param {Material} hide @param {Material} web */
const wing = (hide, web) => [
  fill("M31 55L22 37L8 41Q13 43 12 48Q17 47 18 53Q23 51 26 58Z", web),
  crease("M22 38L13 47M22 38L19 52", hide, 2),
  fill(limb("31 55 2.4, 26 47 1.7, 22 37 1.7", "22 37 1.6, 15 37.5 1.2, 8 41 0.6"), hide),
  fill("M21 36L22 32L24 37Z", M.bone),
];

/** @param {number} beat */
function tail(beat) {
  const wag = SWAY[beat];
  const spine = `28 70 6, 17 73 4, 9 70 2.8, ${7 + wag} 62 1.6`;
  return [
    fill(spikes(spine, 2, 5), M.gold),
    textured(fill(limb(spine), HIDE), TEXTURE.pebbles),
    move({ x: wag }, fill("M7 54Q12 59 11 63L7 62L3 63Q2 59 7 54", M.gold, { shine: true })),
  ];
}

/** @param {number} beat */
function body(beat) {
  const neck = `${51 + SWAY[beat]} 26 5.5, 42 31 4.6, 39 40 4.6, 42 49 6, 42 57 9`;
  const trunk = fill(limb(neck) + oval(40, 63, 17 + SWELL[beat] / 2, 14), HIDE);
  const belly = stripe(neck, -1.1, -0.1) + oval(50, 64, 12, 15);
  return [
    fill(spikes(neck, 1.9, 5), M.gold),
    textured(trunk, TEXTURE.pebbles),
    marking(trunk, fill(belly, BELLY)),
    marking(trunk, line(`${rungs(neck, -1, -0.2, 3.5)}M40 72Q47 75 55 72`, BELLY, 1), -1),
  ];
}

/** @param {number} beat */
const forge = (beat) => [
  flat(oval(48, 61, 8.5, 9.5), CHAR, 2),
  flat(oval(48, 61, 7.5, 8.5), M.fire, 2),
  flat(oval(48.5, 61, 5.5 + SWELL[beat], 6 + SWELL[beat]), M.fire, 3),
  flat(oval(48.5, 61, 4.5 + SWELL[beat] * 0.7), M.gold, 3),
  crease("M42 55Q48 57.5 54 55M40.5 59.5Q48 62 56 59.5M41 64Q48 66.5 55.5 64M43 68Q48 70 53 68", CHAR, 3),
  dots(45, 58, HEART, { "#": [M.gold, SWELL[beat] ? 5 : 4] }),
];

/** @param {Material} hide */
const foot = (hide) => [
  fill("M24 79C22 73 28 72 33 73C38 73 41 75 41 79Z", hide, { edge: true }),
  fill("M31 79Q31 75 34 76L35 79ZM35 79Q35 75 38 76L39 79ZM39 79Q39 75 42 76L44 79Z", M.cream, { edge: true }),
];

/** @param {Material} hide */
const arm = (hide) => [
  fill(fangs("37 61 3, 40 61 3", 2), M.cream, { tone: 4 }),
  fill(limb("35 53 2.8, 34 58 2.2, 39 59.5 2.2"), hide, { edge: true }),
];

function eggshell() {
  const shell = fill("M41 22C37 11 44 2 54 2C61 2 66 6 68 12L64 10L62 13L58 10L55 15L51 12L49 19L45 16L44 24Z", SHELL, {
    edge: true,
    shine: true,
  });
  return [
    shell,
    marking(shell, fill(spots("45 11 2.2, 52 5.5 1.6, 61 6 2, 42 17 1.2, 49 9 0.8"), M.teal)),
    crease("M55 13L54 10L56 8L55 6", SHELL),
  ];
}

/** @param {number} beat */
function head(beat) {
  const gape = SWELL[beat];
  const jaw = fill("M49 29C55 31 60 35 66 35L76 34C78 38 73 41 66 41C58 41 51 37 48 33Z", HIDE);
  return [
    flat(`M56 27H78Q73 31 75 ${35 + gape}L60 37Z`, GULLET, 2),
    flame(64, 34, 7, 6 + gape, beat),
    move(
      { turn: gape * 4, about: [52, 31] },
      fill("M61 34Q67 30 73 33L73 36H62Z", M.pink),
      flat(fangs("75 35 -3.5"), M.white, 4),
      jaw,
      marking(jaw, fill("M48 35Q62 40 78 37V43H48Z", BELLY)),
    ),
    flat(fangs("69 28 3.5, 77 27 4.5"), M.white, 4),
    fill("M75 19Q77 14 81 10Q82 16 80 21Z", M.cream, { shine: true }),
    fill(
      "M45 22C45 12 53 9 60 10C66 11 68 15 71 18C75 17 82 17 83 22C84 26 81 28 77 28C71 28 66 30 60 29C57 36 46 35 45 27Z",
      HIDE,
      { shine: true },
    ),
    crease("M55 27Q57 30 62 29.5", HIDE, 0),
    flat(oval(52, 27, 2.4, 1.5), M.fire, 4),
    flat(`${oval(78.5, 22, 1.4, 1)}`, HIDE, 0),
    crease("M70 19.5L69 22M73 19.5L72 21", HIDE, 2),
    eye(57, 16, M.gold, EYE),
    move({ y: beat === 2 ? -1 : 0 }, eggshell()),
  ];
}

export default creature(90, 80, (beat) => [
  tail(beat),
  move({ x: 6, y: -3, turn: 12 + SWAY[beat] * 8, about: [31, 55] }, wing(FAR, shaded(M.fire))),
  move({ x: 20 }, foot(FAR)),
  move({ x: 21, y: -1, turn: -25 - SWELL[beat] * 10, about: [35, 53] }, arm(FAR)),
  body(beat),
  move({ turn: -SWAY[beat] * 9, about: [31, 55] }, wing(HIDE, M.fire)),
  forge(beat),
  textured(fill(oval(29, 68, 8, 7.5), HIDE, { edge: true }), TEXTURE.pebbles),
  foot(HIDE),
  move({ y: SWELL[beat] >> 1 }, arm(HIDE)),
  move({ x: SWAY[beat] }, head(beat)),
  steam(86, 18, beat),
  twinkles("72 52, 66 66", M.fire, beat),
]);
