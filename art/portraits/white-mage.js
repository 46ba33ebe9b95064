import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/white-mage.js";
import { portraits } from "./parts/bust.js";
import { cape, mantle } from "./parts/clothes.js";
import { adorned, hood, turban, veil, wreath } from "./parts/hats.js";
import { blossom } from "./parts/ornaments.js";

/** @type {import("./parts/bust.js").Face[]} */
export const FACES = [
  { jaw: "oval", nose: "button", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "square", nose: "broad", build: "broad" },
  { jaw: "round", nose: "button", brows: "fine", mouth: "neat", rosy: true },
  { jaw: "pointed", nose: "button", brows: "fine", build: "slight" },
  { jaw: "oval", nose: "fine", brows: "fine", mouth: "neat", age: "worn" },
  { jaw: "heavy", nose: "bulb", brows: "bushy", age: "old" },
];

export default portraits(LOOKS, FACES, [
  ({ cloth, trim }) => ({ hat: veil(cloth, trim) }),
  ({ cloth, trim }) => ({ hat: hood(cloth, trim) }),
  ({ cloth, trim }) => ({ hat: adorned(hood(cloth, trim, "tail"), blossom(21, 19, trim)) }),
  ({ cloth, trim }) => ({ hat: wreath(DYE.snow), collar: mantle(cloth, trim), back: cape(trim) }),
  ({ cloth, trim }) => ({ hat: turban(cloth, trim), collar: mantle(trim, M.gold) }),
  ({ cloth, trim }) => ({ hat: hood(cloth, trim, "peak") }),
]);
