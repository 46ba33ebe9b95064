import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, dots, fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { lit } from "./parts/beast-lights.js";
import { fangs, limb, points, spikes } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SHELL, MASONRY, COPPER, STATUE } = {
  STATUE: [222, 20, 66],
  SHELL: [8, 76, 52],
  MASONRY: [36, 18, 62],
  COPPER: [168, 42, 44],
};
const ARCH = "M31 46V35Q31 28 40 26Q49 28 49 35V46Z";

/** @param {string} list As "x y radius, ...". */
const barnacles = (list) =>
  points(list).map(([x, y, radius]) => [fill(oval(x, y, radius), M.bone), flat(box(x - 1, y - 1, 1, 1), M.night, 2)]);

/** @param {number} beat */
const bell = (beat) =>
  move(
    { turn: SWAY[beat] * 22, about: [40, 29] },
    fill(oval(40 - SWAY[beat] * 2, 43, 1.8), M.steel),
    fill("M40 29C45 29 44 37 47.5 42H32.5C36 37 35 29 40 29Z", M.gold, { shine: true }),
    crease("M35 39.5H45", M.gold, 2),
  );

/** It tells the wrong hours. @param {number} beat */
const clock = (beat) => [
  fill(oval(39.5, 57.5, 7), M.brass, { edge: true }),
  flat(oval(39.5, 57.5, 5.4), M.cream, 4),
  flat("M39 53h1v1h-1zM39 61h1v1h-1zM35 57h1v1h-1zM43 57h1v1h-1z", M.wood, 3),
  crease("M39.5 57.5l-2 -2", M.ink, 2),
  move({ x: 39.5, y: 57.5, turn: -90 * beat }, crease("M0 0H3.5", M.ink, 2)),
];

/** It leans out from the wall, and still spouts. @param {number} beat */
const gargoyle = (beat) => [
  flat("M20 41L17 27Q21 30 26 29V41Z", STATUE, 2),
  crease("M20 39L17.5 28L24 37", STATUE, 4),
  fill(limb("27 44 4, 16 41 3.2", "19 43 1.6, 17 47 1.4"), STATUE, { edge: true }),
  flat("M10 35L9 29L13 34ZM13 35L15 30L16 36Z", M.cream, 4),
  fill("M3 37L8 36Q12 32 16 36Q18 42 13 44H5V42H11V40H3Z", STATUE, { tone: 4, edge: true }),
  flat(box(5, 40, 6, 2), M.night, 1),
  dots(5, 36, ["....###", ".....y#", "", "", "w..w"], { "#": [M.night, 1], y: [M.red, 3], w: [M.white, 5] }),
  lit(box(4, 41, 1, 4) + box(4, 47 + beat * 2, 1, 2), M.cyan, 4),
];

/** @param {number} beat */
function tower(beat) {
  const walls = "M26 24H59V48L61 50V76L50 80L22 79L24 50L26 48Z";
  const front = fill(walls, MASONRY);
  return [
    crease("M42.5 10V3M39 4.5H46", M.gold, 3),
    flat(`M45 2L49 4.5L45 7Z`, M.gold, 4),
    gargoyle(beat),
    textured(front, TEXTURE.bricks),
    marking(front, fill(box(54, 20, 10, 62), shaded(MASONRY, 0.8))),
    line(ARCH, M.cream, 3),
    flat(ARCH, M.night, 1),
    flat("M56 44V33L57 31L58 33V44Z", M.night, 1),
    line("M24 48H60", M.cream, 2.6),
    bell(beat),
    textured(fill("M42.5 7Q40 17 23 24V26H62V24Q46 17 42.5 7Z", COPPER), TEXTURE.scales),
    crease("M24 25.5H61", COPPER, 1),
    clock(beat),
    crease("M27 58L29 62L27 65L30 69", MASONRY, 0),
    fill(limb("25 49 1.6, 24 54 1.4, 25 61 0.6", "29 49 1.4, 29 54 0.6", "53 49 1.6, 52 53 1.2, 53 58 0.6"), M.green),
    barnacles("26 73 2, 31 75 1.6, 25 68 1.5"),
  ];
}

