import { M } from "../kit/materials.js";
import LOOKS from "../people/paladin.js";
import { DYE } from "../people/parts/palette.js";
import { portraits } from "./parts/bust.js";
import { cape, furCollar } from "./parts/clothes.js";
import { adorned, circlet, helm } from "./parts/hats.js";
import { crest, HORNS, jewel, wing } from "./parts/ornaments.js";
import { FACES } from "./warrior.js";

export default portraits(
  LOOKS,
  FACES,
  [
    () => ({ hat: adorned(circlet(M.gold, DYE.scarlet), wing(DYE.snow)), back: cape(DYE.crimson) }),
    () => ({ hat: circlet(M.gold, DYE.jade) }),
    () => ({ hat: adorned(helm(DYE.silver, M.gold), HORNS, jewel(38, 17, DYE.jade)) }),
    () => ({ hat: adorned(helm(DYE.silver, M.gold), wing(DYE.snow)) }),
    () => ({ hat: adorned(helm(M.gold, DYE.snow), crest(DYE.crimson)) }),
    () => ({ hat: circlet(M.gold, DYE.purple), collar: furCollar(DYE.snow) }),
  ],
  ({ cloth }) => ({ back: cape(cloth) }),
);
