// A breastplate, a shield and something heavy. The first is Bram.
import { M } from "../kit/materials.js";
import { BULWARK } from "./parts/bearings.js";
import { adorned, headband, helm, HORNS } from "./parts/hats.js";
import { cape, furCollar } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { axe, hammer, mace, sabre, shield, sword } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
export const WARRIORS = [
  {
    skin: SKIN.fair,
    hair: HAIR.chestnut,
    style: "spiky",
    mien: ["bold", "smile"],
    features: { jaw: "square", eyes: "steady", brows: "thick", nose: "snub", mouth: "grin" },
    iris: DYE.royal,
    cloth: DYE.royal,
    trim: M.gold,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.black,
    style: "locs",
    mien: ["lashes", "smirk"],
    features: { jaw: "long", eyes: "almond", brows: "arched", nose: "broad" },
    mark: "earring",
    cloth: DYE.crimson,
    trim: M.gold,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.ginger,
    style: "tousled",
    mien: ["bold", "firm"],
    features: { jaw: "heavy", eyes: "bead", brows: "bushy", nose: "ruddy" },
    iris: DYE.jade,
    beard: "full",
    cloth: DYE.forest,
    trim: M.brass,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.blond,
    style: "braid",
    mien: ["lashes", "smile"],
    features: { jaw: "oval", eyes: "gentle", brows: "level", nose: "dot", set: "wide" },
    iris: DYE.sky,
    mark: "scar",
    cloth: DYE.sea,
    trim: DYE.silver,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "cropped",
    mien: ["bold", "grin"],
    features: { jaw: "square", eyes: "round", brows: "thick", nose: "broad", mouth: "beam" },
    beard: "goatee",
    cloth: DYE.rust,
    trim: M.gold,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.grey,
    style: "ponytail",
    mien: ["sly", "firm"],
    features: { jaw: "gaunt", eyes: "narrow", brows: "stern", nose: "straight", mouth: "grim", age: "worn" },
    iris: DYE.purple,
    mark: "patch",
    cloth: DYE.plum,
    trim: M.gold,
  },
];

export default dressed(
  WARRIORS,
  ({ cloth }) => ({
    bearing: BULWARK,
    torso: "cuirass",
    extra: M.steel,
    pauldrons: M.steel,
    sleeve: cloth,
    forearm: M.leather,
    skirt: { length: 4 },
    boots: DYE.hide,
  }),
  [
    ({ cloth, trim }) => ({
      hat: headband(DYE.scarlet),
      weapon: sword(),
      held: shield("heater", cloth, trim, "star"),
      back: cape(DYE.crimson),
    }),
    ({ cloth, trim }) => ({
      weapon: sabre(M.steel, 18),
      held: shield("round", cloth, trim, "sun"),
      extra: M.brass,
      pauldrons: M.brass,
      sleeve: undefined,
    }),
    ({ trim }) => ({
      hat: adorned(helm(M.steel, trim), HORNS),
      weapon: axe(),
      held: shield("round", M.wood, M.steel, "boss"),
      pauldrons: undefined,
      collar: furCollar(M.bone),
    }),
    ({ cloth, trim }) => ({
      weapon: sword(M.steel, M.brass),
      held: shield("kite", cloth, trim, "chevron"),
      skirt: { length: 7, open: true },
      boots: M.steel,
    }),
    ({ cloth }) => ({
      weapon: hammer(),
      held: shield("heater", DYE.coal, M.gold, "chevron"),
      back: cape(cloth),
      sleeve: undefined,
    }),
    ({ cloth }) => ({
      weapon: mace(),
      held: shield("kite", cloth, M.steel, "boss"),
      extra: M.stone,
      pauldrons: M.stone,
      back: cape(cloth),
    }),
  ],
);
