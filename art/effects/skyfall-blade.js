import { move, oval } from "../kit/parts.js";
import { rubble } from "./parts/debris.js";
import { aura, CENTRE, finisher, GROUND, shockRing } from "./parts/finishers.js";
import { flat, glow, many, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, motes } from "./parts/particles.js";
import { polar, ray, shape, star, stroke, TAPER, through, twinkle } from "./parts/shapes.js";
import { fade, ramp, settle } from "./parts/timing.js";

const LANDS = 6;
/** By frame: how far down the point is. It hangs, drops, and rebounds a little. */
const DESCENT = [14, 22, 27, 29, 42, 64, 89, 87];

// The sword's point is at the origin.
const BLADE = "M0 0L-9 -14L-7 -54L-9 -61H9L7 -54L9 -14z";
const HILT =
  "M0 -55L-7 -60L-16 -59L-23 -54L-21 -63L-14 -66H-2.5V-77L-5 -80L0 -85L5 -80L2.5 -77V-66H14L21 -63L23 -54L16 -59L7 -60z";

/** @param {number} y */
function sword(y) {
  /** @param {import("../kit/parts.js").Parts} part */
  const placed = (part) => move({ x: CENTRE, y }, part);
  return [
    glow(L.steel, placed(shape(BLADE))),
    flat(L.steel, 2, placed(shape("M0 -3L7 -14L5.5 -60H0z"))),
    flat(L.gold, 2, placed(shape("M0 -18L-1.6 -24V-58H1.6V-24z"))),
    glow(L.gold, placed(shape(HILT)), { from: 1, to: 3 }),
    glow(L.blood, placed(shape(oval(0, -62, 2.6))), { to: 3 }),
  ];
}

/** Each is a heading along the ground, and a length. */
const CRACKS = [
  [0, 45],
  [0.5, 45],
  [0.12, 42],
  [0.37, 44],
  [0.24, 34],
  [0.9, 36],
  [0.61, 36],
];

/** @param {number} age */
const cracks = (age) =>
  CRACKS.map(([heading, length], index) => {
    const [grown, width] = [length * settle(age, -1, 4), (index < 2 ? 5 : 3) * fade(age, 7, 17)];
    /** @param {number} step @param {number} side */
    const edge = (step, side) => {
      const [x, y] = polar(CENTRE, GROUND + 2, (grown * step) / 5, heading, 0.45);
      const [kink, half] = [step && ((step + index) % 2) * 4 - 2, side * width * (1 - step / 5.6)];
      return polar(x, y, kink * 1.3 + half, heading + 0.25, 0.7);
    };
    return shape(
      through([
        ...[0, 1, 2, 3, 4, 5].map((step) => edge(step, 1)),
        ...[5, 4, 3, 2, 1, 0].map((step) => edge(step, -1)),
      ]),
    );
  });

/** Light that spouts from the split. @param {number} age */
const spouts = (age) =>
  many(8, (share, random) => {
    const side = (share - 0.5) * 2;
    const swell = bloom(age + 1.6 - Math.abs(side) * 2, 9);
    const length = (46 - Math.abs(side) * 20 + random() * 6) * swell;
    return swell > 0.15 && ray(CENTRE + side * 34, GROUND + 2, side * 0.06 - 0.25, 0, length, 7 * swell, TAPER.horn);
  });

/** @param {number} age */
const impact = (age) =>
  move(
    { x: CENTRE, y: GROUND, wide: 1 + age * 0.15, tall: 0.7 * fade(age, 0, 4.4) },
    star(0, 0, 10, [30, 9, 20, 9], 0),
  );

export default finisher((frame) => {
  const [age, point] = [frame - LANDS, DESCENT[Math.min(frame, DESCENT.length - 1)]];
  const streaks = [-19, -13, 13, 19].map((across) =>
    stroke(`M${CENTRE + across + 0.5} ${point - Math.abs(across) * 1.4}v-24`),
  );
  return [
    shockRing(L.gold, age, { y: GROUND + 2, squash: 0.42, width: 3 }),
    age >= 0 && veil(fade(frame, 16, 20), glow(L.fire, cracks(age), { from: frame < 14 ? 2 : 1 })),
    age >= 0 && glow(L.sun, spouts(age)),
    age < 0 && flat(L.gold, 3, ray(CENTRE + 0.5, 0, 0.25, 0, GROUND + 4, 1 + 2 * ramp(frame, 0, 4))),
    frame > 3 && age < 0 && flat(L.steel, 3, streaks),
    veil((_x, y) => (y > GROUND + 2 ? 0 : fade(frame, 11 + y / 24, 15.5 + y / 24)), sword(point)),
    glow(L.sun, twinkle(CENTRE, point, 12 * bloom(frame + 0.6, 4.6)), { from: 3 }),
    age >= 0 && age < 4 && glow(L.sun, impact(age), { from: 3 }),
    rubble(age),
    motes(L.gold, frame - 11, { x: CENTRE, y: 60, wide: 50, size: 3, rise: 4 }),
    aura(L.gold[2], frame, 9),
  ];
});
