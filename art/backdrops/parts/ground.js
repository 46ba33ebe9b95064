import { randomFrom } from "../../kit/picture.js";
import { flat, mix, tone } from "./colour.js";
import { cell, hash, noise, rough } from "./noise.js";
import { HEIGHT, HORIZON, MIDDLE, motif, rows, WIDTH } from "./pen.js";

/** @import { Picture } from "../../kit/picture.js" */
/** @import { Ramp } from "./colour.js" */
/** Something that varies over the ground, by distance east of the middle and north of the viewer. @typedef {(east: number, north: number) => number} Field */

/** The ground's lines meet above the horizon, which keeps its far rows legible. */
const VANISHING = HORIZON - 60;

/** @param {Field} field @param {number} x @param {number} y */
export const sample = (field, x, y) => field(((x - MIDDLE) * 110) / (y - VANISHING), 32000 / (y - VANISHING));

/** The ground is lightest far away, and darkens towards the viewer and the sides. @param {Ramp} colours @param {number} x @param {number} y */
const daylight = (colours, x, y) =>
  (colours.length - 1) * (0.84 - 0.6 * ((y - HORIZON) / (HEIGHT - HORIZON)) ** 0.6 - ((x - MIDDLE) / 900) ** 2);

/** @type {Field} */
export const patches = (east, north) => rough(east / 48, north / 30) * 1.3;

/** Open ground. @param {Picture} scene @param {Ramp} colours @param {Field} [relief] @param {number} [grain] How ragged the patches' edges are. */
export function soil(scene, colours, relief = patches, grain = 0) {
  rows(scene, HORIZON, HEIGHT, (x, y) => {
    const blades = (hash(x, (y + hash(x) * 3) / (y > 140 ? 3 : 2)) - 0.5) * grain;
    return tone(colours, daylight(colours, x, y) + sample(relief, x, y) + blades, x, y, grain ? 0.01 : 0.3);
  });
}

/** Stones with joints between them. @param {Picture} scene @param {Ramp} colours @param {Field} stoneAt Each stone's own number from 0 to 1, or less than 0 to leave the ground bare. */
export function paving(scene, colours, stoneAt, variety = 1.4) {
  const stones = new Float32Array(WIDTH * (HEIGHT + 1));
  for (let y = HORIZON - 1; y <= HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) stones[y * WIDTH + x] = sample(stoneAt, x, y);
  rows(scene, HORIZON, HEIGHT, (x, y) => {
    const at = y * WIDTH + x;
    if (stones[at] < 0) return undefined;
    const isJoint = stones[at] !== stones[at + WIDTH] || (x < WIDTH - 1 && stones[at] !== stones[at + 1]);
    const relief = isJoint ? -1.7 : (stones[at] - 0.5) * variety + Number(stones[at] !== stones[at - WIDTH]) * 0.9;
    return flat(colours, daylight(colours, x, y) + relief + noise(x / 5, y / 1.6) * 0.28);
  });
}

/** Rows of slabs, each row shifted by a share of one slab. @param {number} wide @param {number} deep @returns {Field} */
export const slabs =
  (wide, deep, shift = 0.5) =>
  (east, north) =>
    hash(east / wide + Math.floor(north / deep) * shift, north / deep);

/** Irregular stones, with a `bare` share of them missing in patches. @param {number} size @returns {Field} */
export const crazed =
  (size, bare = 0) =>
  (east, north) => {
    const { id, across, down } = cell(east / size, north / size);
    return bare && noise((east / size - across) / 2.5, (north / size - down) / 2) < bare * 2 - 1 ? -1 : id;
  };

export const TUFTS = ["1.1 0.0", "..1. 1.1. 1.01 0000", "...1.. .1.1.. .1.1.1 .10101 .0000."];
export const PEBBLES = ["11 00", ".11. 1110 .000", ".111.. 111110 110000 .0000."];

/** Scatters small things, sunk halfway into the ground's colour. @param {Picture} scene @param {number} count @param {string[]} motifs From far to near. @param {Ramp} colours */
export function litter(scene, count, motifs, colours, { top = HORIZON + 3, strength = 0.5 } = {}) {
  const random = randomFrom(count);
  for (let index = 0; index < count; index++) {
    const [x, near] = [random() * WIDTH, random() ** 1.35];
    const y = top + near * (HEIGHT - top);
    const sunk = colours.map((colour) => mix(scene.get(x, y) ?? colour, colour, strength));
    motif(scene, x, y, flat(motifs, (near + (random() - 0.4) * 0.9) * (motifs.length - 1)), sunk);
  }
}

/** Thin snow, lying wherever `depthAt` is over 0. @param {Picture} scene @param {Ramp} colours @param {Field} depthAt */
export function drifts(scene, colours, depthAt) {
  /** @param {number} x @param {number} y */
  const depth = (x, y) => sample(depthAt, x, y) + noise(x / 4, y) * 0.03;
  rows(scene, HORIZON, HEIGHT, (x, y) => {
    if (depth(x, y) <= 0) return undefined;
    const relief = depth(x, y + 1) <= 0 ? -1.6 : Number(depth(x, y - 1) <= 0) + depth(x, y) * 2.5;
    return tone(colours, daylight(colours, x, y) + relief, x, y);
  });
}
