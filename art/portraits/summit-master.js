import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/summit-master.js";
import { portraits } from "./parts/bust.js";
import { beads, furCollar } from "./parts/clothes.js";
import { adorned, circlet, conicalHat, headband, tightened } from "./parts/hats.js";
import { blossom, TASSELS } from "./parts/ornaments.js";
import { FACES } from "./wushi.js";

export default portraits(
  LOOKS,
  FACES,
  [
    () => ({ hat: circlet(M.gold, DYE.jade) }),
    () => ({ hat: tightened(headband(DYE.crimson)), collar: beads(DYE.crimson) }),
    () => ({ hat: headband(M.gold), collar: furCollar(M.bone) }),
    () => ({ hat: adorned(headband(M.gold), blossom(21, 19, DYE.snow)), collar: beads(M.gold) }),
    () => ({}),
    ({ cloth }) => ({ hat: adorned(conicalHat(cloth), TASSELS) }),
  ],
  () => ({ collar: beads(DYE.jade) }),
);
