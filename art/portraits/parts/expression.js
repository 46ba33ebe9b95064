// Everything that changes with the mood, placed pixel by pixel on a finished bust.
import { M } from "../../kit/materials.js";
import { rowsOf } from "../../people/parts/pixels.js";
import { colourOf } from "./cel.js";
import { BROWS, EYES } from "./eyes.js";
import { JAWS } from "./heads.js";
import { MOUTHS, RESTING } from "./mouths.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Picture } from "../../kit/picture.js" */
/** @import { Sitter } from "./bust.js" */
/** @import { Cel } from "./cel.js" */
/** @import { Mood } from "./moods.js" */

/** The left edges of the near and far eye, and the top of both. */
const [NEAR, FAR, EYE_TOP] = [24, 39, 28];
const [BROW_TOP, MOUTH_LEFT] = [22, 31];

/** How many pixels thick. */
export const BROW_WEIGHTS = { none: 0, fine: 1, thick: 2, bushy: 3 };

const BLUSH = "..........|...... .cCcCc....|...cC. ..cccc....|...cc.";
const FLUSH = "..........|...... cCcCcCc...|..cCcC .ccccc....|...cc.";
const TEAR = ".d. .d. dDd dDd .e.";
const SWEAT = "..e.. .ede. .eDe. edDde edDde eddde .eee.";

/** Marks that darken whatever is under them, by so many tones. @type {Record<string, number>} */
const SHADOWS = { "-": 0.5, s: 1 };

/** @param {Sitter} sitter @returns {Record<string, string>} */
function legendOf({ skin, hair, iris = M.wood, lips, mouth, browColour = hair }) {
  const [, saturation, lightness] = skin;
  const isDark = lightness < 50;
  /** @type {Material} */
  const rosy = [8, saturation + 12, lightness * (isDark ? 1.14 : 0.94)];
  const browTone = isDark ? (browColour[2] > 58 ? 4 : 0) : browColour[2] > 80 ? 1 : 0.5;
  return {
    "#": colourOf(M.ink, 2.5), // lash
    "+": colourOf(skin, 1), // lid
    w: colourOf(M.white, 4), // white of the eye, and teeth
    g: colourOf(M.white, 2.5), // the same in shadow
    "*": "#ffffff", // glint
    p: colourOf(iris, 0), // pupil
    i: colourOf(iris, 1), // iris, from dark to light
    I: colourOf(iris, 2.5),
    L: colourOf(iris, 4),
    b: colourOf(browColour, browTone), // brow, and its tip
    B: colourOf(browColour, browTone + 0.5),
    m: colourOf(lips ?? skin, lips ? 1 : isDark ? 0 : 0.5), // line of the mouth
    r: lips
      ? colourOf(lips, 3)
      : mouth === "neat"
        ? colourOf(rosy, isDark ? 3 : 2.5)
        : colourOf(skin, isDark ? 3.5 : 2), // lip
    o: colourOf(M.wine, 1), // open mouth
    t: colourOf(M.pink, 2.5), // tongue
    c: colourOf(rosy, 3), // cheek
    C: colourOf(rosy, 2.5),
    d: colourOf(M.ice, 3), // drop of water, with its glint and edge
    D: colourOf(M.ice, 5),
    e: colourOf(M.blue, 1),
  };
}

/** @param {Picture} picture @param {Cel} cel What the picture was made from. @param {Sitter} sitter @param {Mood} mood */
export function express(picture, cel, sitter, mood) {
  const { mien, eyes = mien[0], mouth = "wide", brows = "thick", jaw, rosy } = sitter;
  const legend = legendOf(sitter);
  /** @param {string} grid @param {number[]} lefts Where each side of the bar starts. @param {number} top @param {string[]} [layers] Those that it shows on. */
  const put = (grid, lefts, top, layers) =>
    rowsOf(grid).forEach((row, down) =>
      row.split("|").forEach((marks, side) =>
        [...marks].forEach((mark, across) => {
          const [x, y] = [lefts[side] + across, top + down];
          const under = cel.at(x, y);
          if (layers && !layers.includes(under?.layer ?? "")) return;
          picture.set(
            x,
            y,
            under && mark in SHADOWS ? colourOf(under.material, under.tone - SHADOWS[mark]) : legend[mark],
          );
        }),
      ),
    );

  if (mood === "angry" || mood === "glad" || rosy) put(mood === "angry" ? FLUSH : BLUSH, [NEAR, FAR + 1], 35, ["face"]);
  put((EYES[eyes] ?? EYES.bold)[mood], [NEAR, FAR], EYE_TOP, ["face"]);
  for (let up = 0; up < BROW_WEIGHTS[brows]; up++)
    put(up ? BROWS[mood].replaceAll("B", ".") : BROWS[mood], [NEAR, FAR], BROW_TOP - up, ["face", "hair"]);
  // With no brows, the ridge that they grew on does their work.
  if (brows === "none") put(BROWS[mood].replace(/b/gi, "s"), [NEAR, FAR], BROW_TOP, ["face"]);
  const lips = mood === "calm" ? (RESTING[mien[1]] ?? RESTING.small) : MOUTHS[mouth][mood];
  // A moustache would hide the upper lip, so the mouth sits a little lower under one.
  put(lips, [MOUTH_LEFT], JAWS[jaw].mouth - (cel.has("moustache") ? 0 : 1), ["face", "beard"]);
  if (mood === "sad") put(TEAR, [sitter.mark === "patch" ? FAR + 3 : NEAR + 2], 34, ["face"]);
  if (mood === "startled") put(SWEAT, [18], 22);
  return picture;
}
