// Far country, for the pictures that end a story. They put their horizons where they like.
import { flat } from "./colour.js";
import { ridge } from "./land.js";
import { hash, noise, rough } from "./noise.js";
import { penAt } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */

/** Mountains, lit on the slopes that face `lightX` and hazy at their feet. @param {Picture} scene @param {number[][]} summits Each one's place and spread. @param {number[]} setting The height of their feet, and where the light is. @param {Ramp} colours From shade to haze. */
export function range(scene, summits, [base, lightX], colours) {
  for (const [topX, topY, spread] of summits)
    ridge(
      scene,
      (x) => topY + Math.abs(x - topX) / spread + rough(x / 11, topX) * Math.min(4, Math.abs(x - topX) / 4),
      (x, y) => {
        const fan = (x - topX + noise(y / 4, topX) * 3) / ((y - topY) * spread + 6);
        const isLit = fan * Math.sign(lightX - topX) + rough(fan * 6 + topX, y / 16) * 0.7 > 0.1;
        const haze = Math.max(0, 1 - (base - y + noise(x / 18, y / 2) * 3) / 16) * (colours.length - 1);
        return flat(colours, Math.max(Number(isLit) * 2, haze));
      },
      base,
    );
}

/** Blades and seed heads, leaning in the wind. @param {Picture} scene @param {number[]} clump Its foot and height. @param {string} blade @param {string} [head] */
export function grasses(scene, [x, y, height], blade, head) {
  for (let stalk = 0; stalk < 5; stalk++) {
    const [lean, rise] = [(stalk - 1.6) * height * 0.16, height * (0.55 + hash(x, stalk) * 0.45)];
    const pen = penAt(scene, x + stalk, y).line(`M0 0Q0 ${-rise * 0.6} ${lean} ${-rise}`, blade);
    if (head && stalk % 2) pen.line(`M${lean} ${-rise}l${lean * 0.15} ${-height / 9}`, head, 2);
  }
}
