// Small people, for a crowd.
import { mix, ramp } from "./colour.js";
import { hash } from "./noise.js";
import { motif } from "./pen.js";
import { shadow } from "./room-furniture.js";

/** @import { Picture } from "../../kit/picture.js" */

const HAIR = ramp("#583028 #d89840 #281c30 #b04828 #d0c8c8");
const SKIN = ramp("#f8c898 #e0a070 #a86848 #f8c898");
const CLOTH = ramp("#d84848 #4880d0 #58a860 #f0b848 #a060c0 #f0e4d0 #38a8a8");

// 0 is ink, 1 and 2 are hair, 3 is skin, 4 and 5 are cloth, 6 is linen, 7 is leather and 8 is brass.
const HEADS = [
  ".....2221.... ....222111... ....133311... ....303031... ....333331... .....333.....",
  ".....2221.... ....222111... ...12333111.. ...13030311.. ...13333311.. ...1.333.11..",
  ".....777..... ...7777777... ....133311... ....303031... ....333331... .....111.....",
  ".....4445.... ....444555... ....1333155.. ....303031.5. ....333331... .....333.....",
];
/** What is raised beside the head, and the trunk below it. */
const ARMS = {
  cheer: ["3...........3 44.........55 .44.......55.", "..444666555.. ....44455.... ....44455.... ....77877...."],
  reach: ["", "...4466655... 344444455555 3..44455...3 ....77877...."],
  toast: [".66.......... .88.......... .83..........", "..44466655... ....4445555.. ....44455.3.. ....77877...."],
  fiddle: ["", ".8886665.6... 3878845565... ..8886355.... ....77877...."],
};
const LEGS = {
  stand: "....44455.... ....77.77.... ....77.77.... ....77.77.... ...000.000...",
  kick: "....44455.... ..7777.77.... 0077...77.... 0......77.... .......000...",
  skirt: "...4446555... ..444666555.. .44446665555. .66666666666. ....0...0....",
};

/** A motif with a line round it, in its first colour. @param {Picture} scene @param {number[]} corner @param {string} marks @param {string[]} colours */
export function outlined(scene, [left, top], marks, colours) {
  const ink = colours.map(() => colours[0]);
  for (const step of [-1, 1]) {
    motif(scene, left + step, top, marks, ink);
    motif(scene, left, top + step, marks, ink);
  }
  motif(scene, left, top, marks, colours);
}

/** @typedef {keyof typeof ARMS} Gesture */

/** Someone 15 pixels tall, whose looks follow from where they stand. @param {Picture} scene @param {number} x @param {number} y @param {Gesture} gesture @param {number} [dusk] How far into the dark they are, up to 1. */
export function reveller(scene, x, y, gesture, dusk = 0) {
  /** @template T @param {T[]} choices @param {number} salt */
  const pick = (choices, salt) => choices[Math.floor(hash(x * 7 + salt, y + salt * 31) * choices.length)];
  const [hair, cloth] = [pick(HAIR, 1), pick(CLOTH, 2)];
  const colours = [
    "#201428",
    hair,
    mix(hair, "#ffe0a0", 0.35),
    pick(SKIN, 3),
    cloth,
    mix(cloth, "#301848", 0.35),
    "#fff0d8",
    "#583430",
    "#e8a840",
  ].map((colour) => mix(colour, "#281c3c", dusk));
  const [raised, trunk] = ARMS[gesture];
  shadow(scene, x, y, 6);
  outlined(scene, [x - 6, y - 15], [pick(HEADS, 4), trunk, pick(Object.values(LEGS), 5)].join(" "), colours);
  if (raised) outlined(scene, [x - 6, y - 12], raised, colours);
  motif(scene, x - 6, y - 9, trunk, colours);
}
