// Shoulders, and what is worn on them. They are drawn for an average build, with the neck from 25 to 37.
import { M, shaded } from "../../kit/materials.js";
import { fill, line, oval } from "../../kit/parts.js";
import { pixels } from "../../people/parts/pixels.js";
import { crease, glint, gloss, shade } from "./cel.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Sitter } from "./bust.js" */

const SHOULDERS = "M5 68Q4 58 14 55L24 51H37L46 55Q56 57 57 68z";
const ARMS = "M0 68V54H14Q18 59 16 68zM64 68V54H47Q50 60 49 68z";
const VEE = "M24 51L34 61L38 51";

/** @param {Material} skin @param {string} opening */
const throat = (skin, opening) => [fill(`${opening}z`, skin, { tone: 2.5 }), crease("M30 55.5l3 1", 0.5)];
/** @param {string} path @param {Material} colour */
const hem = (path, colour, width = 2) => line(path, colour, width);

/** By the names of the sprites' torsos. @type {Record<string, (colours: Record<"cloth" | "trim" | "extra" | "skin", Material>) => Parts>} */
const TORSOS = {
  tunic: ({ trim, skin }) => [throat(skin, VEE), hem(`${VEE}M34 61v5`, trim, 2.4)],
  robe: ({ trim, skin }) => [
    throat(skin, VEE),
    fill("M22 48L26 53L34 59L38 52L40 49L43 55L37 62V68H32V63L19 55z", trim),
    crease("M34.5 61v4"),
  ],
  wrap: ({ trim, skin }) => [throat(skin, VEE), hem("M23.5 51L35 62", trim, 3.6), hem("M39 52Q37 60 28 66", trim, 3.6)],
  bare: ({ cloth, trim, skin }) => [
    fill(SHOULDERS, skin, { clip: true }),
    crease("M27 56.5l6 2l3-1M34.5 61v3"),
    fill("M13 55L22 51L40 68H18z", cloth),
    hem("M22 52L39 67", trim),
  ],
  apron: ({ extra, skin }) => [
    throat(skin, "M24 51Q32 62 38 51"),
    crease("M23 52Q32 63 39 52"),
    hem("M20 53L23 62M42 54L44 62", extra, 3),
    fill("M21 61H46V68H21z", extra),
    pixels(22, 61, "43..................43 32..................32", M.brass),
  ],
  jerkin: ({ extra, skin }) => [
    throat(skin, VEE),
    fill("M17 54L23 51L33 62V68H19zM45 55L39 51L36 62V68H48z", extra),
    line("M31 61.5h7M31 63.5h7", M.cream, 1, { tone: 2 }),
  ],
  stole: ({ cloth, trim, extra }) => [
    fill("M23 50Q31 56 39 50V55Q32 60 23 55z", cloth),
    hem("M21 53Q24 58 24 68M42 54Q44 58 44 68", trim, 4.6),
    pixels(32, 59, "..4.. ..4.. 44532 ..3.. ..2..", extra),
  ],
  doublet: ({ cloth, trim, extra }) => [
    fill("M24 50Q31 55 38 50L41 68H27z", extra),
    crease("M30 56.5l4 2l4-2M31 60.5l3 2l4-2"),
    fill("M21 47L29 58L28 66L18 55zM41 49L39 58L41 66L46 55z", cloth),
    line("M21 47.5L29 58L28 66M41 50L39 58L41 66", trim, 1.4, { tone: 3.5 }),
  ],
  cuirass: ({ cloth, trim, extra }) => [
    fill("M23 49Q31 55 39 49V58H23z", cloth),
    fill("M15 68L17 55L22 53Q32 61 41 54L46 56L50 68z", extra, { shine: true }),
    hem("M22 54Q32 62 41 55", trim),
    glint("M35.5 61v3", 2),
  ],
  tabard: ({ cloth, trim, extra }) => [
    fill("M18 68V54L23 52H40L45 55L47 68z", cloth),
    hem("M18 54V68M45 56L47 68", trim),
    fill("M23 49Q31 55 39 49L41 55Q32 61 21 55z", extra, { shine: true }),
    pixels(31, 60, "...4... ..454.. 4455433 ..343..", trim),
  ],
  scales: ({ cloth, trim }) => [
    [58, 61].map((y, row) => crease(`M${16 + row * 2} ${y}${"q2 4 4 0".repeat(8)}`)),
    fill("M23 49Q31 55 39 49L41 55L34 59L21 55z", shaded(cloth)),
    hem("M21 55L34 59L41 55", trim),
  ],
};

