// Draws maps, in Node for the build and in a browser for the map maker.

/** @typedef {import("./draw.js").MapSketch} MapSketch */
/** @typedef {import("./areas/index.js").MapArea} MapArea */
/** @typedef {import("./grid.js").Box} Box */
/** @typedef {import("./things/index.js").ThingName} ThingName */
/** @typedef {import("../kit/picture.js").Picture} Picture */

export { rgbaOf } from "../kit/colours.js";
export { drawAreaPatch } from "./areas/index.js";
export { drawPatch, LOOK_NAMES } from "./draw.js";
export { FURNITURE } from "./furniture/index.js";
export { TILE } from "./grid.js";
export { drawThing, THING_NAMES } from "./things/index.js";
