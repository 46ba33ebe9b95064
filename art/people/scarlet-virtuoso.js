// The red mages, in gold braid, with a spell along the blade.
import { M } from "../kit/materials.js";
import { MAESTRO } from "./parts/bearings.js";
import { adorned, blossom, jewel, star, TASSELS, wideHat } from "./parts/hats.js";
import { cape, furCollar, scarf } from "./parts/outfits.js";
import { DYE } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { book, rapier, sabre, sword } from "./parts/weapons.js";
import { RED_MAGES } from "./red-mage.js";

export default dressed(
  RED_MAGES,
  ({ cloth }) => ({
    bearing: MAESTRO,
    torso: "doublet",
    trim: M.gold,
    extra: DYE.snow,
    sleeve: cloth,
    forearm: DYE.snow,
    gloves: DYE.snow,
    pauldrons: M.gold,
    trousers: DYE.snow,
    boots: DYE.coal,
    skirt: { length: 8, open: true },
    back: cape(DYE.snow, M.gold),
    magic: M.pink,
  }),
  [
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "flat"), jewel(4, -3, M.cyan), TASSELS),
      weapon: rapier(M.cyan),
      held: book(DYE.indigo),
    }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "drooping"), blossom(8, -4, DYE.snow), blossom(12, -2, DYE.saffron)),
      weapon: rapier(M.fire),
      skirt: { length: 9, apron: DYE.coal },
    }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "rakish"), jewel(5, -3, DYE.jade)),
      weapon: sabre(M.gold, 18),
      collar: furCollar(DYE.snow),
    }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "cocked"), jewel(15, -2, DYE.royal), star(6, -3)),
      weapon: rapier(M.ice),
      held: book(DYE.royal),
    }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "flat"), star(6, -3), TASSELS),
      weapon: sword(M.fire, M.gold, 1.4),
    }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, M.gold, "rakish"), blossom(11, -4, DYE.snow)),
      weapon: rapier(M.pink),
      collar: scarf(DYE.snow),
    }),
  ],
);
