import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { dots, fill, line, move, oval } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { lit } from "./parts/beast-lights.js";
import { beside, fangs, jointsOf, limb, points } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { BARK, ASHEN, LEAF, METEOR } = {
  BARK: [22, 34, 40],
  ASHEN: [34, 22, 42],
  LEAF: [112, 46, 38],
  METEOR: [292, 85, 60],
};
const APPLE = ["...sl.", ".rrsr.", "rwRrrd", "rRrrrd", "rrrrdd", ".dddd."];
const CROW = ["....kk..", "....kegg", ".kkkkk..", "kKKkkk..", "k.kkk...", "...g...."];

/** One of the forty trees, with the grain of its bark. @param {string} spine */
function bole(spine, bark = BARK) {
  const grain = jointsOf(spine, 6).map((joint, order) => {
    const share = [-0.4, 0.3, -0.1, 0.5][order % 4];
    return `M${beside(joint, share, -2.5)}L${beside(joint, share, 2.5)}`;
  });
  const wood = fill(limb(spine), bark, { edge: true });
  return [wood, marking(wood, line(grain.join(""), bark, 1), -1)];
}

/** @param {string} clumps As "x y radius, ...". @param {Material} leaf */
const foliage = (clumps, leaf) =>
  points(clumps).map(([x, y, radius]) => {
    const lobes = Array.from({ length: 11 }, (_, lobe) => {
      const angle = lobe * 0.571 + x;
      return oval(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius * 0.6, 2.6 + (lobe % 2));
    });
    return textured(fill(oval(x, y, radius, radius * 0.62) + lobes.join(""), leaf), TEXTURE.leaves);
  });

/** @param {string} list */
const apples = (list) =>
  points(list).map(([x, y]) =>
    dots(x, y, APPLE, { r: [M.red, 3], R: [M.red, 4], w: [M.red, 5], d: [M.red, 1], s: [BARK, 1], l: [LEAF, 4] }),
  );

/** @param {number} x @param {number} y @param {number} rope Its length. @param {Material} leather @param {number} swing */
const boot = (x, y, rope, leather, swing) => [
  crease(`M${x + 0.5} ${y}l${swing} ${rope}`, M.sand, 3),
  move(
    { x: x + swing, y: y + rope },
    fill("M-2 0H3L2.5 6L8 8.5V11H-2.5L-1.5 6Z", leather),
    flat("M-3 11H0V13H-3ZM2 11H9V12H2Z", M.night, 2),
    flat("M-2 0H3V1H-2Z", leather, 1),
    flat("M1 2h2v1h-2zM1 4h2v1h-2zM2 6h2v1h-2z", M.cream, 3),
  ),
];

const backBoughs = [
  "56 90 5, 38 98 4, 26 100 3, 19 114 0.8",
  "76 92 5, 94 97 4, 106 103 2.6, 111 114 0.8",
  "64 96 5, 62 106 3.4, 66 114 1",
  "56 52 5, 42 40 3.6, 22 32 2",
  "76 52 5, 92 38 3.6, 110 30 2",
].map((spine) => bole(spine, shaded(BARK)));

const knot = [
  fill("M48 36H88Q94 64 86 98H46Q42 66 48 36Z", shaded(BARK, 0.8)),
  [
    "44 30 4, 52 46 5, 45 66 5.5, 48 88 6, 38 104 4.4, 34 112 2.6, 27 114 0.8",
    "88 30 3.6, 85 46 4.6, 91 64 4.6, 85 86 5.5, 94 104 4, 96 112 2.4, 103 114 0.8",
    "62 28 4, 58 46 5, 54 66 4.6, 57 86 5, 72 99 5, 80 111 3, 87 114 0.8",
    "41 58 2, 50 62 3, 60 50 3.4, 64 34 3",
    "40 92 1.4, 47 84 3, 58 78 3.2, 66 76 3",
    "74 28 6, 72 46 10, 73 66 14, 73 84 11, 59 99 5.5, 52 110 3.2, 45 114 0.8",
  ].map((spine, order) => bole(spine, order % 2 ? BARK : ASHEN)),
];

const crystals = points("47 80 -50, 49 77 -15, 54 49 -35, 87 90 50, 70 97 10, 42 101 -30").map(([x, y, turn]) =>
  move(
    { x, y, turn },
    fill("M-2 0V-5L0 -9L2 -5V0Z", M.cyan, { tone: 2, edge: true }),
    flat("M-2 0V-5L0 -9V0Z", M.cyan, 4),
  ),
);

