// The warriors, in bright plate under a tabard.
import { M } from "../kit/materials.js";
import { SENTINEL } from "./parts/bearings.js";
import { adorned, circlet, crest, helm, HORNS, jewel, wing } from "./parts/hats.js";
import { cape, furCollar } from "./parts/outfits.js";
import { DYE } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { axe, hammer, mace, sabre, shield, sword } from "./parts/weapons.js";
import { WARRIORS } from "./warrior.js";

export default dressed(
  WARRIORS,
  ({ cloth }) => ({
    bearing: SENTINEL,
    torso: "tabard",
    trim: M.gold,
    extra: DYE.silver,
    pauldrons: DYE.snow,
    sleeve: DYE.silver,
    gloves: DYE.silver,
    trousers: M.iron,
    boots: DYE.silver,
    skirt: { length: 6, colour: DYE.snow, apron: cloth },
    back: cape(cloth, M.gold),
    magic: M.gold,
  }),
  [
    ({ cloth }) => ({
      hat: adorned(circlet(M.gold, DYE.scarlet), wing(DYE.snow)),
      weapon: sword(M.ice, M.gold, 2.2),
      held: shield("kite", cloth, M.gold, "star"),
      back: cape(DYE.crimson, M.gold),
    }),
    () => ({
      hat: circlet(M.gold, DYE.jade),
      weapon: sabre(M.gold, 18),
      held: shield("round", DYE.snow, M.gold, "sun"),
      pauldrons: M.gold,
    }),
    ({ cloth }) => ({
      hat: adorned(helm(DYE.silver, M.gold), HORNS, jewel(4, -2, DYE.jade)),
      weapon: axe(M.ice),
      held: shield("round", cloth, M.gold, "sun"),
    }),
    ({ cloth }) => ({
      hat: adorned(helm(DYE.silver, M.gold), wing(DYE.snow)),
      weapon: sword(M.ice, M.gold, 2.2),
      held: shield("kite", cloth, M.gold, "sun"),
    }),
    () => ({
      hat: adorned(helm(M.gold, DYE.snow), crest(DYE.crimson)),
      weapon: hammer(M.gold, DYE.snow),
      held: shield("heater", DYE.coal, M.gold, "sun"),
      pauldrons: M.gold,
    }),
    ({ cloth }) => ({
      hat: circlet(M.gold, DYE.purple),
      weapon: mace(M.gold),
      held: shield("heater", cloth, M.gold, "sun"),
      collar: furCollar(DYE.snow),
    }),
  ],
);
