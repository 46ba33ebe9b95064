import { M } from "../kit/materials.js";
import LOOKS from "../people/dawn-warden.js";
import { DYE } from "../people/parts/palette.js";
import { portraits } from "./parts/bust.js";
import { mantle } from "./parts/clothes.js";
import { adorned, circlet, haloed, hood, turban, veil, wreath } from "./parts/hats.js";
import { jewel } from "./parts/ornaments.js";
import { FACES } from "./white-mage.js";

// On these looks, `extra` is the colour of the stole that each wore as a white mage.
export default portraits(
  LOOKS,
  FACES,
  [
    ({ extra = M.gold }) => ({ hat: haloed(adorned(veil(DYE.snow, M.gold), jewel(38, 17, extra))) }),
    () => ({ hat: haloed(hood(DYE.snow, M.gold)) }),
    ({ extra = M.gold }) => ({ hat: haloed(wreath(extra)) }),
    ({ extra = M.gold }) => ({ hat: haloed(circlet(M.gold, extra)) }),
    ({ extra = M.gold }) => ({ hat: haloed(turban(DYE.snow, extra)) }),
    ({ extra = M.gold }) => ({ hat: haloed(veil(DYE.snow, extra)) }),
  ],
  ({ extra = M.gold }) => ({ collar: mantle(extra, M.gold) }),
);
