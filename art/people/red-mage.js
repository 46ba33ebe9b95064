// The wide red hat, a long coat and a slim sword. The first is Corin.
import { M } from "../kit/materials.js";
import { FENCER } from "./parts/bearings.js";
import { adorned, blossom, jewel, wideHat } from "./parts/hats.js";
import { cape, mantle, scarf, streamers } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { book, rapier, sabre, sword } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
export const RED_MAGES = [
  {
    skin: SKIN.fair,
    hair: HAIR.blond,
    style: "tousled",
    mien: ["bold", "smirk"],
    features: { jaw: "long", eyes: "narrow", brows: "cocked", nose: "straight" },
    iris: DYE.jade,
    beard: "goatee",
    cloth: DYE.crimson,
    trim: M.gold,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.black,
    style: "long",
    mien: ["lashes", "smile"],
    features: { jaw: "oval", eyes: "doe", brows: "arched", mouth: "soft" },
    mark: "earring",
    cloth: DYE.scarlet,
    trim: M.gold,
  },
  {
    skin: SKIN.tan,
    hair: HAIR.black,
    style: "tousled",
    mien: ["sly", "smirk"],
    features: { jaw: "gaunt", eyes: "sleepy", brows: "thick", nose: "hooked", age: "worn" },
    beard: "moustache",
    cloth: DYE.cherry,
    trim: DYE.linen,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.navy,
    style: "bob",
    mien: ["lashes", "smirk"],
    features: { jaw: "pointed", eyes: "feline", brows: "fine" },
    iris: DYE.royal,
    cloth: DYE.crimson,
    trim: DYE.silver,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "curls",
    mien: ["bold", "grin"],
    features: { jaw: "square", eyes: "round", brows: "level", nose: "broad", mouth: "beam" },
    beard: "goatee",
    cloth: DYE.scarlet,
    trim: DYE.saffron,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.rose,
    style: "queue",
    mien: ["lashes", "smile"],
    features: { jaw: "round", eyes: "button", brows: "fine", set: "wide", age: "young" },
    iris: DYE.purple,
    cloth: DYE.cherry,
    trim: M.gold,
  },
];

export default dressed(
  RED_MAGES,
  ({ cloth }) => ({
    bearing: FENCER,
    torso: "doublet",
    extra: DYE.snow,
    sleeve: cloth,
    trousers: DYE.coal,
    boots: DYE.hide,
    skirt: { length: 7, open: true },
    magic: M.pink,
  }),
  [
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, DYE.coal, "flat"), jewel(4, -2, M.cyan)),
      weapon: rapier(),
      back: cape(DYE.indigo),
    }),
    ({ cloth }) => ({
      hat: adorned(wideHat(cloth, DYE.coal, "drooping"), blossom(11, -3, DYE.saffron)),
      weapon: rapier(),
      sleeve: DYE.snow,
      skirt: { length: 6 },
    }),
    ({ cloth, trim }) => ({
      hat: wideHat(cloth, trim, "rakish"),
      weapon: sabre(M.steel, 17),
      back: cape(cloth),
      gloves: DYE.linen,
    }),
    ({ cloth, trim }) => ({
      hat: adorned(wideHat(cloth, trim, "cocked"), jewel(15, -2, DYE.royal)),
      weapon: rapier(),
      held: book(DYE.royal),
      boots: DYE.snow,
    }),
    ({ cloth, trim }) => ({
      hat: wideHat(cloth, trim, "flat"),
      weapon: sword(M.steel, M.gold, 1.2),
      collar: mantle(DYE.coal, trim),
    }),
    ({ cloth }) => ({
      hat: wideHat(cloth, DYE.coal, "rakish"),
      weapon: rapier(),
      collar: scarf(DYE.snow),
      back: streamers(DYE.snow),
    }),
  ],
);
