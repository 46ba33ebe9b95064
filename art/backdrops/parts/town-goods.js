// What stands about in a street.
import { box } from "../../kit/parts.js";
import { flat, hazed, ramp } from "./colour.js";
import { rounded } from "./land.js";
import { hash } from "./noise.js";
import { motif } from "./pen.js";
import { awning } from "./town-fittings.js";
import { builderAt, OUTLINE } from "./town-houses.js";
import { boards } from "./town-surfaces.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */

/** In each of these, 0 to 2 are the ware's own colour from dark to light, 3 is white and 4 is brown. */
export const WARES = {
  bottle: "..4.. ..3.. .121. 13110 11100 .000.",
  candles: "2.... 3..2. 3..3. 31.31 31.31 10.10",
  fish: "..0.. .210. .310. .210. ..1.. .1.0.",
  fruit: "..2.. .2112 21210 44444 .444.",
  sword: "..3.. ..30. ..30. ..30. ..30. .1211 ..4.. ..1..",
  jar: ".121. ..0.. .211. 23110 21100 .100.",
};
const WARE_COLOURS = ["#e84850", "#58b8e8", "#f8c040", "#68c858", "#c078e0"];

/** A row of things for sale. @param {Picture} scene @param {number[]} shelf Its ends and height. @param {string[]} wares */
export function display(scene, [from, to, base], wares, colours = WARE_COLOURS) {
  for (let x = from, index = 0; x <= to - 5; x += 6, index++) {
    const [marks, own] = [wares[index % wares.length], [colours[index % colours.length]]];
    const shades = [...hazed(own, OUTLINE, 0.4), ...own, ...hazed(own, "#fff8d0", 0.5), "#fff8e8", "#a87040"];
    motif(scene, x, base - marks.split(" ").length, marks, shades);
  }
}

/** A counter of wares under an awning. @param {Picture} scene @param {number[]} foot Its place and half width. @param {{ wood: Ramp, stripes: Ramp, wares: string[], colours?: Ramp }} look */
export function stall(scene, [x, base, half], { wood, stripes, wares, colours }) {
  builderAt(scene, x, base)
    .fill(box(2 - half, -20, half * 2 - 4, 14), wood[0])
    .solid(box(1 - half, -20, 1, 20) + box(half - 2, -20, 1, 20), wood[3])
    .solid(box(2 - half, -6, half * 2 - 4, 6), boards(wood))
    .solid(box(-half, -7, half * 2, 1), wood[4]);
  awning(scene, [x, base - 27, half + 2], stripes);
  display(scene, [x - half + 4, x + half - 2, base - 7], wares, colours);
}

/** @param {Picture} scene @param {number[]} foot @param {Ramp} wood Five. */
export function barrel(scene, [x, base], wood) {
  builderAt(scene, x, base)
    .solid(
      "M-3 0Q-6-5-3-10H3Q6-5 3 0z",
      rounded(wood.slice(1), (_x, y) => ([3, 8].includes(base - y) ? -2 : 0)),
    )
    .fill(box(-3, -10, 6, 1), wood[4]);
}

/** @param {Picture} scene @param {number[]} foot @param {Ramp} wood Five. */
export function crate(scene, [x, base], wood) {
  builderAt(scene, x, base)
    .solid(box(-4, -8, 8, 8), wood[3])
    .fill(box(-3, -7, 6, 6), wood[1])
    .line("M-3-2L2-7", wood[3])
    .fill(box(-4, -8, 8, 1), wood[4]);
}

/** A post with boards that point both ways. @param {Picture} scene @param {number[]} foot @param {Ramp} wood Five. */
export function signpost(scene, [x, base], wood) {
  builderAt(scene, x, base)
    .solid(box(-1, -26, 2, 26), wood[2])
    .solid("M-6-24H7l4 2.5l-4 2.5H-6z", wood[4])
    .solid("M6-17H-6l-4 2.5l4 2.5H6z", wood[3]);
}

/** Pointed logs side by side. @param {Picture} scene @param {number[]} span Its ends, base and height. @param {Ramp} wood Five. */
export function palisade(scene, [from, to, base, height], wood) {
  for (let x = from; x < to; x += 4) {
    const top = base - height - Math.round(hash(x, base) * 3);
    [3, 2, 1, 0].forEach((level, off) => {
      const point = [2, 0, 1, 4][off];
      scene.rect(x + off, top + point, 1, base - top - point, wood[level]);
      for (const y of [base - 5, base - height + 7]) scene.set(x + off, y, wood[off < 2 ? 4 : 1]);
    });
  }
}

/** A line of washing. @param {Picture} scene @param {number[]} span Its ends and their height. */
export function washing(scene, [from, to, top]) {
  const linen = ramp("#f8f0e0 #e87868 #f0c860 #88b8d8");
  for (let x = from; x < to; x++) {
    const y = top + Math.sin(((x - from) / (to - from)) * Math.PI) * 4;
    scene.set(x, y, "#48485c");
    if ((x - from) % 8 !== 5 || x > to - 4) continue;
    const cloth = [linen[((x - from) >> 3) % 4]];
    const marks = flat(
      ["111110 111110 .1110. .1110. .1100.", "1110 1110 1.10 1.10 1.10", "11110 11110 11110 11100"],
      hash(x) * 2.4,
    );
    motif(scene, x - 2, y + 1, marks, [...hazed(cloth, OUTLINE, 0.25), ...cloth]);
  }
}
