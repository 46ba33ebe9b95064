import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye } from "../monsters/parts/beast-face.js";
import { crease, flat } from "../monsters/parts/beast-hide.js";
import { cloud, feathers, heronHead, stilt } from "../monsters/parts/beast-heron.js";
import { bolt, twinkles } from "../monsters/parts/beast-lights.js";
import { limb, points } from "../monsters/parts/beast-shapes.js";

/** @type {import("../kit/materials.js").Material} */
const IVORY = [240, 45, 92];

/** Her train is a fall of thunderbolts. @param {number} beat */
const train = (beat) =>
  points("-134 0.86, -116 1, -97 0.95").map(([turn, tall], quill) =>
    move(
      { x: 45, y: 57, tall, turn: turn + SWAY[(beat + quill) % 4] * 2 },
      fill("M-1 0Q-8 -26 -5 -36Q0 -48 5 -36Q8 -26 1 0Z", M.violet, { edge: true }),
      flat("M2 -42L-4 -29H-.5L-2 -15L4 -33H.5Z", M.gold, (quill + beat) % 2 ? 5 : 3),
    ),
  );

/** @param {number} beat */
const nearWing = (beat) =>
  move(
    { turn: SWAY[beat] * 4, about: [56, 50] },
    feathers("52 49 16, 45 38 23, 41 28 27, 42 22 19", -100, -34, M.gold, M.violet),
    feathers("54 49 10, 47 38 14, 43 28 16, 44 23 11", -105, -34, IVORY),
    fill(limb("57 50 5, 49 40 3.6, 45 29 3, 44 20 1"), IVORY),
    crease("M54 48q-3 0-3-3M50 42q-3 0-3-3M47 35q-3 0-2-3", M.gold, 3),
  );

/** @param {number} beat */
const body = (beat) => [
  feathers("43 60 13, 40 58 15, 42 54 13", -140, -100, M.gold),
  fill(limb("55 60 4, 55 68 1.6"), IVORY),
  fill(
    `M36 60C42 47 52 42 62 43C72 46 71 58 62 62C52 66 44 63 36 60Z${limb(`64 47 5.5, 69 38 3.6, 65 29 3, ${62 - SWAY[beat]} 22 3.2, ${64 - SWAY[beat]} 17 3.6`)}`,
    IVORY,
  ),
  fill(oval(64, 49, 6, 7), IVORY, { merge: true }),
  feathers("60 53 9, 65 52 11, 69 48 9", 200, 175, IVORY),
  crease("M64 35Q68 38 72 35M64 38Q69 41 73 38", M.gold, 3, 1.6),
  fill("M72 40L75 44L72 49L69 44Z", M.cyan, { shine: true }),
];

/** She holds up a ball of lightning, as others would a mirror. @param {number} beat */
const farWing = (beat) =>
  move(
    { y: -SWELL[beat] },
    feathers("68 52 11, 78 53 14, 88 47 13", 175, 105, M.gold, M.violet),
    fill(limb("66 50 4, 78 52 3.4, 88 47 2.4, 95 43 0.8"), shaded(IVORY, 0.92)),
    fill(oval(91, 34, 5), M.cyan, { glow: true }),
    move({ x: 91, y: 34, turn: beat * 45 }, bolt("M0 -4L2 -7L-1 -9M0 4L-2 7L1 9", M.cyan)),
  );

/** @param {number} beat */
const head = (beat) =>
  move(
    { x: 67 - SWAY[beat], y: 17 },
    points("-62 14, -36 14, -8 12").map(([turn, long]) =>
      move(
        { turn: turn + SWAY[beat] * 5 },
        crease(`M0 -4V${-long}`, M.gold, 3, 1.4),
        fill(oval(0, -long, 1.8, 2.4), M.cyan, { shine: true }),
      ),
    ),
    move({ turn: -14, wide: 0.92 }, heronHead(IVORY, M.gold, 0)),
    eye(
      -4,
      -3,
      M.violet,
      beat === 2 ? "........ #..III.. .#IIIII. ..#####. ...#.#.." : "#..III.. .######. ##wi#w#. ..wi#w.. ...##...",
    ),
    flat(oval(-1, 3.5, 2, 1), M.pink, 4),
  );

export default creature(104, 96, (beat) => [
  train(beat),
  farWing(beat),
  stilt("59 62, 69 70, 57 76", M.brass),
  line("M57 76L52 80M57 76L56 81", M.brass, 1.6),
  stilt("55 66, 53 76, 55 90", M.gold),
  body(beat),
  nearWing(beat),
  head(beat),
  cloud("33 91 3, 42 88 6, 54 91 4, 66 89 5, 75 91 3", 95, [268, 55, 84], beat),
  twinkles("82 70, 98 20, 20 12, 14 82", M.gold, beat),
]);
