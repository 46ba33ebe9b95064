// The bare head, turned three quarters to the right. The brows are at 25, the eyes at 31, and the middle of the face at x 37.
import { M } from "../../kit/materials.js";
import { box, fill, line, move, oval } from "../../kit/parts.js";
import { pixels } from "../../people/parts/pixels.js";
import { crease, glint, gloss, shade } from "./cel.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Sitter } from "./bust.js" */

const SKULL = "M20 38Q16 32 17 24C18 7 47 7 47 26";

/** Each runs from the far temple round to the near ear, and says how low the mouth and the chin are. */
export const JAWS = {
  oval: { path: "Q46 31 47 35Q46.6 42 41 47.4Q38 49.6 35 48.6Q26 46 22 41", mouth: 42, chin: 49, lines: [] },
  pointed: { path: "Q46 31 46.8 35Q45.6 41 40 47.6Q38 49.4 36 48.2Q27 45 22 40", mouth: 41, chin: 48, lines: [] },
  round: { path: "Q46 30 47.4 35Q48.6 44 39 47Q27 48 22 41", mouth: 41, chin: 47, lines: [] },
  square: {
    path: "Q46 31 47.4 35L46.4 44Q45 48 42 51H33Q27 49 22 45",
    mouth: 43,
    chin: 51,
    lines: [shade("M23 38L29 41L27 45L23 43z", 0.5)],
  },
  long: {
    path: "Q46 31 47 35Q46.4 43 43 50Q40 52.6 35 51.4Q27 48 22 42",
    mouth: 43,
    chin: 52,
    lines: [shade("M23 37L28 40L28 45L23 42z", 0.5)],
  },
  heavy: {
    path: "Q46.6 31 48.4 36Q51 45 45 50Q39 55 29 52Q20 49 20 42",
    mouth: 43,
    chin: 52,
    lines: [crease("M30 47.5Q36 52 43 48.5"), gloss(oval(27, 39, 3, 2), 0.5)],
  },
  gaunt: {
    path: "Q46 31 47.6 35Q47 38 45 40L44 46Q44 52 40 52.6Q36 53 33 50Q26 47 22 41",
    mouth: 44,
    chin: 52,
    lines: [shade("M23 37Q28 38 30 41L29 46Q27 41 23 40z")],
  },
};

/** In the skin's tones, from between the eyes down. */
export const NOSES = {
  button: "........ ........ ........ ........ ........ ...42... ....2... ..21....",
  fine: "........ ........ ...2.... ...2.... ...42... ...42... ....12.. ..221...",
  straight: "...2.... ...2.... ..42.... ..432... ..432... ..4431.. ..3331.. .21.12.. ...22...",
  broad: "........ ...2.... ...2.... ..42.... ..432... .34432.. 2344321. 2333321. .11221..",
  bulb: "........ ...2.... ..42.... ..432... .3ddc1.. 2deedc1. 2deddc1. 1cddcc1. .11cc1.. ..222...",
  hooked: "...2.... ..321... ..341... ..3441.. ..34431. .2334331 .1333321 ..112221 ...2211. ....22..",
  beak: "...1....... ..341...... ..3441..... ..344311... ..33444311. .2333344331 .1333333321 ..112222221 ...22111121 ......2221.",
};

/** What the years add. */
export const AGES = {
  young: [],
  worn: [crease("M34.5 39.5Q31.5 40.5 30.5 43.5", 0.5), crease("M27 36.5h4M41 36.5h3", 0.5)],
  old: [
    crease("M33.5 38.5Q30.5 40.5 29.5 45.5M43.5 40.5v3"),
    crease("M28 20.5Q35 18.5 43 20.5M31 17.5Q36 16.5 41 17.5M25.5 36.5Q28 38.5 31 37.5M25.5 41.5l1 3", 0.5),
  ],
};

/** The lenses are left clear, so that the eyes show. @param {Material} wire */
export const spectacles = (wire) =>
  pixels(
    18,
    27,
    `
    .........444444.......4444....
    ........4......3.....4....3...
    .......4........3...4......3..
    33333333........33333......3..
    .......3........2...3......2..
    .......3........2...3......2..
    .......3........2...3......2..
    ........3......2.....3....2...
    .........222222.......2222....`,
    wire,
  );

/** What a sprite wears on its face. Those on the `skin` go under the hair. @type {Record<string, (skin: Material) => { skin?: Parts, worn?: Parts }>} */
export const MARKS = {
  freckles: (skin) => ({
    skin: pixels(25, 36, "..2..2...........2..2 2...2..2...........2. ..2..................", skin),
  }),
  scar: (skin) => ({
    skin: [
      line("M28.5 35.5L25.5 42.5", skin, 1, { tone: 1.5 }),
      crease("M26 37.5h3M25 40.5h3"),
      glint("M29.5 36.5l-2 5"),
    ],
  }),
  soot: () => ({ skin: line("M25 39.5l4-1M27 41l2-.5", M.stone, 1.4, { tone: 2.5 }) }),
  plaster: () => ({ worn: pixels(24, 37, "....442 .443342 4433322 4442... 22.....", M.cream) }),
  earring: () => ({ worn: pixels(17, 39, "..4.. .4.3. 5...2 4...2 .332.", M.gold) }),
  patch: () => ({
    skin: line("M22 31L26 29L44 19", M.ink, 1.4, { tone: 3 }),
    worn: [fill("M24 28H34Q35 36 29 36Q24 36 24 28", M.ink, { tone: 3 }), glint("M26 30.5h3", 0.5)],
  }),
  spectacles: () => ({ worn: spectacles(M.wine) }),
};

/** @param {Material} skin */
const ear = (skin) => [
  fill("M22 32Q19 28 17 31Q16 36 19 39Q21 41 23 38z", skin, { tone: 3 }),
  pixels(17, 31, ".44... 4212.. 42.22. .2212. ..22.2 ...2.2 .....2", skin),
];

/** @param {Sitter} sitter */
export function head({ skin, jaw, nose, age = "young" }) {
  const { path, lines, chin } = JAWS[jaw];
  const outline = `${SKULL}${path}z`;
  // The face less a copy of itself, which leaves a rim of shadow on the far cheek and under the jaw.
  const lit = move({ x: -1.6, y: -1.2 }, fill(outline, skin, { tone: 3, clip: true }));
  return [
    fill(outline, skin, { tone: 2.5, edge: true }),
    lit,
    shade("M15 20L22 22Q24 30 23 36Q24 43 30 48L30 54H15z", 0.5),
    gloss(`${oval(29, 17, 6, 3)}${oval(28.5, 37, 2.6, 1.2)}${box(36, chin - 3, 3, 1)}`, 0.5),
    lines,
    AGES[age],
    ear(skin),
    pixels(35, 31, NOSES[nose], skin, [14, skin[1], skin[2] * 0.96]),
  ];
}
