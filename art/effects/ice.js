import { move } from "../kit/parts.js";
import { groundRing } from "./parts/auras.js";
import { effect, FEET, flat, glow, many, MIDDLE } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { polar, shape, stroke, through, twinkle } from "./parts/shapes.js";

/** Back to front, each is a place across, a tilt, a length and a half width. */
const SPIRES = [
  [-6, -21, 37, 5],
  [7, 24, 34, 5],
  [0, 2, 50, 7],
  [-11, -50, 22, 4],
  [11, 53, 21, 4],
  [-4, -16, 16, 3.5],
  [5, 20, 12, 3],
];
const GROWTH = [0.25, 0.6, 0.9, 1, 1];

/** A prism that stands on the origin. @param {number} x @param {number} y @param {number} turn @param {number} length @param {number} half */
function crystal(x, y, turn, length, half) {
  const shoulder = Math.min(half * 2, length * 0.5) - length;
  /** @param {number[][]} points */
  const facet = (...points) => move({ x, y, turn }, shape(through(points)));
  return [
    glow(L.ice, facet([0, 2], [-half * 0.7, 0], [-half, shoulder], [0, -length], [half, shoulder], [half * 0.7, 0]), {
      from: 1,
      to: 1,
    }),
    flat(L.ice, 2, facet([0, 1], [-half * 0.7, 0], [-half, shoulder], [0, -length], [half * 0.4, shoulder + 2])),
    flat(L.ice, 3, facet([-half * 0.5, -length * 0.15], [-half, shoulder], [0, -length], [-half * 0.15, shoulder + 2])),
    flat(L.ice, 4, facet([-half, shoulder], [0, -length], [-half * 0.25, shoulder + 1])),
  ];
}

/** Each spire breaks into pieces where it stood. @param {number} age */
const shards = (age) =>
  SPIRES.slice(0, 5).map(([across, tilt, length, half], seed) =>
    many(
      Math.round(length / 13),
      (share, random) => {
        const [x, y] = polar(MIDDLE + across, FEET + 2, length * share * 0.86, tilt / 360 - 0.25);
        const [drift, size] = [(random() - 0.5) * 3.4 - tilt / 120, 1 - age * 0.17];
        return crystal(
          x + drift * age,
          y - age * 2 + age * age * 0.6,
          tilt + drift * age * 16,
          13 * size,
          half * 0.75 * size,
        );
      },
      seed,
    ),
  );

/** @param {number} x @param {number} y @param {number} radius */
const snowflake = (x, y, radius) =>
  radius > 2 && many(6, (share) => stroke(through([[x, y], polar(x, y, radius, share)])));

export default effect((frame) => [
  groundRing(L.ice, frame, 27),
  frame < GROWTH.length
    ? SPIRES.map(([across, tilt, length, half]) =>
        crystal(MIDDLE + across, FEET + 2, tilt, length * GROWTH[frame], half * GROWTH[frame] ** 0.5),
      )
    : shards(frame - 4),
  glow(
    L.ice,
    [snowflake(9.5, 12.5 + frame, 5.4 * bloom(frame, 9)), snowflake(55.5, 8.5 + frame, 5.4 * bloom(frame - 1, 9))],
    { from: 3 },
  ),
  flat(L.ice, 4, twinkle(33, 10, 8 * bloom(frame - 2, 3))),
]);
