// A wrapped jacket, a sash and bound fists. The first is Lian.
import { M } from "../kit/materials.js";
import { HORSE } from "./parts/bearings.js";
import { conicalHat, headband } from "./parts/hats.js";
import { BAMBOO, beads, streamers } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { FISTS } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
export const WUSHI = [
  {
    skin: SKIN.golden,
    hair: HAIR.black,
    style: "buns",
    mien: ["lashes", "smile"],
    features: { jaw: "round", eyes: "button", brows: "fine", mouth: "open", age: "young" },
    cloth: DYE.orange,
    trim: DYE.linen,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.black,
    style: "bald",
    mien: ["bold", "grin"],
    features: { jaw: "heavy", eyes: "bead", brows: "thick", nose: "broad", mouth: "beam" },
    cloth: DYE.saffron,
    trim: DYE.rust,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.auburn,
    style: "spiky",
    mien: ["bold", "smirk"],
    features: { jaw: "square", eyes: "round", brows: "stern", nose: "snub", mouth: "crooked" },
    iris: DYE.jade,
    mark: "plaster",
    cloth: DYE.linen,
    trim: DYE.slate,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.umber,
    style: "ponytail",
    mien: ["lashes", "smirk"],
    features: { jaw: "pointed", eyes: "almond", brows: "arched", mouth: "soft" },
    mark: "earring",
    cloth: DYE.jade,
    trim: DYE.saffron,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.snow,
    style: "topknot",
    mien: ["wise", "small"],
    features: { jaw: "gaunt", eyes: "crinkled", brows: "bushy", nose: "straight", age: "old" },
    beard: "long",
    cloth: DYE.slate,
    trim: DYE.linen,
  },
  {
    skin: SKIN.tan,
    hair: HAIR.navy,
    style: "braid",
    mien: ["sly", "smile"],
    features: { jaw: "long", eyes: "narrow", brows: "fine", nose: "straight" },
    iris: DYE.sky,
    cloth: DYE.crimson,
    trim: M.gold,
  },
];

export default dressed(
  WUSHI,
  ({ cloth }) => ({
    bearing: HORSE,
    torso: "wrap",
    extra: DYE.crimson,
    forearm: DYE.linen,
    baggy: true,
    trousers: cloth,
    boots: DYE.coal,
    magic: M.gold,
  }),
  [
    ({ cloth }) => ({
      weapon: FISTS,
      sleeve: cloth,
      trousers: DYE.linen,
      back: (wind) => [BAMBOO, streamers(DYE.crimson, 7)(wind)],
    }),
    ({ skin }) => ({ weapon: FISTS, torso: "bare", collar: beads(M.wood), boots: skin }),
    () => ({
      weapon: FISTS,
      hat: headband(DYE.royal),
      extra: DYE.royal,
      trousers: DYE.slate,
      back: streamers(DYE.royal, 7),
    }),
    ({ trim }) => ({ weapon: FISTS, extra: trim, trousers: DYE.linen, back: streamers(trim, 7) }),
    ({ cloth }) => ({
      weapon: FISTS,
      sleeve: cloth,
      forearm: cloth,
      bell: true,
      extra: DYE.coal,
      skirt: { length: 5 },
    }),
    ({ cloth }) => ({
      weapon: FISTS,
      hat: conicalHat(M.sand),
      sleeve: cloth,
      extra: DYE.coal,
      trousers: DYE.coal,
      skirt: { length: 6, open: true },
    }),
  ],
);
