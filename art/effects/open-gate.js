import { M } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { aura, CENTRE, finisher, shockRing } from "./parts/finishers.js";
import { flat, glow, many, solid, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { motes } from "./parts/particles.js";
import { cross, polar, ray, ribbon, ring, shape, through, twinkle } from "./parts/shapes.js";
import { fade, ramp, settle } from "./parts/timing.js";
import { TINT } from "./parts/tints.js";

/** The doorway's half width, the height at which its arch springs, and its sill. */
const [HALF, SPRING, SILL] = [24, 38, 80];
const EYE = { x: CENTRE, y: 46 };

/** @param {number} half */
const arch = (half) => `M${CENTRE - half} ${SILL}V${SPRING}a${half} ${half} 0 0 1 ${2 * half} 0V${SILL}z`;

const JOINTS = [
  ...many(8, (share) => through([HALF, HALF + 7].map((radius) => polar(CENTRE, SPRING, radius, 0.47 + share * 0.56)))),
  ...[48, 58, 68].map((y) => `M${CENTRE - HALF - 7} ${y + 0.5}h${2 * HALF + 14}`),
].join("");

const STONEWORK = [
  fill(arch(HALF + 7), M.stone, { tone: 4 }),
  fill(arch(HALF + 5), M.stone, { tone: 3 }),
  fill(arch(HALF + 2), M.stone, { tone: 2 }),
  line(JOINTS, M.stone, 1, { tone: 1, clip: true }),
  fill(arch(HALF), M.stone, { cut: true }),
  fill(box(CENTRE - HALF - 10, SILL - 1, 2 * HALF + 20, 5), M.stone),
  fill(`M${CENTRE - 6} 5h12l-2 11h-8z`, M.gold),
  fill(oval(CENTRE, 10, 2, 2.6), M.cyan, { glow: true }),
];

/** The left leaf, from its hinge at the origin. */
const LEAF = [
  fill(`M0 ${SILL}V${SPRING}a${HALF} ${HALF} 0 0 1 ${HALF} ${-HALF}V${SILL}z`, M.violet, { tone: 1 }),
  line(`M6.5 10V80M12.5 10V80M18.5 10V80`, M.night, 1, { tone: 2, clip: true }),
  line(`M0 33H${HALF}M0 69H${HALF}M${HALF - 1} 10V80`, M.gold, 2, { tone: 2, clip: true }),
  line(oval(HALF, 50, 9), M.gold, 2, { tone: 4, clip: true }),
];

/** @param {number} frame */
const starfield = (frame) => [
  flat(TINT.night, 0, shape(arch(HALF))),
  flat(TINT.night, 1, shape(oval(CENTRE, 48, 22, 28))),
  flat(
    TINT.night,
    2,
    many(3, (share) =>
      ribbon((along) => polar(CENTRE, 48, 3 + along * 20, share + along * 0.6 - frame * 0.015, 1.25), 5),
    ),
  ),
  flat(
    TINT.night,
    4,
    many(30, (share, random, index) => {
      const [x, y] = polar(CENTRE, 48, 22 * Math.sqrt(share), random() - frame * 0.004, 1.35);
      return cross(x, y, Number(index % 6 === 0));
    }),
  ),
];

/** @param {number} ajar */
const doors = (ajar) =>
  [1, -1].map((side) => solid(move({ x: CENTRE - side * HALF, wide: side * Math.max(0.12, 1 - ajar) }, LEAF)));

/** It wakes in the doorway, and then swells through it. @param {number} frame */
function eye(frame) {
  const [open, size] = [settle(frame, 6.5, 10) * fade(frame, 15, 17.6), 0.62 + 0.58 * settle(frame, 9, 12)];
  const pose = { ...EYE, wide: size, tall: size };
  const lids = move({ ...pose, tall: size * open }, shape("M-31 0Q0 -33 31 0Q0 33 -31 0"));
  const glare = settle(frame, 9, 13) * fade(frame, 14, 17);
  /** @param {number} x @param {number} y */
  const betweenLids = (x, y) =>
    Number(Math.abs(y + 0.5 - EYE.y) < size * open * 16.5 * (1 - ((x - EYE.x) / size / 31) ** 2) - 2);
  return (
    open > 0 && [
      glare > 0 &&
        glow(
          L.ward,
          many(14, (share) => ray(EYE.x, EYE.y, share, 16, 16 + 30 * glare, 4 * glare)),
        ),
      glow(L.ward, lids, { from: 1 }),
      veil(
        betweenLids,
        glow(L.gold, move(pose, shape(oval(0, 0, 13))), { from: 1, to: 2, band: 3 }),
        flat(L.gold, 3, move(pose, ring(0, 0, 6.5, 8, 1.4))),
        flat(TINT.night, 0, move(pose, ray(0, 0, 0.25, -12, 12, 9 - 4 * glare))),
        flat(L.gold, 4, twinkle(EYE.x - 6 * size, EYE.y - 5 * size, 3 * size)),
      ),
    ]
  );
}

export default finisher((frame) => [
  shockRing(L.ward, frame - 10, { y: SILL, squash: 0.25, width: 2 }),
  veil(
    (_x, y) => ramp(frame, -1 + (SILL - y) / 40, (SILL - y) / 40 + 0.6) * fade(frame, 16, 20),
    starfield(frame),
    doors(settle(frame, 3, 8)),
    solid(STONEWORK),
  ),
  glow(L.ward, frame > 1 && frame < 5 && ray(CENTRE, 0, 0.25, 14, SILL, frame), { from: 3 }),
  eye(frame),
  motes(L.ward, frame - 11, { x: CENTRE, y: SILL, wide: 84, size: 3, rise: 4 }),
  aura(L.ward[1], frame, 12),
]);
