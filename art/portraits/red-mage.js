import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/red-mage.js";
import { portraits } from "./parts/bust.js";
import { cape, mantle, scarf } from "./parts/clothes.js";
import { adorned, wideHat } from "./parts/hats.js";
import { blossom, jewel } from "./parts/ornaments.js";

/** @type {import("./parts/bust.js").Face[]} */
export const FACES = [
  { jaw: "pointed", nose: "straight" },
  { jaw: "oval", nose: "fine", brows: "fine", mouth: "neat", lips: M.wine },
  { jaw: "long", nose: "hooked", age: "worn" },
  { jaw: "pointed", nose: "fine", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "square", nose: "broad", build: "broad" },
  { jaw: "oval", nose: "button", brows: "fine", mouth: "neat", build: "slight" },
];

export default portraits(LOOKS, FACES, [
  ({ cloth }) => ({ hat: adorned(wideHat(cloth, DYE.coal, "flat"), jewel(38, 14, M.cyan)), back: cape(DYE.indigo) }),
  ({ cloth }) => ({ hat: adorned(wideHat(cloth, DYE.coal, "drooping"), blossom(22, 14, DYE.saffron)) }),
  ({ cloth, trim }) => ({ hat: wideHat(cloth, trim, "rakish"), back: cape(cloth) }),
  ({ cloth, trim }) => ({ hat: adorned(wideHat(cloth, trim, "cocked"), jewel(13, 16, DYE.royal)) }),
  ({ cloth, trim }) => ({ hat: wideHat(cloth, trim, "flat"), collar: mantle(DYE.coal, trim) }),
  ({ cloth }) => ({ hat: wideHat(cloth, DYE.coal, "rakish"), collar: scarf(DYE.snow) }),
]);
