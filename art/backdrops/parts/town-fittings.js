// What is set into a wall or hung from it.
import { box, oval } from "../../kit/parts.js";
import { arch, flame, spokes } from "./building.js";
import { flat, mix, ramp, tone } from "./colour.js";
import { glow } from "./light.js";
import { area, motif, repeat } from "./pen.js";
import { builderAt, OUTLINE } from "./town-houses.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */
/** @import { Ink } from "./pen.js" */
/** @typedef {{ frame: string, glass: Ramp, lit?: boolean, round?: boolean, shutter?: string, flowers?: string }} WindowLook */

export const LAMPLIGHT = ramp("#e88838 #ffc458 #fff0b0");
export const SKY_GLASS = ramp("#8cc0d8 #3c6088 #283c60");
export const GOLD = ramp("#68402c #a06c30 #d8a040 #f8d468 #fff8c8");

/** A row of windows. @param {Picture} scene @param {number[]} middles @param {number} top @param {WindowLook} look */
export function windows(scene, middles, top, { frame, glass, lit, round, shutter, flowers }) {
  const head = round ? "..333.. .30303. 3003003" : "3333333 3003003 3003003";
  for (const x of middles) {
    if (lit) glow(scene, [x + 0.5, top + 5, 11], glass[1], 0.35);
    if (shutter)
      for (const off of [-5, 4])
        motif(scene, x + off, top + 1, "00 00 11 00 00 11 00", [shutter, mix(shutter, OUTLINE, 0.35)]);
    motif(scene, x - 3, top, `${head} 3113113 3333333 3113113 3223223 3223223 3333333`, [...glass, frame]);
    if (flowers) motif(scene, x - 4, top + 7, ".01.10.0. 101011101 .2222222.", [flowers, "#488840", frame]);
  }
}

/** A plank door in a surround. @param {Picture} scene @param {number[]} sill Its place, half width and height. @param {Ramp} wood Five. @param {Ink} surround */
export function door(scene, [x, base, half, height], wood, surround) {
  builderAt(scene, x, base)
    .fill(arch(half + 2, height + 2), surround)
    .solid(arch(half, height), (column, _y, { under }) => wood[under < 2 || (column - x) % 3 === 0 ? 2 : 3])
    .fill(box(-half, -4, half + 1, 1) + box(-half, 5 - height, half + 1, 1), wood[0])
    .fill(box(half - 3, -8, 2, 2), GOLD[3]);
}

/** An open door, with lamplight spilling out of it. @param {Picture} scene @param {number[]} sill Its place, half width and height. @param {Ink} surround */
export function litDoorway(scene, [x, base, half, height], surround, shape = arch) {
  glow(scene, [x, base + 2, half * 4, 6], LAMPLIGHT[1], 0.4);
  builderAt(scene, x, base)
    .solid(shape(half + 2, height + 3), surround)
    .solid(shape(half, height), (column, y) => tone(LAMPLIGHT, ((y - base + height) / height) * 2.4, column, y))
    .fill(`M${-half} 0V${half - height}l3 1V-1z`, "#8c4830");
}

const PICTOGRAMS = {
  mug: ".11.11... 1111111.. 12112111. .22232..1 .22232..1 .22232..1 .2223211. .22232... .33333...",
  purse: "..2.2.2.. ...222... ...111... ..22223.. .2221223. 222111223 222212233 .2222233. ..33333..",
  sun: "....2.... .2..2..2. ...111... ..11112.. 221111222 ..11122.. ...222... .2..2..2. ....2....",
  arrow: "......... ....1.... ....11... 1111111.. 11111111. 2222112.. ....12... ....2.... .........",
};
const SIGN_FIELDS = { mug: "#8c2c38", purse: "#24604c", sun: "#34488c", arrow: "#684028" };

/** A painted board, the same in every town so that players learn it. @param {Picture} scene @param {number[]} top @param {keyof typeof PICTOGRAMS} pictogram */
export function plaque(scene, [x, y], pictogram) {
  builderAt(scene, x, y)
    .solid(box(-6, 0, 13, 13), GOLD[2])
    .fill(box(-5, 1, 11, 11), SIGN_FIELDS[pictogram]);
  motif(scene, x - 4, y + 2, PICTOGRAMS[pictogram], ["", "#fff8e8", GOLD[3], GOLD[2]]);
}