/** @param {Material} metal @param {Material} rim */
const pauldrons = (metal, rim) => [
  fill("M45 54Q58 52 61 64L50 63z", metal, { shine: true }),
  fill("M2 68L3 60H17L16 68z", metal),
  fill("M1 62Q3 50 19 53Q20 58 17 61Q9 60 1 62", metal, { shine: true }),
  line("M2 61.5Q9 59.5 17 60.5M50 62.5L60 63.5", rim, 1.2, { tone: 3 }),
  glint("M7 56.5l4-2", 2),
];

/** @param {Sitter} sitter */
export const body = ({ torso, cloth, trim, extra = M.leather, skin, sleeve, pauldrons: plate }) => [
  fill(SHOULDERS, cloth),
  fill(ARMS, sleeve ?? skin, { clip: true }),
  crease("M15 57Q17 60 16.5 64M48.5 58l1 6"),
  fill("M24 38H38L37 53Q31 56 24 52Q26 46 24 38", skin, { tone: 2.5 }),
  shade("M24 38H38V53Q30 52 24 46z", 0.5),
  (TORSOS[torso] ?? TORSOS.tunic)({ cloth, trim, extra, skin }),
  plate && pauldrons(plate, trim),
];

/** @param {Material} colour */
export const scarf = (colour) => [
  fill("M22 52Q14 54 12 66H21L26 56z", colour),
  fill("M21 47Q30 54 41 49Q45 53 42 57Q33 63 20 56Q17 51 21 47", colour),
  crease("M21 51Q30 58 41 53M24 56Q30 59 35 58.5M18.5 58l-2 6"),
];

/** A short cape over both shoulders, with a clasp. @param {Material} colour @param {Material} edging */
export const mantle = (colour, edging) => [
  fill("M3 64Q5 56 14 54L22 49Q27 55 34 57L39 50L47 54Q56 56 58 64H41L35 59L27 64z", colour),
  crease("M19 56L13 63M24 57l-3 6M45 57l4 6"),
  hem("M22 50Q27 55 34 57L39 51M27 64L34 59L41 64", edging, 1.6),
  fill(oval(34.5, 58, 2.5), M.gold, { shine: true }),
];

/** @param {Material} colour */
export const furCollar = (colour) => [
  fill("M38 50L44 49L46 52L51 52L52 55L57 57L54 59L55 62L50 61L47 64L44 61L40 62L38 58z", colour),
  fill(
    "M23 48L17 47L16 50L10 50L10 53L4 56L7 58L5 62L11 61L13 64L17 61L22 64L24 61L30 62L29 58L31 56Q25 54 23 48",
    colour,
  ),
  crease("M11 56l-1 3M16 54l-1 4M21 55v4M25 57l1 2M44 55l1 3M49 56l1 2"),
];

/** @param {Material} colour */
export const beads = (colour) =>
  [
    [21, 52],
    [41, 53],
    [22, 56],
    [41, 57],
    [25, 59],
    [39, 60],
    [29, 61],
    [34, 62],
  ].map(([x, y]) => fill(oval(x, y, 2.2), colour, { shine: true }));

/** It stands up behind the neck. @param {Material} colour */
export const cape = (colour) => [
  fill("M0 66Q2 54 13 50L15 43L26 48H40L48 45L48 51Q60 54 63 66z", colour),
  shade("M17 46L26 50H40L46 48V56H17z"),
  gloss("M3 58Q6 53 12 51v2z"),
];

/** Ragged, and made of whatever grows. @param {Material} colour */
export const shawl = (colour) => [
  fill(
    "M4 62Q6 55 22 50L34 57L39 50Q54 54 57 62L52 60L51 64L46 61L43 65L39 61L34 65L30 61L25 65L22 60L17 64L15 59L10 63L9 60z",
    colour,
  ),
  crease("M15 59l4-5M22 60l2-5M30 61v-3M39 61l1-5M46 61l-2-5"),
];
