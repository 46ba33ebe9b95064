// What only one of the townsfolk wears.
import { M } from "../../kit/materials.js";
import { fill, line, oval } from "../../kit/parts.js";
import { pixels } from "../../people/parts/pixels.js";
import { crease, glint, gloss, shade } from "./cel.js";
import { FRONTS, plait } from "./hair.js";
import { HATBAND } from "./hats.js";
import { jewel, leaf } from "./ornaments.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Whiskers } from "./beards.js" */
/** @import { Props } from "./bust.js" */
/** @import { Hair } from "./hair.js" */
/** @import { Hat } from "./hats.js" */

/** Chewed at the corner of the mouth. */
export const STRAW = [line("M41 43Q48 43 53 39", M.sand, 1, { tone: 4 }), line("M52 40l4-4", M.gold, 2.4)];

/** Kept behind the ear. */
export const PENCIL = [line("M9 23L19 29", M.gold, 2.4), line("M9 23L7 21.8", M.ink, 1.4, { tone: 4 })];

export const SLEEPLESS = shade("M26 35h8l-2 3h-4zM40 35h6l-1 3h-3z", 0.5);

/** @param {Material} skin */
export const wart = (skin) => pixels(40, 48, "42 21", skin);

/** @param {Material} velvet @returns {Hat} */
export const plumedCap = (velvet) => ({
  hides: "crown",
  front: [
    fill("M14 23Q2 19 9 12Q24 3 44 6Q58 9 55 15L48 20z", velvet),
    crease("M20 19L16 13M29 17L28 10M39 16L42 10M46 17l4-4"),
    gloss("M12 13Q22 6 34 7Q22 9 14 15z", 0.5),
    line(HATBAND, M.gold, 2.6),
    fill("M23 19Q25 4 13 1Q3 0 1 10L4 8L5 12L8 8L10 12L12 9L15 14L16 11z", M.white),
    crease("M22 17Q19 4 7 4"),
    jewel(23, 19, M.red),
  ],
});

/** @param {Material} hair @returns {Hair} */
export const rolls = (hair) => ({
  front: [
    fill("M15 20H49V24Q42 23 38 20Q32 24 24 24L22 31H15z", hair),
    [
      [50, 25],
      [51, 31],
      [14, 34],
      [16, 27],
    ].map(([x, y]) => [fill(oval(x, y, x < 32 ? 5.4 : 3.4, 4), hair), glint(`M${x - 2} ${y}q1-3 4-1`)]),
    pixels(18, 39, ".4. .3. 453 432 .2.", M.gold),
  ],
});

/** Ermine at the shoulders, and a chain of office. @param {Material} seal */
export const regalia = (seal) => [
  fill("M8 55L14 51L22 49L24 53L19 57L16 56L13 60L11 58L6 60zM40 50L48 52L55 57L54 60L50 58L47 59L43 55z", M.white),
  fill("M13 54h1v2h-1zM19 52h1v2h-1zM48 54h1v2h-1z", M.ink, { tone: 3 }),
  [
    [22, 54],
    [43, 55],
    [25, 57],
    [41, 58],
    [28, 59],
    [38, 60],
  ].map(([x, y]) => fill(oval(x, y, 1.8), M.gold, { shine: true })),
  jewel(33, 60, seal),
];

/** A thatch with bulrushes in its band. @param {Material} reed @returns {Hat} */
export const reedHat = (reed) => ({
  hides: "crown",
  behind: fill("M5 24H58L48 30H14z", reed, { tone: 1 }),
  front: [
    line("M22 13L14 5M21 15L8 11", M.green, 1.2, { tone: 4 }),
    line("M14 5L11 2M8 11L3 9", M.wood, 3.4),
    fill(
      "M1 27Q12 17 21 13L29 4L27 0L31 2L33 0L34 2L38 0L35 5L42 12Q54 16 62 25L57 23L56 26L52 22L49 24L46 21L42 22L39 20L35 22L32 20L28 22L25 21L21 24L18 22L14 26L12 24L7 28L6 25z",
      reed,
    ),
    crease("M31 6L26 13M33 6L34 13M35 7L39 12M22 17L13 23M26 17L21 22M31 17L29 21M36 17L37 20M41 16L46 20M45 16L53 21"),
    line("M21 14Q32 17 42 13M29 5h6", M.green, 2),
  ],
});