/** The meteor burns in its throat. @param {number} beat */
function face(beat) {
  const gape = SWELL[beat];
  const maw = `M59 67Q66 73 75 72Q84 72 90 65Q90 ${85 + gape} 75 ${87 + gape}Q61 ${86 + gape} 59 67Z`;
  return [
    line(maw, BARK, 3.6, { edge: true }),
    flat(maw, M.ink, 2),
    lit(oval(75, 80, 8 + gape, 6), METEOR, 1),
    fill(oval(75, 80, 5 + gape / 2, 4.6), METEOR, { glow: true }),
    flat(fangs("64 70 6, 70 72 5, 80 71 6, 86 68 7", 4), M.sand, 4),
    move({ y: gape }, flat(fangs("67 84 -6, 74 87 -4, 83 84 -6", 4), M.sand, 3)),
    flat("M59 52L73 57Q72 64 65 63Q59 61 59 52ZM79 57L90 51Q91 61 85 62Q80 62 79 57Z", M.ink, 1),
    eye(63, 56, M.gold, beat === 2 ? "II..... IwwI#II iIwI#Ii .iIIii." : "i...... iIwI#i. iIII#Ii .iiiii."),
    eye(82, 56, M.gold, "....ii .iw#Ii iII#i. .iii.."),
    bole("56 48 1.4, 64 51 2.6, 74 56 1.8"),
    bole("93 47 1.2, 86 51 2.4, 78 56 1.6"),
    bole("76 59 2, 79 65 2.8, 85 67 1"),
  ];
}

/** It holds out its best apple. @param {number} beat */
const temptingArm = (beat) =>
  move(
    { y: -SWELL[beat] },
    bole("90 66 5, 101 77 4, 112 76 3"),
    ["112 76 2, 122 77 1.6, 128 70 0.6", "112 76 2, 120 81 1.6, 128 78 0.6", "111 75 2, 110 70 1.4, 111 65 0.6"].map(
      (spine) => bole(spine),
    ),
    crease("M119 65L120 61", BARK, 2, 1.4),
    fill("M120 63Q122 58 126 60Q124 64 120 63", LEAF),
    fill("M119 65C112 61 112 75 119 74.5C126 75 126 61 119 65", M.red, { shine: true }),
    flat(oval(116.5, 67, 1.2), M.white, 5),
  );

/** @param {number} beat */
const clubArm = (beat) =>
  move(
    { turn: SWAY[beat] * 4, about: [48, 60] },
    bole("48 60 5.5, 34 61 4.6, 23 68 4, 17 79 4.4"),
    [
      "15 80 2.4, 7 84 1.8, 5 92 0.6",
      "16 81 2.4, 12 89 1.8, 14 97 0.6",
      "19 81 2.4, 23 87 1.8, 21 94 0.6",
      "32 60 1.8, 29 54 1.2, 31 50 0.6",
    ].map((spine) => bole(spine)),
    boot(31, 65, 9, M.wine, SWAY[beat]),
  );

/** @param {number} beat */
const crown = (beat) => [
  foliage("17 31 11, 115 30 11, 40 32 12, 96 31 12, 68 26 16", shaded(LEAF)),
  move(
    { x: SWAY[beat] },
    foliage("50 13 12, 84 12 12, 28 21 12, 106 20 11", LEAF),
    apples("22 18, 46 7, 88 7, 108 16, 33 22"),
  ),
  move(
    { x: SWAY[(beat + 1) % 4] },
    foliage("67 16 11, 52 28 11, 85 28 11, 68 33 8", [98, 50, 43]),
    apples("63 12, 47 26, 57 21, 80 22, 90 28, 68 31"),
  ),
  apples("10 32, 27 37, 117 30, 102 35"),
  dots(106, 6 - (beat % 2), CROW, { k: [M.night, 3], K: [M.night, 4], e: [M.white, 5], g: [M.gold, 3] }),
];

export default creature(132, 116, (beat) => [
  backBoughs,
  boot(7, 36, 12, M.sand, SWAY[beat]),
  boot(20, 38, 3, M.steel, SWAY[(beat + 1) % 4]),
  boot(102, 38, 12, M.wood, SWAY[(beat + 2) % 4]),
  boot(118, 36, 6, M.brass, SWAY[(beat + 3) % 4]),
  clubArm(beat),
  temptingArm(beat),
  knot,
  crystals,
  move({ x: 2 }, face(beat)),
  crown(beat),
]);
