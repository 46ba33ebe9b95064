// The white cowl, with a coloured stole. The first is Sela.
import { M } from "../kit/materials.js";
import { SERENE } from "./parts/bearings.js";
import { adorned, blossom, hood, turban, veil, wreath } from "./parts/hats.js";
import { cape, mantle } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { book, staff } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
export const WHITE_MAGES = [
  {
    skin: SKIN.fair,
    hair: HAIR.blond,
    style: "long",
    mien: ["lashes", "smile"],
    features: { jaw: "oval", eyes: "gentle", brows: "fine", mouth: "soft", age: "young" },
    iris: DYE.sea,
    cloth: DYE.snow,
    trim: M.teal,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "cropped",
    mien: ["bright", "smile"],
    features: { jaw: "square", eyes: "round", brows: "worried", nose: "broad" },
    beard: "full",
    cloth: DYE.snow,
    trim: DYE.saffron,
  },
  {
    skin: SKIN.tan,
    hair: HAIR.umber,
    style: "bob",
    mien: ["lashes", "smile"],
    features: { jaw: "round", eyes: "doe", brows: "arched", mouth: "open", age: "young" },
    cloth: DYE.snow,
    trim: DYE.coral,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.ginger,
    style: "tousled",
    mien: ["bright", "smile"],
    features: { jaw: "pointed", eyes: "eager", brows: "fine", nose: "dot", mouth: "wide", set: "wide" },
    iris: DYE.jade,
    mark: "freckles",
    cloth: DYE.snow,
    trim: DYE.forest,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.snow,
    style: "bun",
    mien: ["lashes", "smile"],
    features: { jaw: "long", eyes: "almond", brows: "arched", nose: "straight", mouth: "soft", age: "old" },
    mark: "earring",
    cloth: DYE.snow,
    trim: DYE.purple,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.grey,
    style: "balding",
    mien: ["wise", "smile"],
    features: { jaw: "heavy", eyes: "crinkled", brows: "bushy", nose: "ruddy", age: "old" },
    beard: "moustache",
    cloth: DYE.snow,
    trim: DYE.royal,
  },
];

export default dressed(
  WHITE_MAGES,
  ({ cloth }) => ({
    bearing: SERENE,
    torso: "stole",
    extra: M.gold,
    sleeve: cloth,
    bell: true,
    skirt: { length: 9 },
    boots: DYE.hide,
    magic: M.slime,
  }),
  [
    ({ cloth, trim }) => ({ hat: veil(cloth, trim), weapon: staff("lantern", M.gold), held: book(trim) }),
    ({ cloth, trim }) => ({ hat: hood(cloth, trim), weapon: staff("ring", M.gold) }),
    ({ cloth, trim }) => ({
      hat: adorned(hood(cloth, trim, "tail"), blossom(11, -1, trim)),
      weapon: staff("orb", M.pink),
    }),
    ({ cloth, trim }) => ({
      weapon: staff("crook", M.slime),
      collar: mantle(cloth, trim),
      back: cape(trim),
      hat: wreath(DYE.snow),
      skirt: { length: 6 },
    }),
    ({ cloth, trim }) => ({
      hat: turban(cloth, trim),
      weapon: staff("crystal", HAIR.lilac),
      collar: mantle(trim, M.gold),
    }),
    ({ cloth, trim }) => ({ hat: hood(cloth, trim, "peak"), weapon: staff("bell", trim), held: book(trim) }),
  ],
);
