import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/warrior.js";
import { portraits } from "./parts/bust.js";
import { cape, furCollar } from "./parts/clothes.js";
import { adorned, headband, helm } from "./parts/hats.js";
import { HORNS } from "./parts/ornaments.js";

/** @type {import("./parts/bust.js").Face[]} */
export const FACES = [
  { jaw: "oval", nose: "straight", build: "broad" },
  { jaw: "oval", nose: "broad", brows: "fine", mouth: "neat", lips: M.wine },
  { jaw: "heavy", nose: "bulb", brows: "bushy", age: "worn", build: "broad" },
  { jaw: "oval", nose: "fine", brows: "fine" },
  { jaw: "square", nose: "broad", build: "broad" },
  { jaw: "long", nose: "straight", brows: "fine", age: "worn" },
];

export default portraits(LOOKS, FACES, [
  () => ({ hat: headband(DYE.scarlet), back: cape(DYE.crimson) }),
  () => ({}),
  ({ trim }) => ({ hat: adorned(helm(M.steel, trim), HORNS), collar: furCollar(M.bone) }),
  () => ({}),
  ({ cloth }) => ({ back: cape(cloth) }),
  ({ cloth }) => ({ back: cape(cloth) }),
]);
