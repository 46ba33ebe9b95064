// Puts a portrait together. The bust is painted once, and each mood is a copy with its own expression.
import { move } from "../../kit/parts.js";
import { Picture } from "../../kit/picture.js";
import { BEARDS } from "./beards.js";
import { Cel, SIZE } from "./cel.js";
import { body } from "./clothes.js";
import { express } from "./expression.js";
import { STYLES } from "./hair.js";
import { head, JAWS, MARKS } from "./heads.js";
import { MOODS } from "./moods.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Parts } from "../../kit/parts.js" */
/** @import { Figure } from "../../people/parts/rig.js" */
/** @import { Whiskers } from "./beards.js" */
/** @import { BROW_WEIGHTS } from "./expression.js" */
/** @import { Hair } from "./hair.js" */
/** @import { Hat } from "./hats.js" */
/** @import { AGES, NOSES } from "./heads.js" */
/** @import { MOUTHS } from "./mouths.js" */

/** How the shoulders are stretched. A child's come up to leave little neck. */
const BUILDS = {
  child: { wide: 0.76, tall: 1.2 },
  slight: { wide: 0.88, tall: 1.06 },
  average: {},
  broad: { wide: 1.16 },
};

/**
 * What a sprite is too small to show.
 * @typedef {object} Face
 * @property {keyof typeof JAWS} jaw
 * @property {keyof typeof NOSES} nose
 * @property {string} [eyes] Otherwise they follow the sprite's.
 * @property {keyof typeof BROW_WEIGHTS} [brows]
 * @property {keyof typeof MOUTHS} [mouth]
 * @property {keyof typeof AGES} [age]
 * @property {keyof typeof BUILDS} [build]
 * @property {Material} [lips] If they are painted.
 * @property {Material} [browColour] Otherwise it is that of the hair.
 * @property {boolean} [rosy]
 */

/**
 * What a sprite draws in its own pixels, and so has to be drawn again.
 * @typedef {object} Props
 * @property {Hat} [hat]
 * @property {Parts} [collar]
 * @property {Parts} [back]
 * @property {Parts} [worn] Over the face and hair.
 * @property {Parts} [complexion] On the skin.
 * @property {Hair} [hairdo] In place of the style.
 * @property {Whiskers} [whiskers] In place of the beard.
 */

/**
 * @typedef {Pick<Figure, "skin" | "hair" | "iris" | "cloth" | "trim" | "extra" | "sleeve" | "pauldrons">} Colours
 * @typedef {{ style: string, torso: string, mien: readonly string[], beard?: string, mark?: string }} Names
 * @typedef {Colours & Names & Face & Props} Sitter
 * @typedef {() => Picture[]} Portrait One frame for each mood.
 */

/** Where the hair still shows, by what a hat hides. */
const UNCOVERED = { crown: "M17 19H47L56 30V64H6V32z", length: "M18 14H48L53 28V50H16V28z" };

/** @param {Sitter} sitter */
function layersOf(sitter) {
  const { hat, skin, mark, beard, jaw, build = "average" } = sitter;
  const hair = sitter.hairdo ?? STYLES[sitter.style](sitter.hair);
  const whiskers = sitter.whiskers ?? (beard ? BEARDS[beard](sitter) : {});
  const marks = mark ? MARKS[mark](skin) : {};
  const [toMouth, isHooded] = [{ y: JAWS[jaw].mouth - 43 }, hat?.hides === "length"];
  return {
    back: [sitter.back, hat?.behind],
    length: [!isHooded && hair.behind, !hat?.hides && hair.crown],
    body: move({ ...BUILDS[build], about: [32, SIZE] }, body(sitter), sitter.collar),
    face: [head(sitter), marks.skin, sitter.complexion],
    tresses: !isHooded && hair.hanging,
    beard: move(toMouth, whiskers.chin),
    moustache: move(toMouth, whiskers.lip),
    hair: hair.front,
    worn: [marks.worn, sitter.worn],
    hat: hat?.front,
  };
}

/** @param {Sitter} sitter @returns {Portrait} */
export const portrait = (sitter) => () => {
  const { hides } = sitter.hat ?? {};
  const cel = new Cel(layersOf(sitter), { hair: hides && UNCOVERED[hides] });
  const bust = cel.picture();
  return MOODS.map((mood) => express(new Picture(SIZE, SIZE).stamp(bust), cel, sitter, mood));
};

/** Much of a bust's hair is in shadow, which would turn blond to ginger. @param {Material} hair @returns {Material} */
function keptFair(hair) {
  const [hue, saturation, lightness] = hair;
  return hue > 36 && hue < 60 && saturation > 60 ? [hue + 5, saturation - 4, lightness + 7] : hair;
}

/** Only its colours and names carry over, as the rest of a figure is in the sprite's pixels. @param {Figure} figure @returns {Colours & Names} */
function likenessOf({ skin, hair, iris, cloth, trim, extra, sleeve, pauldrons, style, torso, mien, beard, mark }) {
  return { skin, hair: keptFair(hair), iris, cloth, trim, extra, sleeve, pauldrons, style, torso, mien, beard, mark };
}

/**
 * The portraits of a file of looks, in the same order.
 * @param {{ figure: Figure }[]} looks
 * @param {Face[]} faces
 * @param {((figure: Figure) => Props)[]} own What each wears.
 * @param {(figure: Figure) => Props} [uniform] What all wear.
 */
export const portraits = (looks, faces, own, uniform) =>
  looks.map(({ figure }, index) =>
    portrait({ ...likenessOf(figure), ...faces[index], ...uniform?.(figure), ...own[index](figure) }),
  );
