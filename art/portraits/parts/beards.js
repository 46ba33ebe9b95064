import { fill, move, oval } from "../../kit/parts.js";
import { crease, glint } from "./cel.js";
import { JAWS } from "./heads.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Sitter } from "./bust.js" */
/** The mouth opens through the `chin`, and under the `lip`. Both are drawn for a mouth at 43. @typedef {{ chin?: Parts, lip?: Parts }} Whiskers */

const CHEEKS = "M21 33L24 34Q25 40 31 41H43Q46 40 47 36";

/** @param {Material} hair @param {string} path */
const moustache = (hair, path) => [fill(path, hair, { merge: true }), crease("M38.5 40.5v1")];
const DROOPING = "M38 40Q32 39 29 44L28 47Q32 43 38 42.4Q43 43 45 46L45 43Q43 39 38 40";

/** A patch of bare lip, against which the mouth shows. @param {Material} skin */
const bared = (skin) => fill(oval(37, 45, 5.6, 2.8), skin, { tone: 2.5 });

/** @type {Record<string, (sitter: Sitter) => Whiskers>} */
export const BEARDS = {
  moustache: ({ hair }) => ({
    lip: moustache(hair, "M38 40Q33 39 31 42L27 41Q29 45 33 43L38 42L43 43Q47 44 47 40L44 41Q42 39 38 40"),
  }),
  goatee: ({ hair, jaw }) => ({
    chin: move(
      { y: JAWS[jaw].chin - JAWS[jaw].mouth - 8 },
      fill("M34 50H36L37 49L39 50H42Q41 54 38 56Q35 54 34 50", hair),
      crease("M38.5 51v3"),
    ),
  }),
  chinstrap: ({ hair, jaw }) => ({
    chin: move(
      { tall: (JAWS[jaw].chin - JAWS[jaw].mouth + 10) / 18, about: [0, 33] },
      fill("M22 32H24Q24 43 32 47.6L36 48L37 47L39 48Q44 47 46.6 40Q48 48 42 52.4H33Q25 50 21 44z", hair, {
        merge: true,
      }),
      crease("M25.5 45v2M29.5 48v2M34.5 50v1M39.5 50v1"),
    ),
  }),
  full: ({ hair, skin }) => ({
    chin: [
      fill(`${CHEEKS}Q50 44 47 51L45 52L44 56L41 55L38 58L35 56L31 57L29 54L25 53Q19 46 21 33`, hair),
      crease("M24.5 42Q24.5 47 27.5 50M30.5 49l2 5M37.5 50v5M43.5 49l-1 4"),
      glint("M23.5 38v3M27.5 43.5l1 4M34.5 49.5v3M40.5 49.5v2", 0.5),
      bared(skin),
    ],
    lip: moustache(hair, DROOPING),
  }),
  long: ({ hair, skin }) => ({
    chin: [
      fill(`${CHEEKS}Q50 46 47 54Q45 61 41 66H32Q30 60 26 58L27 56Q19 48 21 33`, hair),
      crease("M24.5 42Q25 50 30.5 56M31.5 50Q32 57 35.5 63M38.5 50Q39.5 56 38.5 62M44.5 48Q44 55 41.5 60"),
      glint("M27.5 46l2 6M35.5 50v6"),
      bared(skin),
    ],
    lip: [
      fill("M38 40Q31 38 28 45L26 51Q32 44 38 42.4Q44 43 47 50L46 43Q43 38 38 40", hair, { tone: 4 }),
      crease("M27.5 48.5Q32 43 38 42Q44 43 46.5 48"),
    ],
  }),
};
