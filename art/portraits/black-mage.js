import { M } from "../kit/materials.js";
import LOOKS from "../people/black-mage.js";
import { DYE } from "../people/parts/palette.js";
import { portraits } from "./parts/bust.js";
import { mantle, scarf } from "./parts/clothes.js";
import { adorned, pointedHat } from "./parts/hats.js";
import { blossom, star } from "./parts/ornaments.js";

/** @type {import("./parts/bust.js").Face[]} */
export const FACES = [
  { jaw: "gaunt", nose: "hooked", brows: "bushy", age: "old" },
  { jaw: "pointed", nose: "fine", brows: "fine", mouth: "neat", build: "slight", lips: M.wine },
  { jaw: "round", nose: "broad", build: "slight" },
  { jaw: "pointed", nose: "button", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "long", nose: "straight" },
  { jaw: "oval", nose: "broad", brows: "fine", mouth: "neat", age: "old" },
];

export default portraits(LOOKS, FACES, [
  ({ cloth, trim }) => ({ hat: adorned(pointedHat(cloth, trim, "crooked"), star(30, 9)) }),
  ({ cloth, trim }) => ({ hat: pointedHat(cloth, trim, "curled") }),
  ({ cloth, trim }) => ({
    hat: adorned(pointedHat(cloth, trim, "floppy"), star(5, 19), star(31, 9)),
    collar: scarf(DYE.scarlet),
  }),
  ({ cloth, trim }) => ({ hat: pointedHat(cloth, trim, "tall"), collar: mantle(DYE.coal, trim) }),
  ({ cloth }) => ({ hat: pointedHat(cloth, DYE.rust, "crooked") }),
  ({ cloth, trim }) => ({
    hat: adorned(pointedHat(cloth, trim, "floppy"), blossom(23, 14, DYE.coral)),
    collar: mantle(DYE.hide, trim),
  }),
]);
