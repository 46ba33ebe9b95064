import { M } from "../kit/materials.js";
import LOOKS from "../people/mana-engineer.js";
import { DYE } from "../people/parts/palette.js";
import { portraits } from "./parts/bust.js";
import { boiler } from "./parts/companions.js";
import { adorned, bandana, cap, wideHat } from "./parts/hats.js";
import { goggles } from "./parts/ornaments.js";

/** @type {import("./parts/bust.js").Face[]} */
const FACES = [
  { jaw: "round", nose: "button", brows: "fine", build: "slight" },
  { jaw: "heavy", nose: "broad", brows: "bushy", age: "old", build: "broad" },
  { jaw: "pointed", nose: "button", build: "slight" },
  { jaw: "round", nose: "broad", brows: "fine", mouth: "neat", rosy: true },
  { jaw: "gaunt", nose: "hooked", brows: "bushy", age: "old", build: "slight" },
  { jaw: "oval", nose: "fine", brows: "fine" },
];

export default portraits(
  LOOKS,
  FACES,
  [
    () => ({}),
    ({ cloth }) => ({ hat: adorned(bandana(cloth), goggles(M.cyan)) }),
    () => ({ back: boiler(M.gold) }),
    () => ({ hat: { front: goggles(M.pink) }, back: boiler(M.pink) }),
    ({ trim }) => ({ hat: adorned(wideHat(DYE.coal, trim, "flat"), goggles(M.slime)) }),
    ({ trim }) => ({ hat: adorned(cap(trim), goggles(M.ice)), back: boiler(M.fire) }),
  ],
  () => ({ hat: { front: goggles(M.cyan) }, back: boiler(M.cyan) }),
);
