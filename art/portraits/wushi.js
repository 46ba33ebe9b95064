import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/wushi.js";
import { portraits } from "./parts/bust.js";
import { beads } from "./parts/clothes.js";
import { BAMBOO } from "./parts/companions.js";
import { conicalHat, headband } from "./parts/hats.js";

/** @type {import("./parts/bust.js").Face[]} */
export const FACES = [
  { jaw: "round", nose: "button", brows: "fine", build: "slight" },
  { jaw: "square", nose: "broad", build: "broad" },
  { jaw: "pointed", nose: "straight" },
  { jaw: "oval", nose: "broad", brows: "fine", mouth: "neat" },
  { jaw: "gaunt", nose: "straight", brows: "bushy", age: "old", build: "slight" },
  { jaw: "pointed", nose: "fine", brows: "fine", mouth: "neat" },
];

export default portraits(LOOKS, FACES, [
  () => ({ back: BAMBOO }),
  () => ({ collar: beads(M.wood) }),
  () => ({ hat: headband(DYE.royal) }),
  () => ({}),
  () => ({}),
  () => ({ hat: conicalHat(M.sand) }),
]);
