import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { shaded } from "../kit/materials.js";
import { fill, move } from "../kit/parts.js";
import { spikes } from "./parts/beast-shapes.js";
import { clawedLeg, plated, serpentHead } from "./parts/wild-reptile.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, FIN } = { HIDE: [212, 66, 48], BELLY: [50, 62, 68], FIN: [20, 88, 56] };

/** Back to front. Each has its own mood: a head's `tilt` and `gape` are in degrees. */
const NECKS = [
  { spine: "50 70 6.5, 38 54 5, 36 40 4.4", x: 27, y: 29, tilt: 8, gape: 0, facing: -1, light: 0.8 },
  { spine: "56 68 6.5, 53 48 5.2, 46 28 4.6, 48 17 4.2", x: 56, y: 16, tilt: -14, gape: 30, facing: 1, light: 0.86 },
  { spine: "68 78 6.5, 82 80 5.2, 90 74 4.4", x: 99, y: 73, tilt: 14, gape: 0, facing: 1, light: 0.86 },
  { spine: "62 70 7, 66 54 5.6, 68 38 4.8, 78 27 4.4", x: 89, y: 24, tilt: -4, gape: 22, facing: 1, light: 1 },
  { spine: "62 78 8, 74 68 6.2, 79 54 5, 88 47 4.6", x: 98, y: 47, tilt: 4, gape: 32, facing: 1, light: 1 },
];

/** @param {(typeof NECKS)[number]} neck @param {number} beat */
function neckAndHead({ spine, x, y, tilt, gape, facing, light }, beat) {
  const hide = shaded(HIDE, light);
  const [headX, headY] = [x + SWAY[beat], y + SWELL[beat] - 1];
  const whole = `${spine}, ${headX - facing * 2} ${headY} 4.2`;
  return [
    plated(whole, hide, shaded(BELLY, light)),
    move(
      { x: headX, y: headY, turn: tilt * facing, wide: facing },
      fill("M2 -7L-4 -14L-4 -9L-11 -11L-8 -5L-13 -3L-4 1Z", FIN, { edge: true }),
      serpentHead(hide, BELLY, gape && gape + SWELL[beat] * 4),
    ),
  ];
}

export default creature(120, 102, (beat) => {
  const body = `${6 + SWAY[beat]} 64 1, 5 76 2.6, 13 86 5, 28 84 10, 46 80 14.5, 62 79 14`;
  return [
    clawedLeg(shaded(HIDE), "68 84 6, 76 91 4.4, 76 97 3.6, 82 98 3"),
    fill(spikes(body, -1.6, 6), FIN),
    NECKS.slice(0, 3).map((neck, order) => neckAndHead(neck, (beat + order) % 4)),
    plated(body, HIDE, BELLY),
    NECKS.slice(3).map((neck, order) => neckAndHead(neck, (beat + order * 2 + 3) % 4)),
    clawedLeg(HIDE, "29 83 7.5, 32 89 6", "31 90 5, 25 96 3.8, 32 98 3"),
    clawedLeg(HIDE, "58 79 8, 54 88 5.5", "54 88 5.5, 57 96 4, 63 98 3"),
  ];
});
