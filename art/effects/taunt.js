import { move } from "../kit/parts.js";
import { effect, glow, halo, LINGER, MIDDLE, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { polar, ribbon, shape, star, stroke } from "./parts/shapes.js";

const MOUTH = { x: MIDDLE, y: 30 };
const VEIN = [0, 90, 180, 270].map((turn) => move({ turn }, stroke("M2.2 -7Q2.2 -2.2 7 -2.2", 2)));

/** By a mark's age: it pops too large, and then throbs. */
const POP = [0.6, 1.2, 1, 1, 1.1, 1, 0.9, 0.7, 0.5];

/** Each is a place, a delay in frames, and a size. */
const MARKS = [
  [52, 14, 1, 0.95],
  [11, 13, 3, 0.8],
];

/** The shout, spreading to both sides. @param {number} age */
const wave = (age) =>
  age >= 0 &&
  age < 6 &&
  [0, 0.5].map((side) =>
    ribbon((along) => polar(MOUTH.x, MOUTH.y + 4, 9 + age * 3.8, side + (along - 0.5) * 0.24), 4.4 - age * 0.45),
  );

export default effect((frame) => {
  const size = POP[frame] ?? 0;
  const pose = { x: MIDDLE, y: 15, wide: size, tall: size };
  return [
    glow(
      L.fire,
      [0, 2, 4].map((delay) => wave(frame - delay)),
    ),
    size > 0.5 && [
      glow(L.gold, move(pose, star(0, 0, 9, [11, 7])), { from: 3 }),
      glow(L.blood, move(pose, shape("M-2 -6H2L1 2H-1zM-1 4H1V6H-1z")), { from: 1, to: 1, rim: false }),
    ],
    veil(
      LINGER[frame],
      MARKS.map(([x, y, delay, scale]) => {
        const swell = scale * (POP[frame - delay] ?? 0);
        return swell > 0 && glow(L.blood, move({ x, y, turn: 15, wide: swell, tall: swell }, VEIN), { to: 2 });
      }),
    ),
    halo(L.blood[2], MOUTH.x, MOUTH.y, 28, SURGE[frame] * 0.8),
  ];
});
