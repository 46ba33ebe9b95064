// What is pinned to a hat. Those that can go anywhere are placed by their middle.
import { M } from "../../kit/materials.js";
import { fill, line, move, oval } from "../../kit/parts.js";
import { pixels } from "../../people/parts/pixels.js";
import { crease, glint } from "./cel.js";

/** @import { Material } from "../../kit/materials.js" */

/** @param {number} x @param {number} y @param {Material} [colour] */
export const star = (x, y, colour = M.gold) => pixels(x - 2, y - 2, "..4.. .454. 45543 .343. ..3..", colour);

/** @param {number} x @param {number} y */
export const moon = (x, y) => pixels(x - 3, y - 3, "..44... .45.... 454.... 443.... 4433..3 .33333. ..222..", M.gold);

/** @param {number} x @param {number} y @param {Material} colour @param {Material} [setting] */
export const jewel = (x, y, colour, setting = M.gold) => [
  fill(oval(x, y, 3.2), setting),
  pixels(x - 2, y - 2, ".43. 4532 3322 .21.", colour),
];

/** @param {number} x @param {number} y @param {Material} colour */
export const blossom = (x, y, colour) =>
  move(
    { x, y },
    fill(
      [
        [0, -2.4],
        [2.4, -0.6],
        [1.6, 2.2],
        [-1.6, 2.2],
        [-2.4, -0.6],
      ]
        .map(([across, down]) => oval(across, down, 1.9))
        .join(""),
      colour,
    ),
    pixels(-1, -1, "43 32", M.gold),
  );

/** It is placed by its stalk. @param {number} x @param {number} y @param {number} turn @param {Material} [colour] */
export const leaf = (x, y, turn, colour = [100, 52, 44]) =>
  move({ x, y, turn }, fill("M0 0Q3-4.4 8 0Q3 4.4 0 0", colour), crease("M1 0H5", 0.5));

/** A swept wing at the temple. @param {Material} colour */
export const wing = (colour) => [
  fill("M19 25Q9 24 6 18L9 18Q3 13 3 9L7 11Q4 6 5 2Q20 11 21 21z", colour),
  crease("M9 18L16 22M7 11L17 19"),
];

export const HORNS = [
  fill("M47 16Q59 14 57 1Q54 9 45 9z", M.bone),
  fill("M19 20Q3 19 5 1Q9 11 20 12Q22 16 19 20", M.bone),
  crease("M13 12l-2 4M9 9l-2 2M52 10l1 3"),
];

/** A horsehair crest. @param {Material} colour */
export const crest = (colour) => [
  fill("M41 8L44 1Q22-4 10 6Q2 14 3 32L8 27L10 30Q10 14 22 9Q32 5 41 8", colour),
  crease("M36 6l1-4M29 6l-1-4M22 8l-3-4M16 12l-4-3M12 18l-5-2"),
];

/** A wyrm's fin, spread at the ear. @param {Material} web @param {Material} spines */
export const fin = (web, spines) => [
  fill("M19 28L11 10Q9 17 3 18Q6 24 1 28Q7 30 6 37L18 33z", web),
  line("M18 30L11 10M18 30L3 18M18 30L2 28M18 31L6 37", spines, 1, { tone: 4 }),
  fill(oval(18, 30, 2.6), spines, { shine: true }),
];

/** Pushed up on the forehead. @param {Material} lens @param {Material} [rim] */
export const goggles = (lens, rim = M.brass) => [
  line("M13 23Q20 17 30 16H46", M.leather, 3.6),
  [
    [44, 4.6],
    [32, 5.6],
  ].map(([x, across]) => [
    fill(oval(x, 15, across, 5.4), rim, { shine: true }),
    fill(oval(x + 0.4, 15, across - 2, 3.4), lens),
    glint(`M${x - 1.5} 15.5l2-2`, 2),
  ]),
];

/** They hang from a wide brim. */
export const TASSELS = [
  [4, 23],
  [10, 24],
  [57, 21],
].map(([x, y]) => pixels(x, y, ".2. .3. 453 432 432 3.2", M.gold));
