// A pointed hat, a dark robe and a staff. The first is Maro.
import { M } from "../kit/materials.js";
import { HUNCHED } from "./parts/bearings.js";
import { adorned, blossom, pointedHat, star } from "./parts/hats.js";
import { mantle, scarf, streamers } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { book, staff } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
export const BLACK_MAGES = [
  {
    skin: SKIN.fair,
    hair: HAIR.snow,
    style: "balding",
    mien: ["wise", "small"],
    features: { jaw: "gaunt", eyes: "sunken", brows: "bushy", nose: "hooked", age: "old" },
    iris: DYE.sky,
    beard: "long",
    cloth: DYE.purple,
    trim: M.gold,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.auburn,
    style: "long",
    mien: ["lashes", "smirk"],
    features: { jaw: "pointed", eyes: "feline", brows: "arched", mouth: "soft" },
    iris: DYE.jade,
    cloth: DYE.coal,
    trim: DYE.orange,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "curls",
    mien: ["bright", "smile"],
    features: { jaw: "round", eyes: "eager", brows: "worried", nose: "snub", mouth: "beam", age: "young" },
    cloth: DYE.indigo,
    trim: M.gold,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.black,
    style: "bob",
    mien: ["sly", "smile"],
    features: { jaw: "oval", eyes: "sleepy", brows: "fine", mouth: "rosebud", set: "wide", age: "young" },
    iris: DYE.purple,
    cloth: DYE.plum,
    trim: DYE.coral,
  },
  {
    skin: SKIN.tan,
    hair: HAIR.navy,
    style: "tousled",
    mien: ["sly", "smirk"],
    features: { jaw: "long", eyes: "narrow", brows: "cocked", nose: "straight", set: "close" },
    beard: "goatee",
    cloth: DYE.sea,
    trim: DYE.linen,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.snow,
    style: "braid",
    mien: ["lashes", "smile"],
    features: { jaw: "heavy", eyes: "button", brows: "worried", nose: "broad", age: "old" },
    mark: "spectacles",
    cloth: DYE.forest,
    trim: DYE.saffron,
  },
];

export default dressed(
  BLACK_MAGES,
  ({ cloth }) => ({ bearing: HUNCHED, torso: "robe", sleeve: cloth, bell: true, skirt: { length: 9 }, magic: M.fire }),
  [
    ({ cloth, trim }) => ({
      hat: adorned(pointedHat(cloth, trim, "crooked"), star(8, -5)),
      weapon: staff("orb", M.cyan),
      held: book(DYE.rust),
      magic: M.cyan,
    }),
    ({ cloth, trim }) => ({ hat: pointedHat(cloth, trim, "curled"), weapon: staff("flame", M.fire), extra: trim }),
    ({ cloth, trim }) => ({
      hat: adorned(pointedHat(cloth, trim, "floppy"), star(22, 1), star(7, -4)),
      weapon: staff("crystal", M.gold),
      collar: scarf(DYE.scarlet),
      back: streamers(DYE.scarlet),
      skirt: { length: 6 },
      magic: M.gold,
    }),
    ({ cloth, trim }) => ({
      hat: pointedHat(cloth, trim, "tall"),
      weapon: staff("crescent", M.pink),
      collar: mantle(DYE.coal, trim),
      magic: M.pink,
    }),
    ({ cloth }) => ({
      hat: pointedHat(cloth, DYE.rust, "crooked"),
      weapon: staff("crystal", M.ice),
      skirt: { length: 8, open: true },
      held: book(DYE.plum),
      magic: M.ice,
    }),
    ({ cloth, trim }) => ({
      hat: adorned(pointedHat(cloth, trim, "floppy"), blossom(11, -3, DYE.coral)),
      weapon: staff("crook", M.slime),
      collar: mantle(DYE.hide, trim),
      magic: M.slime,
    }),
  ],
);
