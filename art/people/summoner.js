// Flowing sleeves, a bell to call with, and a small friend who came.
import { M } from "../kit/materials.js";
import { BECKONING } from "./parts/bearings.js";
import { circlet, conicalHat, turban, veil, wreath } from "./parts/hats.js";
import { beads, familiar } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { staff } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
const SUMMONERS = [
  {
    skin: SKIN.tan,
    hair: HAIR.black,
    style: "long",
    mien: ["lashes", "smile"],
    features: { jaw: "pointed", eyes: "doe", brows: "arched", mouth: "soft", set: "wide" },
    iris: DYE.jade,
    cloth: DYE.linen,
    trim: DYE.jade,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.navy,
    style: "pixie",
    mien: ["bright", "small"],
    features: { jaw: "oval", eyes: "round", brows: "worried", age: "young" },
    iris: DYE.sky,
    cloth: DYE.sea,
    trim: M.gold,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.snow,
    style: "buns",
    mien: ["lashes", "smile"],
    features: { jaw: "round", eyes: "button", brows: "arched", nose: "snub", mouth: "beam", age: "young" },
    cloth: DYE.coral,
    trim: DYE.linen,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.black,
    style: "locs",
    mien: ["bright", "smile"],
    features: { jaw: "long", eyes: "gentle", brows: "thick", nose: "broad" },
    beard: "goatee",
    cloth: DYE.saffron,
    trim: DYE.forest,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.lilac,
    style: "bob",
    mien: ["lashes", "small"],
    features: { jaw: "oval", eyes: "sleepy", brows: "fine", mouth: "rosebud" },
    iris: DYE.purple,
    cloth: DYE.indigo,
    trim: DYE.coral,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.grey,
    style: "long",
    mien: ["wise", "smile"],
    features: { jaw: "gaunt", eyes: "bead", brows: "bushy", nose: "hooked", age: "old" },
    beard: "long",
    cloth: DYE.olive,
    trim: DYE.linen,
  },
];

export default dressed(
  SUMMONERS,
  ({ cloth, trim }) => ({
    bearing: BECKONING,
    torso: "wrap",
    extra: trim,
    sleeve: cloth,
    bell: true,
    skirt: { length: 9, apron: trim },
    collar: beads(M.gold),
    magic: M.slime,
  }),
  [
    () => ({
      hat: wreath(DYE.coral),
      weapon: staff("bell", DYE.coral),
      back: familiar(M.ice, "4.....3.. 44...33.. 454.433.."),
    }),
    ({ cloth }) => ({
      hat: turban(DYE.linen, cloth),
      weapon: staff("bell", DYE.scarlet),
      back: familiar(M.fire, "....4.... ..4.44... ..45443.."),
      skirt: { length: 5 },
      baggy: true,
      trousers: DYE.linen,
      magic: M.fire,
    }),
    () => ({
      hat: circlet(M.gold, DYE.jade),
      weapon: staff("bell", DYE.jade),
      back: familiar(M.gold, "..4..4... ..4..3... ..4443..."),
    }),
    ({ trim }) => ({
      hat: wreath(DYE.snow),
      weapon: staff("bell", trim),
      back: familiar(M.slime, "...44.33. ....43... ...443..."),
      sleeve: undefined,
      bell: false,
    }),
    ({ cloth, trim }) => ({
      hat: veil(cloth, trim),
      weapon: staff("bell", trim),
      back: familiar(M.pink, ".4....3.. .44..33.. .444433.."),
      magic: M.pink,
    }),
    () => ({
      hat: conicalHat(DYE.hide),
      weapon: staff("bell", DYE.sky),
      back: familiar(DYE.snow, "......... 44.....33 .4.443.3."),
    }),
  ],
);
