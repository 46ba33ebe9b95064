import { M } from "../kit/materials.js";
import LOOKS from "../people/dusk-prowler.js";
import { DYE } from "../people/parts/palette.js";
import { portraits } from "./parts/bust.js";
import { cape, scarf } from "./parts/clothes.js";
import { adorned, cap, circlet, headband, hood, wideHat } from "./parts/hats.js";
import { moon, star } from "./parts/ornaments.js";
import { FACES } from "./thief.js";

export default portraits(
  LOOKS,
  FACES,
  [
    () => ({ hat: adorned(headband(M.night), moon(24, 18)) }),
    () => ({ hat: hood(DYE.dusk, DYE.silver, "tail") }),
    () => ({ hat: circlet(DYE.silver, M.violet) }),
    ({ trim }) => ({ hat: hood(DYE.indigo, trim, "ears") }),
    () => ({ hat: adorned(cap(M.night), moon(25, 14)) }),
    ({ trim }) => ({ hat: adorned(wideHat(M.night, trim, "rakish"), star(36, 10)) }),
  ],
  ({ trim }) => ({ collar: scarf(trim), back: cape(M.night) }),
);
