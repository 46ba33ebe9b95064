// What shows over a shoulder.
import { M } from "../../kit/materials.js";
import { fill, line } from "../../kit/parts.js";
import { pixels } from "../../people/parts/pixels.js";
import { crease } from "./cel.js";

/** @import { Material } from "../../kit/materials.js" */

/** A pack with a blanket rolled on top. @param {Material} colour */
export const pack = (colour) => [
  fill("M1 44H22V66H0z", colour),
  line("M5 41H20", M.green, 9),
  crease("M5 38.5q-3 3 0 5q2-1 1-3"),
  line("M10 37V60", M.leather, 2),
];

/** A boiler with a crystal behind glass. @param {Material} crystal */
export const boiler = (crystal) => [
  line("M7 44V35H4", M.iron, 3),
  fill("M1 46Q10 37 20 46V66H1z", M.brass, { shine: true }),
  crease("M1 46.5H20"),
  fill("M8 47L11 51L8 57L5 51z", crystal, { shine: true }),
];

export const QUIVER = [
  line("M10 52L4 40M13 50L9 39", M.cream, 1.2, { tone: 3 }),
  line("M5 42L3 37M10 41L8 36", M.red, 3),
  line("M16 62L11 51", M.wood, 8),
];

export const BAMBOO = [line("M18 62L4 32", [84, 46, 50], 4), crease("M5 38.5l3-1M9 46.5l3-1")];

/** A small called creature that sits on the far shoulder. @param {Material} colour */
export const familiar = (colour) => [
  fill("M49 51L49 43L53 47H57L61 43L61 51Q63 58 55 58Q47 58 49 51", colour, { shine: true }),
  pixels(50, 51, "..1....1.. ..1....1.. dd..11..dd", M.ink, M.pink),
];
