// The carpentry of a house: beams, walls, floors, doors and windows.
import { box } from "../../kit/parts.js";
import { arch } from "./building.js";
import { flat, ramp, tone } from "./colour.js";
import { paving, sample } from "./ground.js";
import { fade, wash } from "./light.js";
import { hash, noise, rough } from "./noise.js";
import { area, HEIGHT, HORIZON, penAt, rows } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */
/** @import { ColourAt } from "./pen.js" */

export const OAK = ramp("#24141c #44242a #683a30 #905836 #b87c48 #e0a868");
export const DARK_OAK = ramp("#180e18 #2c1822 #44242a #60362e #845034 #a87044");
export const BRASS = ramp("#68403c #b07c3c #f0cc70 #fff4c0");
export const IRON = ramp("#181624 #34344c #5c6078 #9ca4b8 #e4ecf4");

/** A squared timber, with its grain along its length. @param {Picture} scene @param {number[]} place Its left, top, width and height. @param {Ramp} wood Six. */
export function timber(scene, [left, top, wide, tall], wood = OAK) {
  area(scene, [left, top, left + wide, top + tall], (x, y) => {
    if (y === top + tall - 1 || x === left + wide - 1) return wood[0];
    if (y === top || x === left) return wood[wide > tall && y === top ? 5 : 4];
    const grain = wide > tall ? noise(x / 11, y * 1.3) : noise(x * 1.3, y / 11);
    return flat(wood, 2.7 + grain * 0.7);
  });
}

/** A timber that throws a shadow on the wall behind it. @param {Picture} scene @param {number[]} place @param {Ramp} wood */
export function beam(scene, [left, top, wide, tall], wood = DARK_OAK) {
  area(scene, [left + 1, top + 1, left + wide + 2, top + tall + 2], wash(scene, wood[0], 0.35));
  timber(scene, [left, top, wide, tall], wood);
}

/** A post with a curved brace to each side. @param {Picture} scene @param {number} x @param {number} top @param {number} bottom */
export function post(scene, x, top, bottom) {
  penAt(scene, x, top)
    .line("M0 14Q-3 4-12 0M-1 14Q2 4 11 0", DARK_OAK[0], 4)
    .line("M0 14Q-3 4-12 0M-1 14Q2 4 11 0", DARK_OAK[3], 2);
  beam(scene, [x - 3, top, 6, bottom - top]);
}

/** Upright boards. @param {Ramp} wood @param {number} wide @param {number} level @returns {ColourAt} */
export const boards = (wood, wide, level) => (x, y) =>
  flat(wood, level + (x % wide ? (hash(x / wide) - 0.5) * 0.7 + noise(x * 0.9, y / 9) * 0.4 : -1.2));

/** @param {Ramp} colours @param {number} level @returns {ColourAt} */
export const plaster = (colours, level) => (x, y) => tone(colours, level + rough(x / 13, y / 9) * 0.7, x, y);

/** A row of sunken panels. @param {Picture} scene @param {number[]} place @param {number} each A panel's width. @param {Ramp} wood Six. */
export function panelling(scene, [left, top, wide, tall], each, wood) {
  area(scene, [left, top, left + wide, top + tall], (x, y) => {
    const [across, down] = [(x - left) % each, y - top];
    if (down === tall - 1) return wood[0];
    if (across < 2 || across > each - 2 || down < 2 || down > tall - 4) return wood[3];
    if (across === 2 || down === 2) return wood[1];
    return across === each - 2 || down === tall - 4 ? wood[4] : flat(wood, 2.2 + noise(x, y / 6) * 0.5);
  });
}

/** @param {Picture} scene @param {Ramp} colours */
export function floorboards(scene, colours) {
  paving(scene, colours, (east, north) => hash(east / 15, north / 130 + hash(east / 15) * 7), 1.3);
  fade(scene, HORIZON + 9, HORIZON, colours[0], 0.55);
}

/** A woven rug, lying on the floor. @param {Picture} scene @param {number[]} place How far north its middle is, its half width and half depth. @param {Ramp} dyes Its edge, border, field and pattern. */
export function rug(scene, [middle, half, deep], dyes) {
  /** @type {import("./ground.js").Field} */
  const dyeAt = (east, north) => {
    const inset = Math.min(half - Math.abs(east), (deep - Math.abs(north - middle)) * 0.7);
    if (inset < 14) return inset < 0 ? -1 : [0, 3, 1, 1, 3][Math.floor(inset / 2.8)];
    const lozenge = Math.abs(east) / half + Math.abs(north - middle) / deep;
    return [3, 1, 1, 2, 3, 2, 2, 1][Math.floor(lozenge * 11)] ?? 2;
  };
  rows(scene, HORIZON, HEIGHT, (x, y) => dyes[sample(dyeAt, x, y)]);
}

/** A round-headed window with diamond panes. @param {Picture} scene @param {number[]} sill Its place, and the window's half width and height. @param {Ramp} glass From the top down. */
export function leadedWindow(scene, [midX, base, half, height], glass) {
  penAt(scene, midX, base)
    .fill(arch(half + 3, height + 3), DARK_OAK[0])
    .fill(arch(half + 2, height + 2), DARK_OAK[4])
    .fill(arch(half + 1, height + 1), DARK_OAK[0])
    .fill(arch(half, height), (x, y) => {
      const isLead = (x + y) % 6 === 0 || (x - y + 600) % 6 === 0;
      return flat(glass, (1 - (base - y) / height) * (glass.length - 1) + (isLead ? -1.4 : 0.4));
    })
    .fill(box(-1, -height, 2, height), DARK_OAK[1]);
  beam(scene, [midX - half - 4, base, half * 2 + 8, 3], OAK);
}

/** @param {Picture} scene @param {number[]} threshold Its place, and the door's half width and height. @param {Ramp} wood */
export function door(scene, [midX, base, half, height], wood = OAK) {
  penAt(scene, midX, base)
    .fill(arch(half + 3, height + 3), DARK_OAK[0])
    .fill(arch(half + 2, height + 2), DARK_OAK[3])
    .fill(arch(half, height), DARK_OAK[0])
    .fill(arch(half - 1, height - 1), boards(wood, 4, 2.7))
    .fill(box(1 - half, -8, half + 2, 2) + box(1 - half, half - height + 1, half + 2, 2), IRON[1])
    .fill(box(half - 5, -Math.round(height * 0.45), 2, 2), BRASS[2]);
}
