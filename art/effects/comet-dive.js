import { move, oval } from "../kit/parts.js";
import { rubble } from "./parts/debris.js";
import { aura, CENTRE, finisher, GROUND, shockRing } from "./parts/finishers.js";
import { flat, glow, many, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom, motes } from "./parts/particles.js";
import { hole, ray, ribbon, shape, stroke, TAPER, twinkle } from "./parts/shapes.js";
import { fade, ramp, settle } from "./parts/timing.js";

const LANDS = 8;
const STRIKE = { x: CENTRE - 2, y: GROUND + 2 };
/** The slant of the dive, in degrees. The spear and its tail are drawn to the right of its point. */
const SLANT = -60;

/** @typedef {Parameters<typeof move>[0]} Pose */

/** @param {Pose} pose */
const spear = (pose) => [
  glow(L.mana, move(pose, stroke("M16 0H58", 2.4)), { from: 3, to: 3 }),
  glow(L.gold, move(pose, shape("M17 0L20 -3L27 -9L23 0L27 9L20 3z"), shape("M56 0L60 -3L66 0L60 3z"))),
  glow(L.mana, move(pose, shape("M0 0L14 -5L19 0L14 5z")), { from: 3 }),
];

/** Each paler colour is the same comet, smaller. @param {Pose} pose @param {number} frame */
const comet = (pose, frame) =>
  [1, 0.74, 0.46].map((size, depth) => {
    const tails = [-1, 0, 1].map((side) =>
      ribbon(
        (along) => [
          8 + along * (side ? 56 : 80) * size,
          side * (6 + along * 9) * size + Math.sin(along * 8 - frame * 1.4 + side) * along * 2.5,
        ],
        (side ? 11 : 22) * size,
        { taper: TAPER.horn },
      ),
    );
    const whole = move(pose, shape(oval(9, 0, 14 * size, 12 * size)), tails);
    return depth ? flat(L.mana, depth + 1, whole) : glow(L.mana, whole, { from: 1, to: 1 });
  });

/** It grows as it nears. @param {number} frame */
function dive(frame) {
  const near = ramp(frame, 0, LANDS - 0.6) ** 1.8;
  const [x, y, size] = [STRIKE.x + 30 * (1 - near), STRIKE.y - 52 * (1 - near), 0.3 + 0.7 * ramp(frame, 1, 6)];
  const pose = { x, y, turn: SLANT, wide: size, tall: size };
  return [
    frame > 1 && [comet(pose, frame), frame > 2 && spear(pose)],
    glow(L.ice, twinkle(x, y, 12 * bloom(frame + 1, 4.2)), { from: 3 }),
  ];
}

/** A dome of light that hollows into a shell. @param {number} age */
function dome(age) {
  const [radius, hollow] = [36 * settle(age, -2.5, 5), 38 * settle(age, 0.5, 7.5)];
  const spikes = many(11, (share, _random, index) =>
    ray(
      CENTRE,
      GROUND,
      0.5 + share * 0.5,
      radius * 0.7,
      radius * (index % 2 ? 1.5 : 1.25),
      9 * fade(age, 1, 7),
      TAPER.horn,
    ),
  );
  const shell = [
    shape(oval(CENTRE, GROUND, radius * 0.9, radius)),
    spikes,
    hole(oval(CENTRE, GROUND, hollow * 0.9, hollow)),
  ];
  return veil(
    (x, y) => (y < GROUND + 0.25 * Math.sqrt(Math.max(0, radius ** 2 - (x - CENTRE) ** 2)) ? fade(age, 4, 7) : 0),
    glow(L.mana, shell, { from: 1, band: 2 }),
  );
}

export default finisher((frame) => {
  const age = frame - LANDS;
  return [
    age < 0 && dive(frame),
    [0, 3].map((delay) => shockRing(L.ice, age - delay, { y: GROUND + 2, squash: 0.36, width: 6 - delay, life: 9 })),
    age >= 0 && [
      veil(fade(age, -0.5, 2), comet({ ...STRIKE, turn: SLANT }, frame)),
      dome(age),
      veil(
        (_x, y) => (y > STRIKE.y ? 0 : fade(frame, 15, 20)),
        spear({ x: STRIKE.x - 3, y: STRIKE.y + 6, turn: SLANT }),
      ),
    ],
    rubble(age, 6),
    motes(L.ice, frame - 11, { x: CENTRE, y: GROUND, wide: 80, size: 3, rise: 5 }),
    aura(L.mana[2], frame, 10),
  ];
});