/** A plaque that hangs under a bracket. @param {Picture} scene @param {number[]} hook @param {keyof typeof PICTOGRAMS} pictogram */
export function sign(scene, [x, y], pictogram) {
  scene
    .rect(x - 8, y, 17, 1, OUTLINE)
    .rect(x - 4, y, 1, 3, OUTLINE)
    .rect(x + 4, y, 1, 3, OUTLINE);
  plaque(scene, [x, y + 3], pictogram);
}

/** A golden sun for the top of a temple. @param {Picture} scene @param {number[]} foot */
export function finial(scene, [x, base]) {
  motif(scene, x - 3, base - 7, "..22.. .2432. 244321 233221 .1221. ..11.. ..21..", GOLD);
}

/** A fire in an iron basket. @param {Picture} scene @param {number[]} rim */
export function cresset(scene, [x, y]) {
  flame(scene, [x, y], ramp("#e86030 #ffb048 #fff0b0"));
  motif(scene, x - 3, y, "0000000 .00000. ...0...", [OUTLINE]);
}

/** Striped cloth with a scalloped edge. @param {Picture} scene @param {number[]} top Its middle, height and half width. @param {Ramp} stripes */
export function awning(scene, [x, top, half], stripes, drop = 7) {
  const count = Math.round(half / 2.5);
  const wide = (half * 2) / count;
  /** @param {number} across */
  const stripe = (across) => stripes[Math.floor(across * count) % stripes.length];
  builderAt(scene, x, top)
    .shade(box(2 - half, drop, half * 2 - 4, 6), 0.4)
    .solid(
      `M${half} ${drop}L${half - 4} 0H${4 - half}L${-half} ${drop}v1${repeat(count, () => `q${wide / 2} 5 ${wide} 0`)}z`,
      (column, y, { across }) =>
        y < top + drop
          ? mix(stripe(across), "#fff8e0", y === top + drop - 1 ? 0.3 : 0)
          : mix(stripe((column + 0.5 - x + half) / half / 2), OUTLINE, 0.22),
    );
}

/** @param {Picture} scene @param {number[]} hook */
export function lantern(scene, [x, y], light = LAMPLIGHT) {
  glow(scene, [x + 0.5, y + 4, 12], light[1], 0.45);
  motif(scene, x - 2, y, "..3.. .333. 30103 31213 31213 .333.", [...light, OUTLINE]);
}

/** A lantern on a post. @param {Picture} scene @param {number[]} foot Its place and height. */
export function lampPost(scene, [x, base, height]) {
  glow(scene, [x, base + 1, 22, 6], LAMPLIGHT[1], 0.25);
  scene.rect(x, base - height, 1, height, OUTLINE).rect(x - 1, base - 4, 3, 4, OUTLINE);
  lantern(scene, [x, base - height - 5]);
}

/** A round window of stained glass. @param {Picture} scene @param {number[]} circle @param {string} tracery */
export function roseWindow(scene, [x, y, radius], tracery) {
  const glass = ramp("#ffe070 #f05868 #4880e0 #58d0e0");
  builderAt(scene, x, y)
    .solid(oval(0, 0, radius + 1), tracery)
    .fill(oval(0, 0, radius), (column, row) =>
      flat(glass, (Math.hypot(column + 0.5 - x, row + 0.5 - y) / radius) * 3.6 - 0.6),
    );
  builderAt(scene, x - 0.5, y - 0.5).line(spokes(8, 2.5, radius - 0.5), "#38305c");
}

/** A bell in an opening. @param {Picture} scene @param {number[]} hook */
export function bell(scene, [x, y]) {
  motif(scene, x - 4, y, "...11... ..3421.. ..4321.. ..4321.. .343221. 34332211 ...10...", GOLD);
}

/** A pennant, flying to the right. @param {Picture} scene @param {number[]} foot Its place and the height of its pole. @param {Ramp} cloth Two. */
export function pennant(scene, [x, base, height], cloth) {
  scene.rect(x, base - height, 1, height, OUTLINE);
  motif(scene, x + 1, base - height, "111....... 1111001111 11110011.. ...100....", cloth);
}

/** A long banner with a swallow's tail. @param {Picture} scene @param {number[]} top Its place and length. @param {Ramp} cloth Two. */
export function banner(scene, [x, top, length], cloth) {
  area(scene, [x - 3, top, x + 4, top + length], (column, y) =>
    y < top + length - 3 + Math.abs(column - x) ? cloth[Number(column < x + 2)] : undefined,
  );
  scene.rect(x - 4, top, 9, 1, GOLD[2]);
  motif(scene, x - 2, top + 4, "..3.. .343. 34.32 .332. ..2..", GOLD);
}
