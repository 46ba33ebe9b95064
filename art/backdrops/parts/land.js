import { flat, tone } from "./colour.js";
import { glow, sparkle } from "./light.js";
import { cell, hash, noise, rough } from "./noise.js";
import { area, HORIZON, penAt, WIDTH } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */
/** @import { Shader } from "./pen.js" */

/** Everything from a skyline down to the horizon. @param {Picture} scene @param {(x: number) => number} topAt @param {(x: number, y: number, under: number) => string | undefined} colourAt */
export function ridge(scene, topAt, colourAt, bottom = HORIZON + 4) {
  for (let x = 0; x < WIDTH; x++) {
    const top = Math.round(topAt(x));
    for (let y = top; y < bottom; y++) scene.set(x, y, colourAt(x, y, y - top));
  }
}

/** A mountain lit from the left, with gullies that fan out from its top. @param {Picture} scene @param {number[]} summit Its place, its spread, and the depth of its snow. @param {Ramp} rock Four. @param {Ramp} [snow] Four. */
export function peak(scene, [topX, topY, spread = 1.3, cap = 0], rock, snow = rock) {
  const reach = (HORIZON + 12 - topY) * spread;
  area(scene, [topX - reach, topY - 3, topX + reach, HORIZON + 2], (x, y) => {
    const [off, drop] = [x - topX, y - topY];
    if (drop < Math.abs(off) / spread + rough(x / 9, topX) * Math.min(5, 1 + Math.abs(off) / 3)) return undefined;
    const fan = (off + noise(y / 4.5, topX) * Math.min(3.5, drop / 3)) / (drop * spread + 7);
    const gully = rough(fan * 6 + topX, drop / 15);
    const level = (fan + gully * 0.5 < 0.04 ? 2 : 0) + Number(gully < (fan < 0 ? 0.12 : -0.15));
    return (drop < cap * (1 + rough(fan * 9, topX + drop / 9) * 0.9) ? snow : rock)[level];
  });
}

/** Broken rock, in facets lit from the upper left. @param {Ramp} colours @param {number[]} facet Its width and height. @param {(x: number, y: number, across: number, under: number) => number} levelAt @returns {Shader} */
export const craggy =
  (colours, [wide, tall], levelAt) =>
  (x, y, { across, under }) => {
    const facet = cell(x / wide + noise(y / 5) * 0.12, y / tall + x / wide / 5);
    const relief = facet.gap < 0.08 ? -0.9 : facet.id - 0.5 + (facet.across + facet.down < -0.25 ? 0.7 : 0);
    return flat(colours, levelAt(x, y, across, under) + relief + Number(under === 0));
  };

/** Something round and upright, lit from the left. @param {Ramp} colours @param {(x: number, y: number) => number} [grainAt] @returns {Shader} */
export const rounded =
  (colours, grainAt = () => 0) =>
  (x, y, { across }) =>
    tone(colours, (colours.length - 1) * (1 - Math.abs(across - 0.25) * 1.3) + grainAt(x, y), x, y, 0.25);

/** @param {Picture} scene @param {number[]} foot Its place and half its width. @param {Ramp} colours Five. */
export function boulder(scene, [x, y, half], colours) {
  penAt(scene, x, y, { size: half / 10, flip: x % 2 === 1 })
    .fill("M-10 0L-9-6L-4-11L3-12L8-7L11 0L3 1.5z", colours[0])
    .fill(
      "M-10-1L-9-6L-4-11L3-12L8-7L10-1L3 0z",
      craggy(colours, [half * 0.8, half * 0.8], (_x, _y, across, under) => 3.2 - across * 1.6 - under / half),
    );
}

/** One six-sided spike. @param {Picture} scene @param {number[]} spike Its foot, length, half width and lean. @param {Ramp} colours Five. */
export function crystal(scene, [footX, footY, length, half, turn], colours) {
  const [neck, inner, root] = [half * 1.7 - length, half * 0.4, half * 0.7];
  /** @param {number} level @returns {Shader} */
  const face = (level) => (x, y) =>
    tone(colours, level + Math.hypot(x - footX, y - footY) / length + Number(noise((x + y) / 2.5) > 0.7) * 0.6, x, y);
  penAt(scene, footX, footY, { turn })
    .fill(`M${-root} 2L${-half} ${neck}L0 ${-length}L${half} ${neck}L${root} 2z`, face(0))
    .fill(`M${-root} 2L${-half} ${neck}L${-inner} ${neck + 1}L${-inner} 2z`, face(2.2))
    .fill(`M${-inner} 2V${neck + 1}H${inner}V2z`, face(1.1))
    .fill(`M${-half} ${neck}L0 ${-length}L${inner} ${neck + 1}H${-inner}z`, colours[3])
    .fill(`M${-half} ${neck}L0 ${-length}L${-inner} ${neck + 1}z`, colours[4]);
}

/** The offset, length and lean of each spike in a cluster, back to front. */
const SPIKES = [
  [-0.14, 0.72, -24],
  [0.15, 0.8, 21],
  [0, 1, -3],
  [-0.22, 0.48, -50],
  [0.24, 0.5, 49],
  [0.05, 0.38, 14],
];

/** A glowing cluster. @param {Picture} scene @param {number[]} cluster Its foot, height and lean. @param {Ramp} colours Five. */
export function crystals(scene, [x, y, height, lean = 0], colours) {
  const upright = Math.cos((lean * Math.PI) / 180);
  glow(scene, [x, y - height * 0.4 * upright, height * 1.25, height], colours[2], 0.4);
  SPIKES.forEach(([off, share, turn], index) => {
    const length = height * share * (share < 1 ? 0.6 + hash(x, index) * 0.6 : 1);
    const splay = turn * Math.sign(upright) * (0.6 + hash(index, x) * 0.6);
    crystal(scene, [x + off * height, y, length, 1.2 + length * 0.135, splay + lean], colours);
  });
  if (height > 18) sparkle(scene, x - height * 0.1, y - height * 0.8 * upright, colours[4]);
}