/** @param {string} joints Hip, knee and tip. @param {Material} shell @param {number} lift */
function leg(joints, shell, lift) {
  const [[hipX, hipY], [kneeX, kneeY], [tipX, tipY]] = points(joints);
  const shin = fill(
    limb(
      `${kneeX} ${kneeY - lift} 3.2, ${tipX - 0.5} ${(kneeY + tipY) / 2 - lift} 2.4, ${tipX} ${tipY + 0.5 - lift} 0.6`,
    ),
    shell,
    { edge: true, shine: true },
  );
  return [
    fill(limb(`${hipX} ${hipY} 3.4, ${kneeX} ${kneeY - lift} 2.6`), shell, { edge: true }),
    shin,
    marking(shin, fill(box(0, tipY - 4 - lift, 110, 6), M.cream)),
  ];
}

/** A pincer whose wrist is at 76, 82. @param {Material} shell @param {number} gape */
function claw(shell, gape) {
  const palm = fill(
    "M72 80C72 71 82 67 90 71C93 74 93 80 94 83Q101 85 107 80C106 90 96 94 86 93C77 92 72 87 72 80Z",
    shell,
    { edge: true, shine: true },
  );
  return [
    move(
      { turn: -gape * 8, about: [89, 75] },
      flat(fangs("96 76 4, 101 76 3.5"), M.cream, 4),
      fill("M86 71C94 65 105 69 107 78Q100 75 90 79Z", shell, { shine: true }),
    ),
    flat(fangs("97 85 -4, 102 84 -3.5"), M.cream, 4),
    textured(palm, TEXTURE.pebbles),
    barnacles("80 76 2.2, 85 74 1.6, 78 81 1.6"),
  ];
}

/** @param {number} beat */
function face(beat) {
  const carapace = fill("M42 76C44 64 56 60 66 61C76 62 81 68 80 74C78 84 66 88 56 87C48 86 42 83 42 76Z", SHELL, {
    edge: true,
    shine: true,
  });
  return [
    move(
      { x: SWAY[beat] },
      line("M73 64L75 53", shaded(SHELL), 3),
      eye(72, 46, SHELL, "....ooo. ..ooiii# oo####w# #www##w# #www##w# #wwwwww# .#wwww#. ..####.."),
    ),
    fill(spikes("72 65 4, 60 63 4, 50 67 4, 45 76 4", 2, 5), M.cream),
    textured(carapace, TEXTURE.pebbles),
    marking(carapace, fill("M42 80Q62 78 82 72V90H42Z", M.cream)),
    move(
      { x: -SWAY[beat] },
      line("M64 64L65 54", SHELL, 3.2),
      eye(61, 47, SHELL, ".IIi..... Iiiiiio.. #w####iio #wwww###o #wwww##w# #wwww##w# .#wwwww#. ..#####.."),
    ),
    flat("M58 69Q66 71 78 66Q76 75 67 75Q61 75 58 69Z", GULLET, 1),
    flat(fangs("62 70 3, 66 70 3, 70 69 3, 74 68 3", 3), M.white, 4),
  ];
}

export default creature(110, 96, (beat) => [
  leg("34 78, 11 70, 6 94", shaded(SHELL), 0),
  leg("60 82, 68 85, 70 94", shaded(SHELL), 0),
  line("M76 72L88 66L90 58", shaded(SHELL, 0.8), 6),
  move(
    { x: 12, y: -21, turn: -58 + SWAY[beat] * 4, wide: 0.82, tall: 0.82, about: [76, 82] },
    claw(shaded(SHELL, 0.88), 2 - SWELL[beat]),
  ),
  fill(oval(42, 81, 18, 7), shaded(SHELL, 0.8)),
  move({ y: SWELL[beat] >> 1 }, tower(beat), face(beat)),
  leg("36 83, 20 75, 15 94", SHELL, beat === 1 ? 2 : 0),
  leg("42 84, 31 78, 27 94", SHELL, beat === 2 ? 2 : 0),
  leg("50 84, 42 80, 40 94", SHELL, beat === 3 ? 2 : 0),
  fill(limb("55 80 3.6, 62 87 3.6"), SHELL, { edge: true }),
  fill(limb("63 87 3.6, 74 84 4.4"), SHELL, { edge: true }),
  move({ y: 2 }, claw(SHELL, SWELL[beat])),
  beat % 2 === 1 && lit(beat === 1 ? "M21 27q-4 3-3 7h1q0-4 3-6z" : "M64 29q5 5 1 12h-1q3-7-1-11z", M.gold, 4),
]);
