// Soft leather, a long scarf and a short blade. The first is Wren.
import { M, shaded } from "../kit/materials.js";
import { CROUCH } from "./parts/bearings.js";
import { bandana, cap, headband, hood } from "./parts/hats.js";
import { scarf, streamers } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { dagger, PURSE, reversed, sabre } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
export const THIEVES = [
  {
    skin: SKIN.fair,
    hair: HAIR.auburn,
    style: "ponytail",
    mien: ["lashes", "smirk"],
    features: { jaw: "pointed", eyes: "feline", brows: "fine", mouth: "crooked" },
    iris: DYE.jade,
    mark: "freckles",
    cloth: DYE.forest,
    trim: DYE.saffron,
  },
  {
    skin: SKIN.tan,
    hair: HAIR.black,
    style: "tousled",
    mien: ["sly", "smirk"],
    features: { jaw: "long", eyes: "narrow", brows: "cocked", nose: "hooked", set: "close" },
    beard: "chinstrap",
    cloth: DYE.slate,
    trim: DYE.scarlet,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "curls",
    mien: ["lashes", "smile"],
    features: { jaw: "oval", eyes: "doe", brows: "arched", nose: "snub", mouth: "soft" },
    mark: "earring",
    cloth: DYE.sea,
    trim: DYE.orange,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.flax,
    style: "spiky",
    mien: ["bright", "grin"],
    features: { jaw: "round", eyes: "eager", brows: "worried", nose: "dot", mouth: "beam", set: "wide", age: "young" },
    iris: DYE.sky,
    mark: "plaster",
    cloth: DYE.hide,
    trim: DYE.jade,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.navy,
    style: "bob",
    mien: ["sly", "small"],
    features: { jaw: "pointed", eyes: "sleepy", brows: "fine", mouth: "rosebud", age: "young" },
    iris: DYE.purple,
    cloth: DYE.plum,
    trim: DYE.linen,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.grey,
    style: "cropped",
    mien: ["bold", "smirk"],
    features: { jaw: "square", eyes: "round", brows: "bushy" },
    beard: "moustache",
    mark: "patch",
    cloth: DYE.olive,
    trim: DYE.rust,
  },
];

export default dressed(
  THIEVES,
  ({ cloth, trim }) => ({
    bearing: CROUCH,
    torso: "jerkin",
    extra: DYE.hide,
    sleeve: cloth,
    forearm: M.leather,
    trousers: DYE.coal,
    boots: DYE.hide,
    collar: scarf(trim),
    back: streamers(trim),
    held: PURSE,
  }),
  [
    () => ({ weapon: dagger() }),
    ({ cloth }) => ({ hat: hood(cloth, shaded(cloth), "peak"), weapon: dagger(), held: reversed(dagger()) }),
    ({ cloth, trim }) => ({ hat: headband(trim), weapon: sabre(), sleeve: undefined, baggy: true, trousers: cloth }),
    () => ({ weapon: dagger(), sleeve: DYE.linen, extra: DYE.linen }),
    ({ cloth }) => ({ hat: cap(cloth), weapon: dagger(), held: reversed(dagger()), skirt: { length: 6, open: true } }),
    ({ trim }) => ({ hat: bandana(trim), weapon: sabre(), sleeve: DYE.linen }),
  ],
);
