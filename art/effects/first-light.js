import { move, oval } from "../kit/parts.js";
import { billows } from "./parts/clouds.js";
import { aura, CENTRE, finisher, GROUND } from "./parts/finishers.js";
import { flat, glow, many, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, motes } from "./parts/particles.js";
import { polar, ray, ring, shape, stroke, through } from "./parts/shapes.js";
import { fade, ramp, settle } from "./parts/timing.js";

/** Clouds lit by the dawn. @type {import("./parts/lights.js").Light} */
const BLUSH = ["#8c4878", "#e08ca0", "#ffc4b8", "#fff0dc", "#ffffff"];
const FEATHER = "M-8 1Q-3 -5 9 -3Q7 1 3 2L1 1L1 3Q-4 4 -8 1";

/** Each is a place across from the middle, a height and a radius. They are mirrored. */
const CLOUDS = [
  [28, 2, 6],
  [18, 1, 7],
  [37, -1, 4],
  [8, -2, 5.5],
  [25, -3, 5],
  [0, -3, 5],
];

/** @param {number} frame */
function sunrise(frame) {
  const [y, open] = [GROUND + 14 - 34 * settle(frame, -1, 12), settle(frame, 0, 9)];
  const beams = many(12, (share) => {
    const angle = share + frame * 0.003;
    const corners = [-0.022, 0.022].map((side) => polar(CENTRE, y, 22 + 28 * open, angle + side));
    return shape(through([[CENTRE, y], ...corners]));
  });
  const rays = many(12, (share, _random, index) =>
    ray(CENTRE, y, share + 1 / 24 + frame * 0.003, 19, 22 + (index % 2 ? 14 : 23) * open, 1 + 3.4 * open),
  );
  const disc = shape(oval(CENTRE, y, 16));
  return [
    veil((across, down) => (50 - Math.hypot(across - CENTRE, down - y)) / 22, flat(L.sun, 2, beams)),
    glow(L.sun, rays, { from: 3 }),
    flat(L.sun, 4, ring(CENTRE, y, 19, 19)),
    glow(L.sun, disc, { from: 1, band: 2 }),
  ];
}

/** They rock as they sink. @param {number} frame */
const feathers = (frame) =>
  many(7, (share, random, index) => {
    const age = frame - 5 - ((index * 3) % 7) * 0.7;
    const [sway, size] = [Math.sin(age * 0.55 + index * 2), Math.min(1, 2 * bloom(age, 15 - ((index * 3) % 7) * 0.6))];
    const x = 12 + share * 72 + sway * 5;
    const pose = {
      x,
      y: 6 + ((index * 2) % 5) * 8 + random() * 4 + age * 2.6,
      turn: -20 - sway * 30,
      wide: size,
      tall: size,
    };
    return (
      size > 0.4 && [
        glow(L.steel, move(pose, shape(FEATHER)), { from: 4 }),
        flat(L.steel, 2, move(pose, stroke("M-11 3Q-4 -1 5 -1.6"))),
      ]
    );
  });

export default finisher((frame) => {
  const gathered = ramp(frame, -3, 2) * fade(frame, 14, 20.5);
  const puffs = CLOUDS.flatMap(([across, height, radius]) =>
    [-1, 1].map((side) => [
      CENTRE + side * across * (0.85 + frame * 0.012),
      GROUND + 3 - height + side,
      radius * gathered,
    ]),
  );
  return [
    veil((_x, y) => (y > GROUND + 2 ? 0 : fade(frame, 12, 18)), sunrise(frame)),
    billows(BLUSH, puffs),
    feathers(frame),
    motes(L.life, frame - 10, { x: CENTRE, y: GROUND, wide: 76, size: 3, rise: 4 }),
    aura(L.fire[3], frame, 10),
  ];
});
