import { move } from "../kit/parts.js";
import { effect, flat, glow, haze, LINGER, many, MIDDLE, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { pointsOf, polar, ring, shape, stroke, through, TURN, twinkle } from "./parts/shapes.js";

const [RADIUS, CELL] = [27, 6];
const SHIELD = "M0 -11Q5 -8 10 -9C10 2 7 8 0 12C-7 8 -10 2 -10 -9Q-5 -8 0 -11";

/** Hexagons, bent as if they lay on a ball. */
const HONEYCOMB = many(49, (_share, _random, index) => {
  const [column, row] = [(index % 7) - 3, Math.floor(index / 7) - 3];
  const [x, y] = [column * CELL * 1.5, (row + (column & 1) / 2) * CELL * Math.sqrt(3)];
  const corners = pointsOf(6, (along) => {
    const [across, down] = polar(x, y, CELL, along);
    const arc = Math.min(Math.PI / 2, Math.hypot(across, down) / 21);
    return polar(MIDDLE, MIDDLE, RADIUS * Math.sin(arc), Math.atan2(down, across) / TURN);
  });
  return through(corners);
}).join("");

export default effect((frame) => {
  const [top, emblem] = [[44, 24, 0][frame] ?? 0, [0, 0.6, 1.15, 1.05, 1, 1, 0.9, 0.6][frame] ?? 0];
  const sweep = frame * 20 - 10;
  const crest = { x: MIDDLE, y: MIDDLE, wide: emblem, tall: emblem };
  return [
    veil(
      (_x, y) => (y < top ? 0 : LINGER[frame]),
      veil((x, y) => (Math.hypot(x - MIDDLE, y - MIDDLE) > 14 ? 1 : 0), flat(L.ward, 1, stroke(HONEYCOMB))),
      veil((x, y) => (Math.abs(x + y - sweep) < 12 ? 1 : 0), flat(L.ward, 3, stroke(HONEYCOMB))),
      glow(L.ward, ring(MIDDLE, MIDDLE, RADIUS, RADIUS, 1 + 2 * SURGE[frame])),
    ),
    emblem > 0 && [
      glow(L.ward, move(crest, shape(SHIELD)), { from: 4 }),
      flat(L.ward, 2, move(crest, move({ wide: 0.76, tall: 0.78 }, shape(SHIELD)))),
      flat(L.ward, 1, move(crest, shape("M0 -8.5Q4 -6 7.6 -7C7.6 1.5 5 6 0 9.4z"))),
    ],
    flat(L.ward, 4, twinkle(14, 13, 8 * bloom(frame - 1.5, 4))),
    haze(L.ward[2], (x, y) => {
      const out = Math.hypot(x - MIDDLE, y - MIDDLE) / RADIUS;
      return out < 1 && y > top ? SURGE[frame] * (0.25 + 0.35 * out ** 3) : 0;
    }),
  ];
});
