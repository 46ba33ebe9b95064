import { creature } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { marks, shard } from "./parts/small-details.js";

const BOW = ".yyy. yy.yg y...g yg.gg .ggg. ..g.. .yyy. yy.yg y...g yg.gg .ggg.";
const [HALF_TURNED, EDGE_ON] = [".yyy. y...g .ggg. ..g.. .yyy. y...g .ggg.", "yyyyy ggggg ggggg"];

/** @param {number} beat */
const key = (beat) => [
  fill(box(4, 25, 8, 1), M.gold, { tone: 3 }),
  marks(1, [20, 22, 24, 22][beat], [BOW, HALF_TURNED, EDGE_ON, HALF_TURNED][beat], { g: [M.gold, 2] }),
];

/** @param {number} x @param {number} turn @param {import("../kit/materials.js").Material} paint */
const leg = (x, turn, paint) =>
  move(
    { turn, about: [x + 2, 32] },
    fill(box(x, 31, 4, 7), paint, { merge: true }),
    fill(`M${x} 37h4v2h1.6v2h-5.6z`, M.iron, { shine: true }),
  );

const torso = [
  fill("M11 21H22L23 26L22 33H11z", M.red, { shine: true }),
  fill(box(11, 31, 11, 1), M.gold, { tone: 3 }),
  fill(oval(18.5, 26.5, 3.6), M.gold, { tone: 3 }),
];

/** @param {number} beat */
const dial = (beat) =>
  marks(
    16,
    24,
    [
      ".w#w. ww#ww ww#ww wwwww .www.",
      ".w#w. ww#ww ww### wwwww .www.",
      ".w#w. ww#ww ww#ww ww#ww .w#w.",
      ".w#w. ww#ww ###ww wwwww .www.",
    ][beat],
  );

const head = [
  fill("M11 11H23V19Q17 23.5 11 19z", M.steel, { tone: 2, edge: true }),
  fill("M13 13H22V19Q17 22 13 19z", M.steel, { tone: 4 }),
  marks(
    13,
    14,
    `
    ..##..##..
    ..#c..#c..
    p....r...p
    ...#####..
    .###...###`,
  ),
  fill("M12 12L11 4H23L22 12z", M.blue, { shine: true }),
  fill(box(12, 10, 9, 1), M.gold, { tone: 3 }),
  fill("M11 11H23L25.5 13H21V12H11z", M.iron),
  marks(16, 1, ".ww. .wy. .... .... .... .yy. .yy."),
  fill(oval(18, 3, 1.8), M.white),
];

const halberd = [
  fill(box(27, 8, 1, 30), M.wood, { tone: 4 }),
  fill("M27.5 2L29 8L32.5 6Q34.5 10.5 32.5 15L29 12H27L25 10L26.5 8z", M.steel, { shine: true }),
  line("M21 21L26 26", shaded(M.red), 3),
  fill(oval(27.5, 27, 2), M.white),
];

/** The elbow and the hand, on each beat of a salute. */
const SALUTE = [
  [
    [11, 27],
    [12, 31],
  ],
  [
    [8, 24],
    [9, 19],
  ],
  [
    [7, 19],
    [11, 14],
  ],
  [
    [7, 19],
    [11, 14],
  ],
];

/** @param {number} beat */
function nearArm(beat) {
  const [elbow, [x, y]] = SALUTE[beat];
  return [
    line(`M12 23L${elbow}L${x} ${y}`, M.red, 3, { edge: true }),
    fill(oval(x, y, 2), M.white),
    marks(10, 21, "yyyy y.y."),
  ];
}

export default creature(36, 42, (beat) => [
  key(beat),
  leg(18, beat === 1 ? -35 : 0, shaded(M.blue)),
  leg(11, 0, M.blue),
  move({ y: beat === 1 ? 0 : 3, x: 1 }, halberd),
  shard([12, 29], -138, 10, 4, M.cyan, [3, 5]),
  torso,
  dial(beat),
  head,
  nearArm(beat),
]);
