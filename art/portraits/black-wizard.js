import { M } from "../kit/materials.js";
import LOOKS from "../people/black-wizard.js";
import { DYE } from "../people/parts/palette.js";
import { FACES } from "./black-mage.js";
import { portraits } from "./parts/bust.js";
import { cape } from "./parts/clothes.js";
import { adorned, pointedHat } from "./parts/hats.js";
import { blossom, jewel, moon, star } from "./parts/ornaments.js";

export default portraits(
  LOOKS,
  FACES,
  [
    () => ({ hat: adorned(pointedHat(M.night, M.gold, "crooked"), moon(29, 8), star(7, 12), jewel(38, 15, M.cyan)) }),
    ({ cloth }) => ({
      hat: adorned(pointedHat(cloth, M.gold, "curled"), star(30, 9), star(49, 9), jewel(38, 15, M.fire)),
    }),
    ({ cloth }) => ({ hat: adorned(pointedHat(cloth, M.gold, "tall"), moon(31, 9), star(5, 31)) }),
    ({ cloth }) => ({
      hat: adorned(pointedHat(cloth, M.gold, "crooked"), star(29, 8), star(7, 12), jewel(38, 15, M.pink)),
    }),
    ({ cloth }) => ({ hat: adorned(pointedHat(M.night, cloth, "tall"), star(30, 8, M.ice), jewel(38, 15, M.ice)) }),
    ({ cloth }) => ({ hat: adorned(pointedHat(cloth, M.gold, "curled"), blossom(23, 14, DYE.coral), star(32, 8)) }),
  ],
  () => ({ back: [cape(DYE.indigo), star(57, 36), star(6, 43)] }),
);
