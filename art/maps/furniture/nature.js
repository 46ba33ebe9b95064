// What grows, and what lies about out of doors or underground.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { prism, slab, toadstool } from "../props.js";
import { disc, GRANITE, LEAF, patch, pole, sketch, streak, times } from "./shapes.js";

/** @import { Material } from "../../kit/materials.js" */

/** @type {Material[]} */
const [DEADWOOD, NEEDLES, AMETHYST] = [
  [28, 16, 48],
  [160, 46, 32],
  [284, 85, 66],
];

/** A bough of leaves with a scalloped rim. @param {number[]} place Its middle and its radius. */
function bough([x, y, radius]) {
  const count = Math.round(radius * 1.3);
  const knots = Array.from({ length: count + 1 }, (_, at) => {
    const turn = (at / count) * Math.PI * 2;
    return `${x + Math.cos(turn) * (radius - 1)} ${y + Math.sin(turn) * (radius - 1) * 0.85}`;
  });
  return [
    fill(`M${knots.join("A2.5 2.5 0 0 1 ")}z`, LEAF, { fur: true }),
    times(Math.round(radius), (at) => {
      const [turn, reach] = [at * 2.4 + x, Math.sqrt(at / radius) * (radius - 3)];
      const [across, down] = [Math.cos(turn) * reach, Math.sin(turn) * reach * 0.8];
      return sketch(
        Math.round(x + across - 1),
        Math.round(y + down - 1),
        [LEAF],
        across + down < 1 ? ".44 4.." : "2.2 .2.",
      );
    }),
  ];
}

const TREE = [
  fill("M12 38Q17 35 17 24H23Q23 35 28 38L22 37L20 39L18 37z", M.wood),
  streak("M20.5 30V35", M.wood, 1),
  [
    [20, 22, 8],
    [10, 20, 8],
    [30, 20, 8],
    [27, 12, 8],
    [12, 12, 8],
    [20, 9, 8],
    [19, 17, 7],
  ].map(bough),
];

const GREAT_TREE = [
  fill("M11 56Q22 52 22 42L17 32H43L38 42Q38 52 50 56L40 56L36 54L32 59L26 55L20 58L19 55z", M.wood, { fur: true }),
  streak("M25.5 44Q26 50 22 54M35.5 43Q35 50 39 53M31 52V55", M.wood, 1),
  disc(30.5, 47, 2, 3, M.wood, 0),
  [
    [30, 32, 10],
    [15, 33, 9],
    [45, 33, 9],
    [10, 25, 8],
    [50, 25, 8],
    [45, 16, 10],
    [15, 16, 10],
    [36, 10, 9],
    [24, 10, 9],
    [39, 25, 9],
    [21, 26, 9],
    [30, 18, 9],
  ].map(bough),
];

const PINE = [
  pole(8, 32, 4, 7, M.wood),
  [
    [18, 9, 16],
    [11, 8, 14],
    [6, 6.5, 12],
    [1, 4.5, 10],
  ].map(([y, half, height]) =>
    move(
      { x: 10, y },
      fill(
        `M0 0L${half} ${height - 1}l${-half / 2} -1L0 ${height + 1}L${-half / 2} ${height - 2}L${-half} ${height - 1}z`,
        NEEDLES,
        { fur: true },
      ),
    ),
  ),
];

const DEAD_TREE = [
  line(
    "M11 16L9 8L11 3M9 9L5 6M9 15L3 14M29 15L35 12L37 7M28 13L29 5M22 10L24 3M20 12L16 6M31 23L36 22",
    DEADWOOD,
    1.6,
  ),
  line("M19 25Q12 22 10 15M21 22Q27 20 29 14M20 22L21 10M22 27L31 23", DEADWOOD, 3),
  fill("M11 38Q17 34 16 26L18 18H22L24 27Q23 34 30 38L23 37L20 39L17 36.500z", DEADWOOD, { merge: true }),
  disc(20, 29, 1.4, 2.4, DEADWOOD, 0),
];

const STUMP = [
  fill("M1 17Q4 15 4 8H16Q16 15 19 17L14 17L11 19L8 17L5 18z", M.wood),
  streak("M7.5 12V15M12.5 12V16", M.wood, 1),
  disc(10, 7.5, 6.4, 4, M.wood, 4),
  [
    [5.4, 4],
    [3.8, 2],
    [2.6, 4],
    [1.2, 2],
  ].map(([radius, tone]) => disc(10, 7.5, radius, radius * 0.6, M.sand, tone)),
];

