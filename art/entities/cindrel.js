import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "../monsters/parts/beast-face.js";
import { crease, flat, marking } from "../monsters/parts/beast-hide.js";
import { flame, steam, twinkles } from "../monsters/parts/beast-lights.js";
import { newtLeg } from "../monsters/parts/beast-newt.js";
import { fangs, limb, points, rungs, spots, stripe } from "../monsters/parts/beast-shapes.js";

/** @type {import("../kit/materials.js").Material} */
const GLAZE = [22, 96, 60];
const EYE = "..####.. .#w##o#. #www##o# #ww####i #i####wi #Ii##iI# .#IIII#. ..####..";

/** She bows like a puppy, with her rump in the air. @param {number} beat */
function body(beat) {
  const wag = SWAY[beat] * 3;
  const spine = `${19 + wag * 1.5} 6 1, ${12 + wag} 11 2.6, ${10 + wag / 2} 22 4, 16 33 6, 27 38 10, 41 47 10.5, 54 53 10, 64 46 8`;
  const trunk = fill(limb(spine), GLAZE, { shine: true });
  return [
    points("26 29, 35 33").map(([x, y], order) => flame(x, y + 1, 8, 14, beat + order)),
    flame(44, 39, 7, 11, beat + 2),
    trunk,
    marking(trunk, fill(stripe(spine, 0.35, 1.3), M.cream), 1),
    marking(trunk, line(rungs(spine, 0.4, 1.2, 4), M.cream, 1), -1),
    marking(trunk, line(rungs(spine, -1.1, -0.4, 8), M.red, 2.6)),
    flat(spots("36 43 1.3, 42 47 1.3, 48 50 1.3, 39 46 0.7, 45 49.5 0.7"), M.cream, 5),
  ];
}

/** @param {number} beat */
const teapot = (beat) => [
  line("M63 18C56 15 56 24 63 23", M.gold, 1.6),
  fill(limb("73 23 1.8, 78 21 1.2, 80 16 0.9"), M.white),
  fill(oval(68, 21, 7, 5.5), M.white, { edge: true, shine: true }),
  crease("M62 22L64 20L66 22.5L68 20L70 22.5L72 20L74 22", M.blue, 3),
  move({ y: -(beat % 2) }, fill("M64 17Q68 12 72 17Z", M.blue), fill(oval(68, 13.5, 1.4), M.gold)),
  steam(82, 12, beat),
];

/** @param {number} x @param {number} y @param {number} turn */
const gill = (x, y, turn) =>
  move(
    { x, y, turn },
    fill("M-2 0Q-6 -9 0 -16Q6 -9 2 0Z", M.red, { tone: 3, edge: true }),
    crease("M0 -3V-11", M.gold, 4, 1.6),
  );

/** @param {number} beat */
const head = (beat) => [
  [-120, -82, -46].map((turn) => gill(59, 37, turn + SWAY[beat] * 8)),
  gill(80, 35, 38 - SWAY[beat] * 8),
  fill("M57 40C60 56 82 57 86 41Z", M.cream, { edge: true, tone: 3 }),
  flat("M63 40C66 53 80 54 84 41Z", GULLET, 2),
  fill(limb(`73 48 3, 78 50 3.2, 80 ${53 + (beat % 2) * 2} 2.8`), M.pink, { shine: true }),
  crease("M76 49Q79 50 80 53", M.pink, 2),
  fill("M55 38C55 29 62 25 70 25C78 25 82 29 84 33C90 35 91 42 85 44C77 46 69 45 64 42C62 48 55 46 55 38Z", GLAZE, {
    shine: true,
    edge: true,
  }),
  crease("M62 40.5Q64 43 68 44", GLAZE, 0),
  flat(fangs("71 44 3.5"), M.white, 5),
  flat(oval(60, 38.5, 2.4, 1.5), M.red, 4),
  flat(spots("82.5 39.5 0.8, 86.5 38.5 0.8"), GLAZE, 0),
  eye(64, 30, M.cyan, EYE),
  eye(78, 29, M.cyan, ".##.. #w##. #w##i ####i #i#I# .###."),
  teapot(beat),
];

export default creature(94, 70, (beat) => [
  newtLeg("30 43 5, 35 53 3.4, 32 63 2.4", shaded(GLAZE), shaded(M.cream)),
  newtLeg("62 54 4, 70 62 3, 81 63 2.4", shaded(GLAZE), shaded(M.cream)),
  body(beat),
  newtLeg("23 41 6.5, 23 50 4.4, 16 56 3, 16 64 2.4", GLAZE, M.cream),
  newtLeg("52 55 4.6, 51 63 3.4, 63 64 2.4", GLAZE, M.cream),
  move({ y: SWELL[beat] }, head(beat)),
  twinkles("32 12, 44 20, 5 44", M.gold, beat),
]);
