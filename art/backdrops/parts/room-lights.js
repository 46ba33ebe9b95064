// Candles, lanterns and log fires, and the dark between them.
import { flat, ramp } from "./colour.js";
import { glow, tint } from "./light.js";
import { hash } from "./noise.js";
import { disc, HEIGHT, motif, penAt, rows } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */

export const FIRE = ramp("#a02820 #e85820 #f89830 #ffd868 #fff8d0");

/** @param {Picture} scene @param {number} x @param {number} base */
export function candle(scene, x, base, height = 4) {
  glow(scene, [x + 1, base - height - 2, 8], FIRE[3], 0.35);
  scene.rect(x, base - height, 1, height, "#fff0d0").rect(x + 1, base - height, 1, height, "#d0b090");
  motif(scene, x, base - height - 4, "2. 32 43 1.", FIRE);
}

/** An iron lantern, hung by a cord from `top`. @param {Picture} scene @param {number} x @param {number} y */
export function lantern(scene, x, y, top = y) {
  glow(scene, [x + 0.5, y + 6, 22], FIRE[3], 0.4);
  scene.rect(x, top, 1, y - top, "#20141c");
  const marks = "...0... ..000.. .00000. 0000000 0122210 0233320 0234320 0234320 0122210 0000000 .0...0.";
  motif(scene, x - 3, y, marks, ["#20141c", ...FIRE.slice(1)]);
}

/** A round paper lantern. @param {Picture} scene @param {number[]} circle @param {Ramp} paper Four. */
export function paperLantern(scene, [midX, midY, radius], paper) {
  glow(scene, [midX, midY, radius * 3.2], paper[1], 0.4);
  disc(scene, [midX, midY, radius, radius * 1.1], (_x, y, across, down) => {
    if (radius > 2.5 && Math.abs(down) > 0.85) return "#40202c";
    return flat(paper, 3.5 - Math.hypot(across, down * 0.8) * 2.9 - (radius > 4 && y % 3 === 0 ? 0.6 : 0));
  });
  if (radius > 3) scene.rect(midX, midY + radius, 1, radius * 0.7, paper[0]);
}

/** Flames on crossed logs, with sparks. @param {Picture} scene @param {number[]} foot Its place and height. */
export function logFire(scene, [x, y, height]) {
  const tongues = "M-7 0Q-12-5-8-12Q-7-8-5-8Q-7-14-2-17Q0-19-1-23Q5-18 4-11Q6-12 7-16Q9-11 9-7Q10-3 7 0z";
  [1, 0.82, 0.58, 0.32].forEach((share, heat) =>
    penAt(scene, x, y - 1, { size: (height / 23) * share, flip: heat === 2 }).fill(tongues, FIRE[heat + 1]),
  );
  penAt(scene, x, y, { size: height / 23 })
    .line("M-10 1L-2-2M10 1L3-2M0 2V-1", "#301820", 3)
    .line("M-8-1L-2-3M8-1L3-3", FIRE[0]);
  for (let spark = 0; spark < height / 3; spark++)
    scene.set(
      x + (hash(spark, x) - 0.5) * height * 0.7,
      y - height * (0.7 + hash(x, spark) * 0.7),
      FIRE[2 + (spark % 2)],
    );
}

/** Darkens whatever is far from a light. @param {Picture} scene @param {number[][]} lights The oval that each reaches. @param {string} colour @param {number} strength */
export function gloom(scene, lights, colour, strength) {
  const darkened = tint(scene, colour, strength, 14);
  rows(scene, 0, HEIGHT, (x, y) => {
    let dark = 1;
    for (const light of lights)
      dark *= Math.min(1, ((x - light[0]) / light[2]) ** 2 + ((y - light[1]) / light[3]) ** 2);
    return darkened(x, y, dark);
  });
}