const LOG = [
  line("M20 8L23 3", M.wood, 3),
  fill("M6 6H34Q41 11.5 34 17H6z", M.wood),
  streak("M13 9.500H21M18 12.500H31M12 14.500H17M27 8.500H33", M.wood, 1),
  [
    [4.4, 4],
    [3, 2],
    [1.6, 4],
  ].map(([radius, tone]) => disc(6, 11.5, radius, radius * 1.25, M.sand, tone)),
  sketch(25, 5, [LEAF], ".44443. 4433332 .3.32.."),
];

const MUSHROOMS = [
  pole(6, 9, 4, 8, M.bone),
  slab(6, 10, 4, 1, M.bone, 1),
  fill("M1 10Q2 2 8 2Q14 2 15 10z", M.red),
  sketch(3, 3, [M.white], "....44... ....44... .44...... .44....43 .....4.33"),
  pole(14, 14, 2, 5, M.bone),
  fill("M11 15Q11.5 10 15 10Q18.5 10 19 15z", M.red, { edge: true }),
  sketch(13, 11, [M.white], ".4.. ...3 4..."),
  toadstool(1, 16, M.fire),
];

const BOULDER = [
  patch("M2 28L5 15L14 6L26 5L35 14L38 28L32 36L12 37z", GRANITE, 2),
  patch("M2 28L5 15L14 6L26 5L33 13L26 22L13 31z", GRANITE, 3),
  patch("M6 15L14 6L26 5L29 10L22 16L12 19z", GRANITE, 4),
  patch("M38 28L32 36L12 37L8 33L28 31L34 22z", GRANITE, 1),
  streak("M26 14L23 21L25 26M23 21L18 24", GRANITE, 1),
  streak("M9 13L14 8H19", GRANITE, 5),
  sketch(4, 28, [LEAF], "44...... 3343.... .333343. ..23332. ....22.."),
  fill(oval(34, 35, 4, 3), GRANITE, { edge: true }),
];

/** @param {number} x @param {number} y @param {Material} petal */
const bloom = (x, y, petal) => sketch(x, y, [petal, M.gold, LEAF], ".454. 45443 44d43 44333 .333. E.E.. .EEDE");

const REEDS = [
  streak("M8 18Q6 12 2 10M11 18Q14 13 18 12M9 18Q9 12 8 9M12 18Q12 13 13 10", LEAF, 4),
  [
    [5, 3],
    [10, 1],
    [15, 4],
  ].map(([x, y]) => [
    streak(`M${x + 0.5} ${y + 1}Q${x + 0.5} 14 ${5 + x / 2} 18`, LEAF, 3),
    pole(x, y + 1, 2, 5, M.wood),
  ]),
];

/** @type {import("./index.js").Catalogue} */
export const NATURE = {
  "great-tree": { width: 3, height: 3, parts: GREAT_TREE },
  tree: { width: 2, height: 2, parts: TREE },
  pine: { width: 1, height: 2, parts: PINE },
  "dead-tree": { width: 2, height: 2, parts: DEAD_TREE },
  bush: {
    width: 1,
    height: 1,
    parts: [
      [
        [10, 8, 6],
        [6.5, 13, 5],
        [13.5, 13, 5],
      ].map(bough),
      [
        [5, 11],
        [11, 6],
        [13, 12],
      ].map(([x, y]) => sketch(x, y, [M.red], "43 32")),
    ],
  },
  stump: { width: 1, height: 1, parts: STUMP },
  log: { width: 2, height: 1, parts: LOG },
  flowers: {
    width: 1,
    height: 1,
    parts: [bloom(7, 2, M.white), bloom(2, 8, M.pink), bloom(13, 6, M.red), bloom(8, 11, M.gold)],
  },
  reeds: { width: 1, height: 1, parts: REEDS },
  mushrooms: { width: 1, height: 1, parts: MUSHROOMS },
  boulder: { width: 2, height: 2, parts: BOULDER },
  crystals: {
    width: 1,
    height: 1,
    glows: AMETHYST,
    parts: [
      [8, 17, -28, 12, 2.4],
      [12, 17, 28, 12, 2.4],
      [10, 18, 0, 17, 3.2],
      [12, 18, 55, 7, 1.6],
    ].map((spire) => prism(AMETHYST, spire)),
  },
};
