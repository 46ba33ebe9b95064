import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/scarlet-virtuoso.js";
import { portraits } from "./parts/bust.js";
import { cape, furCollar, scarf } from "./parts/clothes.js";
import { adorned, wideHat } from "./parts/hats.js";
import { blossom, jewel, star, TASSELS } from "./parts/ornaments.js";
import { FACES } from "./red-mage.js";

export default portraits(
  LOOKS,
  FACES,
  [
    ({ cloth }) => ({ hat: adorned(wideHat(cloth, M.gold, "flat"), jewel(38, 13, M.cyan), TASSELS) }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "drooping"), blossom(28, 12, DYE.snow), blossom(20, 15, DYE.saffron)),
    }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "rakish"), jewel(37, 13, DYE.jade)),
      collar: furCollar(DYE.snow),
    }),
    ({ cloth }) => ({ hat: adorned(wideHat(cloth, M.gold, "cocked"), jewel(13, 16, DYE.royal), star(35, 9)) }),
    ({ cloth }) => ({ hat: adorned(wideHat(cloth, M.gold, "flat"), star(35, 9), TASSELS) }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "rakish"), blossom(22, 12, DYE.snow)),
      collar: scarf(DYE.snow),
    }),
  ],
  () => ({ back: cape(DYE.snow) }),
);
