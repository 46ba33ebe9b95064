import { flat } from "./colour.js";
import { rounded } from "./land.js";
import { glow } from "./light.js";
import { hash, noise } from "./noise.js";
import { motif, penAt, repeat } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */
/** @import { ColourAt } from "./pen.js" */

/** Courses of brick, stone or tile. @param {Ramp} colours @param {number[]} block Its width and height. @param {(x: number, y: number) => number} levelAt @returns {ColourAt} */
export const masonry =
  (colours, [wide, tall], levelAt) =>
  (x, y) => {
    const course = Math.floor(y / tall);
    const along = x + course * (wide >> 1);
    const isJoint = y % tall === tall - 1 || along % wide === 0;
    const relief = isJoint ? -1 : hash(along / wide, course) - 0.5 + (y % tall === 0 ? 0.5 : 0);
    return flat(colours, levelAt(x, y) + relief + noise(x / 3, y / 2) * 0.25);
  };

/** A round-headed opening, standing on the origin. @param {number} half @param {number} height */
export const arch = (half, height) => `M${-half} 0V${half - height}a${half} ${half} 0 0 1 ${half * 2} 0V0z`;

/** A pointed opening, standing on the origin. @param {number} half @param {number} height */
export const lancet = (half, height) =>
  `M${-half} 0V${half * 1.5 - height}q0 ${-half} ${half} ${-half * 1.5}q${half} ${half / 2} ${half} ${half * 1.5}V0z`;

/** Lines that fan out around the origin. @param {number} count @param {number} inner @param {number} outer */
export const spokes = (count, inner, outer, sweep = 2 * Math.PI) =>
  repeat(count, (index) => {
    const angle = (sweep * (index + 0.5)) / count;
    const [cos, sin] = [Math.cos(angle), -Math.sin(angle)];
    return `M${cos * inner} ${sin * inner}L${cos * outer} ${sin * outer}`;
  });

/** A star around the origin. @param {number} points @param {number} outer @param {number} inner */
export const star = (points, outer, inner) =>
  `${repeat(points * 2, (index) => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${index ? "L" : "M"}${Math.sin(angle) * reach} ${-Math.cos(angle) * reach}`;
  })}z`;

/** A fluted column on a plinth. @param {Picture} scene @param {number[]} foot Its place, half width and height. @param {Ramp} colours */
export function column(scene, [midX, base, half, height], colours, { broken = false } = {}) {
  const top = broken ? `l${half * 0.5} -4l${half * 0.5} 5l${half * 0.4} -1l${half * 0.6} 7` : `H${half}`;
  const flutes = rounded(colours, (x, y) => ((x - midX + 99) % 3 === 0 || (base - y) % 19 === 0 ? -1.3 : -0.3));
  const pen = penAt(scene, midX, base).fill(`M${-half} 0V${-height}${top}V0z`, flutes);
  /** @param {number} up @param {number} jut */
  const ring = (up, jut) =>
    pen
      .fill(`M${-half - jut} ${-up}h${(half + jut) * 2}v4H${-half - jut}z`, colours[0])
      .fill(`M${-half - jut} ${-up}h${(half + jut) * 2}v3H${-half - jut}z`, rounded(colours));
  ring(7, 1);
  ring(3, 3);
  if (broken) return;
  ring(height - 3, 1);
  ring(height, 3);
}

/** A flight that widens as it comes down. @param {Picture} scene @param {number[]} top Its middle, height and half width. @param {number} count @param {Ramp} colours Six or more. */
export function steps(scene, [midX, top, half], count, colours) {
  for (let step = 0; step < count; step++) {
    const [reach, y] = [half + step * 6, top + step * 3];
    for (let down = 0; down < 3; down++)
      for (let x = midX - reach; x < midX + reach; x++)
        scene.set(x, y + down, flat(colours, [4.8, 2.8, 1.6][down] - (hash(x / 2, y) > 0.9 ? 1.2 : 0)));
  }
}

/** @param {Picture} scene @param {number[]} foot @param {Ramp} colours Three. */
export function flame(scene, [x, y], colours) {
  glow(scene, [x, y - 4, 24], colours[1], 0.35);
  motif(
    scene,
    x - 3,
    y - 11,
    "..0.... ...0... ..00..0 ..010.. .0110.. .01110. 0112110 0122110 0122210 .12221. ..121..",
    colours,
  );
}

/** @param {Picture} scene @param {number[]} hook Its place and length. @param {Ramp} colours Two. */
export function chain(scene, [x, top, length], colours) {
  for (let y = top; y < top + length; y += 5) motif(scene, x - 1, y, ".1. 1.0 1.0 .0. .1.", colours);
}

/** A sagging string of flags. @param {Picture} scene @param {number[]} span Its two ends and their height. @param {string} cord @param {Ramp} flags */
export function bunting(scene, [from, to, top], cord, flags) {
  for (let x = from; x < to; x++) {
    const y = top + Math.sin(((x - from) / (to - from)) * Math.PI) * 7;
    scene.set(x, y, cord);
    if (x % 6 === 0) motif(scene, x - 1, y + 1, "000 000 .0.", [flags[(x / 6) % flags.length]]);
  }
}
