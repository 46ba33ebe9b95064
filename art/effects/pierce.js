import { effect, glow, MIDDLE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { burst, sparks } from "./parts/particles.js";
import { pointsOf, polar, shape, stroke, through } from "./parts/shapes.js";

/** By frame: where the point and the tail are, and how thick the thrust is. */
const THRUST = [
  [42, 63, 4],
  [26, 63, 6],
  [8, 63, 8],
  [1, 62, 8],
  [1, 50, 5],
  [1, 36, 3.4],
  [1, 20, 2.4],
];

/** A ring of air, seen edge on. @param {number} x @param {number} age @param {number} reach */
function shock(x, age, reach) {
  const radius = reach * burst(age + 1);
  /** @param {number} along */
  const rim = (along) => polar(x - age, MIDDLE, radius * 0.32, along + 0.5, 3.1);
  return (
    age >= 0 &&
    age < 6 &&
    glow(L.steel, stroke(through(pointsOf(32, rim)), 2 - age * 0.22), { from: age < 4 ? 3 : 1, rim: age < 4 })
  );
}

/** @param {number[]} thrust */
const lance = ([point, tail, width]) =>
  shape(
    through([
      [point, MIDDLE],
      [point + (tail - point) * 0.32, MIDDLE - width / 2],
      [tail, MIDDLE],
      [point + (tail - point) * 0.32, MIDDLE + width / 2],
    ]),
  );

export default effect((frame) => [
  shock(47, frame - 1, 21),
  shock(33, frame - 2, 15),
  shock(21, frame - 3, 10),
  sparks(L.gold, frame - 2, { x: 36, spread: 0.3, count: 6, reach: 35 }),
  THRUST[frame] && glow(L.steel, lance(THRUST[frame]), { from: 3 }),
]);
