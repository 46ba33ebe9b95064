import { shaded } from "../kit/materials.js";
import LOOKS from "../people/thief.js";
import { portraits } from "./parts/bust.js";
import { scarf } from "./parts/clothes.js";
import { bandana, cap, headband, hood } from "./parts/hats.js";

/** @type {import("./parts/bust.js").Face[]} */
export const FACES = [
  { jaw: "pointed", nose: "button", brows: "fine", build: "slight" },
  { jaw: "long", nose: "straight" },
  { jaw: "oval", nose: "broad", brows: "fine", mouth: "neat" },
  { jaw: "round", nose: "button", mouth: "gapped", build: "slight" },
  { jaw: "pointed", nose: "fine", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "gaunt", nose: "hooked", brows: "bushy", mouth: "gapped", age: "worn" },
];

export default portraits(
  LOOKS,
  FACES,
  [
    () => ({}),
    ({ cloth }) => ({ hat: hood(cloth, shaded(cloth), "peak") }),
    ({ trim }) => ({ hat: headband(trim) }),
    () => ({}),
    ({ cloth }) => ({ hat: cap(cloth) }),
    ({ trim }) => ({ hat: bandana(trim) }),
  ],
  ({ trim }) => ({ collar: scarf(trim) }),
);
