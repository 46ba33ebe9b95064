import { move, oval } from "../kit/parts.js";
import { effect, flat, glow, halo, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { cross, pointsOf, polar, shape, stroke, through, TURN } from "./parts/shapes.js";

const MIND = { x: 32, y: 27 };
const OPEN = [0.15, 0.5, 0.9, 1, 1, 0.8, 0.4, 0.12];

/** A ring that wobbles as it spreads. @param {number} age @param {number} index */
function ripple(age, index) {
  const radius = 11 + age * 2.9;
  const wobble = pointsOf(96, (along) =>
    polar(
      MIND.x,
      MIND.y + 2,
      radius + Math.sin(along * TURN * 8 + index * Math.PI) * radius * 0.07,
      along + age * 0.012,
      0.9,
    ),
  );
  return (
    age >= 0 &&
    age < 6.5 &&
    veil(age > 5 ? 0.5 : 1, glow(index % 2 ? L.hex : L.mind, stroke(through(wobble), 2.4 - age * 0.24)))
  );
}

/** @param {number} open */
function eye(open) {
  const lids = move({ ...MIND, tall: open }, shape("M-15 0Q0 -17 15 0Q0 17 -15 0"));
  /** @param {number} across @param {number} down */
  const iris = (across, down) => shape(oval(MIND.x, MIND.y, across, Math.min(down, open * 7.5)));
  return [
    glow(L.mind, lids),
    flat(L.mind, 1, iris(6, 6)),
    flat(L.mind, 2, iris(4, 4)),
    flat(L.hex, 0, iris(1.8, 5)),
    open > 0.6 && flat(L.mind, 4, cross(MIND.x - 3, MIND.y - 3, 0, 2)),
  ];
}

export default effect((frame) => [
  [-1, 1, 3].map((delay, index) => ripple(frame - delay, index)),
  frame < OPEN.length && eye(OPEN[frame]),
  halo(L.mind[2], MIND.x, MIND.y, 26, SURGE[frame]),
]);
