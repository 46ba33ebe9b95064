import { randomFrom } from "../../kit/picture.js";
import { flat } from "./colour.js";
import { rounded } from "./land.js";
import { hash, noise } from "./noise.js";
import { area, disc, penAt } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */

/** A mass of small leaves, lit from the upper left. @param {Picture} scene @param {number[]} oval @param {Ramp} colours */
export function foliage(scene, [midX, midY, wide, tall], colours) {
  const random = randomFrom(Math.abs(Math.round(midX * 3 + midY)));
  const leaf = Math.min(2.8, 1.2 + wide / 9);
  disc(scene, [midX, midY, wide, tall], () => colours[0]);
  for (let count = (wide * tall * 2.2) / leaf ** 2 + 4; count > 0; count--) {
    const [angle, out] = [random() * 2 * Math.PI, Math.sqrt(random())];
    const [across, down] = [Math.cos(angle) * out, Math.sin(angle) * out];
    const level = (0.42 - across * 0.22 - down * 0.5 + (random() - 0.5) * 0.22) * (colours.length - 1);
    disc(scene, [midX + across * wide, midY + down * tall, leaf, leaf * 0.72], (_x, _y, right, below) =>
      flat(colours, level - Number(right * 0.5 + below > 0.55)),
    );
  }
}

/** @param {Ramp} colours */
export const bark = (colours) => rounded(colours, (x, y) => noise(x / 1.6 + noise(y / 9, x / 9), y / 13) * 0.9 - 0.4);

/** @param {Picture} scene @param {number[]} foot Its place and height. @param {Ramp} leaves @param {Ramp} wood */
export function oak(scene, [x, y, height], leaves, wood) {
  const size = height / 40;
  penAt(scene, x, y, { size }).fill("M-6 0Q-1-4-3-14L-9-22L0-17L8-23L3-13Q2-4 6 0z", bark(wood));
  for (const [across, up, wide] of [
    [0, 32, 11],
    [11, 24, 10],
    [-11, 24, 10],
    [0, 23, 8],
  ])
    foliage(scene, [x + across * size, y - up * size, wide * size, wide * size * 0.7], leaves);
}

/** @param {Picture} scene @param {number[]} foot Its place and height. @param {Ramp} colours Three. */
export function pine(scene, [midX, base, height], colours) {
  const tier = Math.max(3, Math.round(height / 7));
  area(scene, [midX - height / 2, base - height, midX + height / 2, base], (x, y) => {
    const drop = y - base + height;
    const droop = (drop + Math.round(hash(x, midX) * 1.4)) % tier;
    const half = y > base - height / 12 ? height / 30 : drop * 0.2 + (droop / tier) * Math.min(drop, height / 2) * 0.3;
    return Math.abs(x - midX) <= half ? flat(colours, 1.5 - (x - midX) / (half + 1) - (droop / tier) * 1.5) : undefined;
  });
}

/** A hanging strand of ivy or moss. @param {Picture} scene @param {number[]} root Its place and length. @param {Ramp} colours */
export function creeper(scene, [rootX, rootY, length], colours) {
  for (let drop = 0; drop < length; drop++) {
    const [x, y] = [rootX + Math.round(noise(drop / 8, rootX) * 1.4), rootY + drop];
    scene.set(x, y, colours[0]);
    if (drop % 2 === 0 && drop < length - 2)
      scene.rect(x - (drop % 4 ? 1 : 0), y, 2, 1, flat(colours, 1 + hash(x, y) * (colours.length - 2)));
  }
}
