import { M } from "../kit/materials.js";
import LOOKS from "../people/dragoon.js";
import { DYE } from "../people/parts/palette.js";
import { portraits } from "./parts/bust.js";
import { cape, furCollar } from "./parts/clothes.js";
import { adorned, circlet, helm, wyrmHelm } from "./parts/hats.js";
import { crest, fin } from "./parts/ornaments.js";

/** @type {import("./parts/bust.js").Face[]} */
const FACES = [
  { jaw: "square", nose: "straight" },
  { jaw: "pointed", nose: "button", brows: "fine" },
  { jaw: "heavy", nose: "broad", brows: "bushy", age: "worn", build: "broad" },
  { jaw: "pointed", nose: "fine", brows: "fine", mouth: "neat" },
  { jaw: "long", nose: "straight", build: "broad" },
  { jaw: "oval", nose: "fine", brows: "fine", mouth: "neat", lips: M.wine },
];

export default portraits(LOOKS, FACES, [
  ({ cloth, trim }) => ({ hat: adorned(wyrmHelm(cloth, trim), fin(DYE.orange, trim)) }),
  ({ cloth, trim }) => ({ hat: adorned(wyrmHelm(cloth, trim), fin(DYE.sky, trim)), back: cape(DYE.snow) }),
  ({ cloth, trim }) => ({ hat: adorned(wyrmHelm(cloth, M.bone), fin(DYE.coal, trim)), back: cape(DYE.coal) }),
  ({ cloth, trim }) => ({ hat: adorned(circlet(cloth, trim), fin(trim, M.bone)) }),
  ({ trim }) => ({ hat: adorned(circlet(trim, DYE.scarlet), fin(DYE.jade, trim)), collar: furCollar(trim) }),
  ({ cloth, trim }) => ({ hat: adorned(helm(cloth, trim), crest(trim), fin(DYE.coral, M.gold)), back: cape(trim) }),
]);
