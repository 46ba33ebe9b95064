import { oval } from "../kit/parts.js";
import { effect, flat, glow, halo, LINGER, many, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { motes } from "./parts/particles.js";
import { ray, ring, shape, TAPER } from "./parts/shapes.js";

const SUN = { x: 32.5, y: 31.5 };

/** The length and width of each ray in a quarter turn. */
const RAYS = [
  [29.5, 9],
  [19, 3],
  [25, 5],
  [19, 3],
];

/** By frame: the radius of the sun, and how far out its rays begin. */
const DAWN = [
  [3, 0],
  [6, 0],
  [9, 0],
  [11, 0],
  [10, 0],
  [7.5, 9],
  [5, 14],
  [3, 18],
  [1.5, 22],
  [0, 25],
];

export default effect((frame) => {
  const [power, spread, [disc, near]] = [SURGE[frame], Math.min(1, 0.3 + frame * 0.24), DAWN[frame]];
  const rays = many(16, (share, _random, index) => {
    const [length, width] = RAYS[index % 4];
    return (
      length * spread > near + 2 &&
      ray(SUN.x, SUN.y, share - 1 / 32, near, length * spread, width * power + 0.8, TAPER.horn)
    );
  });
  const crown = 10 + frame * 2.1;
  return [
    motes(L.gold, frame - 2, { rise: -3, y: 14, count: 7, size: 3, wide: 56 }),
    frame > 3 && veil(LINGER[frame], flat(L.gold, 2, ring(SUN.x, SUN.y, crown, crown))),
    glow(L.sun, [rays, shape(oval(SUN.x, SUN.y, disc))], { to: frame > 4 ? 3 : 4 }),
    halo(L.gold[2], SUN.x, SUN.y, 35, power),
  ];
});
