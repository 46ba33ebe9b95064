import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/retainer.js";
import { portraits } from "./parts/bust.js";
import { cape, furCollar } from "./parts/clothes.js";
import { pack, QUIVER } from "./parts/companions.js";
import { bandana, cap, hood, kettleHat } from "./parts/hats.js";

/** @type {import("./parts/bust.js").Face[]} */
const FACES = [
  { jaw: "heavy", nose: "broad", build: "broad" },
  { jaw: "round", nose: "button", brows: "fine", mouth: "gapped", build: "slight" },
  { jaw: "long", nose: "straight", age: "worn" },
  { jaw: "pointed", nose: "fine", brows: "fine", mouth: "neat" },
  { jaw: "square", nose: "broad", build: "broad" },
  { jaw: "round", nose: "button", brows: "fine", mouth: "neat", age: "worn" },
  { jaw: "oval", nose: "button", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "square", nose: "hooked", age: "worn" },
];

export default portraits(LOOKS, FACES, [
  () => ({ hat: bandana(DYE.linen), back: pack(M.sand) }),
  () => ({ hat: cap(DYE.olive) }),
  () => ({ hat: kettleHat(M.steel) }),
  ({ cloth }) => ({ hat: hood(cloth, DYE.olive, "peak"), back: QUIVER }),
  () => ({}),
  () => ({}),
  () => ({}),
  () => ({ collar: furCollar(M.bone), back: cape(DYE.hide) }),
]);
