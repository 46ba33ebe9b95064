// Scale armour, a wyrm's fin at the ear, and a lance.
import { M } from "../kit/materials.js";
import { LANCER } from "./parts/bearings.js";
import { adorned, circlet, crest, fin, helm, wyrmHelm } from "./parts/hats.js";
import { cape, furCollar, streamers } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { spear } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
const DRAGOONS = [
  {
    skin: SKIN.tan,
    hair: HAIR.black,
    style: "tousled",
    mien: ["bold", "firm"],
    features: { jaw: "gaunt", eyes: "sunken", brows: "fine", nose: "straight", mouth: "grim" },
    cloth: M.teal,
    trim: M.gold,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.ginger,
    style: "braid",
    mien: ["lashes", "smirk"],
    features: { jaw: "round", eyes: "feline", brows: "fine", nose: "snub", mouth: "crooked" },
    iris: DYE.jade,
    mark: "freckles",
    cloth: DYE.royal,
    trim: DYE.silver,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "cropped",
    mien: ["bold", "smile"],
    features: { jaw: "heavy", eyes: "round", brows: "thick", nose: "broad" },
    beard: "full",
    cloth: DYE.crimson,
    trim: M.gold,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.snow,
    style: "ponytail",
    mien: ["sly", "smirk"],
    features: { jaw: "pointed", eyes: "narrow", brows: "level", nose: "dot", age: "worn" },
    iris: DYE.sea,
    cloth: DYE.slate,
    trim: DYE.orange,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.blond,
    style: "mane",
    mien: ["bright", "smirk"],
    features: { jaw: "square", eyes: "eager", brows: "cocked", nose: "straight" },
    iris: DYE.sky,
    mark: "scar",
    cloth: DYE.forest,
    trim: M.bone,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.umber,
    style: "long",
    mien: ["lashes", "smile"],
    features: { jaw: "long", eyes: "gentle", brows: "arched", nose: "snub", mouth: "soft" },
    cloth: DYE.silver,
    trim: DYE.sea,
  },
];

export default dressed(
  DRAGOONS,
  ({ cloth }) => ({
    bearing: LANCER,
    torso: "scales",
    sleeve: DYE.coal,
    forearm: cloth,
    pauldrons: cloth,
    boots: cloth,
    trousers: DYE.coal,
    skirt: { length: 5, open: true },
  }),
  [
    ({ cloth, trim }) => ({
      hat: adorned(wyrmHelm(cloth, trim), fin(DYE.orange, trim)),
      weapon: spear("barbed", DYE.orange),
      back: streamers(DYE.orange),
    }),
    ({ cloth, trim }) => ({
      hat: adorned(wyrmHelm(cloth, trim), fin(DYE.sky, trim)),
      weapon: spear("leaf", DYE.sky),
      back: cape(DYE.snow),
    }),
    ({ cloth, trim }) => ({
      hat: adorned(wyrmHelm(cloth, M.bone), fin(DYE.coal, trim)),
      weapon: spear("glaive", trim),
      back: cape(DYE.coal),
    }),
    ({ cloth, trim }) => ({
      hat: adorned(circlet(cloth, trim), fin(trim, M.bone)),
      weapon: spear("fork", trim),
      back: streamers(trim),
    }),
    ({ trim }) => ({
      hat: adorned(circlet(trim, DYE.scarlet), fin(DYE.jade, trim)),
      weapon: spear("barbed", DYE.scarlet),
      collar: furCollar(trim),
    }),
    ({ cloth, trim }) => ({
      hat: adorned(helm(cloth, trim), crest(trim), fin(DYE.coral, M.gold)),
      weapon: spear("glaive", DYE.coral),
      back: cape(trim),
    }),
  ],
);
