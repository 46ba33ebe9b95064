import { move, oval } from "../kit/parts.js";
import { cut } from "./parts/cuts.js";
import { aura, CENTRE, finisher } from "./parts/finishers.js";
import { flat, glow, many, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { bow, polar, shape, star, twinkle } from "./parts/shapes.js";
import { fade, settle } from "./parts/timing.js";
import { TINT } from "./parts/tints.js";

const SPILLS = 9;
const CUTS = [
  bow([88, 10], [56, 54], [8, 82]),
  bow([8, 14], [40, 56], [88, 84]),
  bow([93, 54], [48, 34], [3, 46]),
  bow([34, 92], [42, 44], [64, 4]),
  bow([70, 92], [54, 42], [26, 5]),
];

/** Each cut leaves two ghosts of itself, which lag behind it. @param {number} frame */
const cuts = (frame) =>
  CUTS.map((curve, index) => {
    const age = frame - Math.round(index * 1.4);
    /** @param {number} lag */
    const ghost = (lag) => move({ x: lag * (index % 2 ? 4 : -3), y: lag * -4 }, cut(curve, 6 - lag, age - lag + 1));
    return (
      age >= 0 && [
        veil(0.5, flat(TINT.dusk, 2, ghost(2))),
        glow(TINT.dusk, ghost(1), { from: 1, to: 2 }),
        glow(TINT.dusk, cut(curve, 7, age + 1)),
      ]
    );
  });

/** @param {number} x @param {number} y @param {number} radius @param {number} spin */
function coin(x, y, radius, spin, turn = 0) {
  const face = Math.max(0.3, Math.abs(Math.cos(spin)));
  /** @param {string} path */
  const placed = (path) =>
    move({ x: Math.round(x), y: Math.round(y), turn, wide: radius * face, tall: radius }, shape(path));
  return [
    glow(L.gold, placed(oval(0, 0, 1)), { from: 1, to: 1 }),
    flat(L.gold, face > 0.5 ? 2 : 3, placed(oval(-0.12, -0.12, 0.84))),
    face > 0.5 && [
      flat(L.gold, 1, placed("M0 -0.55L0.4 0L0 0.55L-0.4 0z")),
      flat(L.gold, 4, placed(oval(-0.5, -0.45, 0.24))),
    ],
  ];
}

/** @param {number} age */
const coins = (age) =>
  many(26, (share, random, index) => {
    const far = (14 + 30 * Math.sqrt(share)) * settle(age, -1, 6);
    const [x, y] = polar(CENTRE, CENTRE - age * 2.2 + age * age * 0.4, far, index * 0.382, 0.88);
    const radius = (3.6 + random() * 2) * fade(age, 6 + random() * 2, 12.5);
    return radius > 1.5 && y < 86 && coin(x, y, radius, index + age * 0.7, (index % 3) * 25 - 25);
  });

/** @param {number} age */
const glints = (age) =>
  many(7, (share, random, index) => {
    const [x, y] = polar(CENTRE, CENTRE, 20 + 18 * random(), share);
    return twinkle(x, y, 6 * bloom(age - 2 - ((index * 3) % 7) * 0.8, 4));
  });

export default finisher((frame) => {
  const age = frame - SPILLS;
  const flare = bloom(age + 1.6, 6);
  return [
    cuts(frame),
    flare > 0 && glow(L.sun, star(CENTRE, CENTRE, 10, [36 * flare, 9 * flare, 24 * flare, 9 * flare])),
    age >= 0 && coins(age),
    glow(L.sun, glints(age), { from: 4 }),
    aura(TINT.dusk[1], frame, 9),
  ];
});