/** @param {Material} hair @param {Material} ribbon @returns {Hair} */
export const plaits = (hair, ribbon) => ({
  front: FRONTS.fringed(hair),
  behind: plait(hair, ribbon, 50, 31, 6),
  hanging: plait(hair, ribbon, 15, 34, 6),
});

/** @param {Material} hair @returns {Whiskers} */
export const handlebar = (hair) => ({
  lip: [
    fill(
      "M38 41Q32 38 28 41Q24 42 24 37Q20 42 25 45Q32 46 38 42.6Q44 46 50 44Q55 41 52 36Q51 41 47 40.6Q43 38 38 41",
      hair,
      { merge: true },
    ),
    glint("M28 42.5l5-1.5M43 41.5h3"),
  ],
});

/** A collar and tie, and a cloth over one shoulder. @param {Material} linen @param {Material} tie */
export const barmansLinen = (linen, tie) => [
  fill("M22 50L34 55L41 50L42 56L35 66L22 56z", linen),
  fill("M29 55L34 57L39 55V61L34 59L29 61z", tie),
  fill("M9 56L18 52Q21 58 20 66H10z", linen),
  line("M10.5 60.5h9M10.5 62.5h9", tie, 1, { tone: 3 }),
];

/** Its brim is turned up in front, and runs long at the back to shed the rain. @param {Material} oilskin @returns {Hat} */
export const souwester = (oilskin) => ({
  hides: "crown",
  behind: fill("M3 37L16 18H55L52 30L20 40z", oilskin, { tone: 1 }),
  front: [
    fill("M15 20C13-1 46-2 47 15z", oilskin, { shine: true }),
    crease("M30 4Q23 8 22 16M32 4Q39 7 40 13"),
    fill("M1 37Q7 22 16 17Q34 10 52 11Q59 14 57 22Q48 18 36 20Q22 21 16 29Q10 36 1 37", oilskin, { shine: true }),
    crease("M7 32Q13 21 24 18Q40 13 53 16", 0.5),
  ],
});

/** Hair and beard gone wild, with half a hedge caught in them. @param {Material} hair @returns {Props} */
export const thicket = (hair) => ({
  hairdo: {
    behind: [
      line("M18 12L10 3M13 7L15 1", M.wood, 1.8),
      fill("M10 24H52L58 32L54 35L58 43L53 44L55 52H8L3 47L8 43L3 37L8 34z", hair),
      crease("M12 36l-3 7M15 41l-3 8M52 34l2 7"),
    ],
    front: [
      fill(
        "M12 38L11 31L4 28L11 24L6 17L14 16L13 9L21 10L24 4L30 8L36 3L39 8L47 6L47 12L55 13L51 19L57 25L51 26L50 35L46 22L42 21L40 18L37 24L34 18L29 21L28 19L24 25L23 36L20 33L17 40L16 35z",
        hair,
      ),
      crease("M34 18L31 11M40 18L40 10M28 19L23 12M22 24L16 18M19 31L13 26M46 21L46 15"),
      glint("M27 15l-2-5M35 13v-5M19 18l-3-5M16 24l-4-3", 0.5),
    ],
  },
  whiskers: {
    chin: [
      fill(
        "M20 32L24 35Q26 39 32 40H43L47 35L52 42L50 44L54 50L49 51L51 58L46 56L44 64L40 61L36 66L32 61L27 64L26 58L19 60L21 54L14 52L19 47L15 43z",
        hair,
      ),
      crease("M23 42L21 48M27 47L25 55M32 51L31 59M38 51L39 60M44 49L45 55M48 43l1 5"),
      glint("M29 50l-1 5M35 52v6M24 39l-2 3", 0.5),
      shade(oval(37, 45.6, 6, 2.6), 0.5),
    ],
    lip: fill("M38 40Q30 38 26 47L33 43L38 42.4L43 43L48 47Q46 38 38 40", hair, { tone: 4 }),
  },
  worn: [leaf(10, 4, 190), leaf(42, 12, -50), leaf(28, 12, -110, [28, 84, 52]), leaf(15, 24, 200), leaf(29, 55, 150)],
});
