// The wushi, in gold bracers, with clouds at their heels.
import { M } from "../kit/materials.js";
import { CRANE } from "./parts/bearings.js";
import { adorned, blossom, circlet, conicalHat, headband, TASSELS } from "./parts/hats.js";
import { beads, clouds, furCollar } from "./parts/outfits.js";
import { DYE } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { FISTS } from "./parts/weapons.js";
import { WUSHI } from "./wushi.js";

export default dressed(
  WUSHI,
  ({ cloth }) => ({
    bearing: CRANE,
    torso: "wrap",
    trim: M.gold,
    extra: DYE.snow,
    sleeve: cloth,
    forearm: M.gold,
    baggy: true,
    trousers: DYE.snow,
    boots: DYE.coal,
    skirt: { length: 6, open: true },
    collar: beads(DYE.jade),
    back: clouds(M.gold),
    magic: M.gold,
  }),
  [
    () => ({ weapon: FISTS, hat: circlet(M.gold, DYE.jade), extra: DYE.crimson }),
    () => ({
      weapon: FISTS,
      torso: "bare",
      sleeve: undefined,
      collar: beads(DYE.crimson),
      trousers: DYE.rust,
      hat: headband(DYE.crimson),
    }),
    () => ({ weapon: FISTS, hat: headband(M.gold), extra: DYE.royal, trousers: DYE.royal, collar: furCollar(M.bone) }),
    () => ({
      weapon: FISTS,
      hat: adorned(headband(M.gold), blossom(11, -1, DYE.snow)),
      sleeve: undefined,
      collar: beads(M.gold),
    }),
    ({ cloth }) => ({
      weapon: FISTS,
      cloth: DYE.snow,
      sleeve: DYE.snow,
      forearm: DYE.snow,
      bell: true,
      extra: cloth,
      trousers: cloth,
    }),
    ({ cloth }) => ({ weapon: FISTS, hat: adorned(conicalHat(cloth), TASSELS), trousers: DYE.coal }),
  ],
);
