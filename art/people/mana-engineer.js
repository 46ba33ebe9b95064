// Goggles, a work apron and a crystal boiler.
import { M } from "../kit/materials.js";
import { HEFTING } from "./parts/bearings.js";
import { adorned, bandana, cap, goggles, wideHat } from "./parts/hats.js";
import { boiler } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { coilRod, hammer, wrench } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
const ENGINEERS = [
  {
    skin: SKIN.fair,
    hair: HAIR.ginger,
    style: "buns",
    mien: ["lashes", "smile"],
    features: { jaw: "round", eyes: "eager", brows: "arched", nose: "snub", mouth: "beam" },
    iris: DYE.jade,
    mark: "soot",
    cloth: DYE.sea,
    trim: M.brass,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.grey,
    style: "balding",
    mien: ["wise", "smile"],
    features: { jaw: "square", eyes: "crinkled", brows: "bushy", nose: "broad", age: "old" },
    beard: "full",
    cloth: DYE.crimson,
    trim: M.brass,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.black,
    style: "spiky",
    mien: ["bright", "grin"],
    features: { jaw: "pointed", eyes: "round", brows: "thick", nose: "dot", mouth: "crooked", set: "close" },
    mark: "plaster",
    cloth: DYE.saffron,
    trim: M.iron,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.umber,
    style: "curls",
    mien: ["lashes", "smile"],
    features: { jaw: "heavy", eyes: "almond", brows: "fine", nose: "broad", mouth: "soft", age: "young" },
    cloth: DYE.jade,
    trim: M.brass,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.snow,
    style: "swept",
    mien: ["wise", "smile"],
    features: { jaw: "long", eyes: "bead", brows: "bushy", nose: "hooked", age: "old" },
    iris: DYE.sky,
    beard: "moustache",
    cloth: DYE.indigo,
    trim: M.brass,
  },
  {
    skin: SKIN.tan,
    hair: HAIR.rose,
    style: "pixie",
    mien: ["sly", "smirk"],
    features: { jaw: "oval", eyes: "feline", brows: "cocked" },
    iris: DYE.purple,
    mark: "soot",
    cloth: DYE.slate,
    trim: DYE.orange,
  },
];

export default dressed(
  ENGINEERS,
  ({ cloth, skin }) => ({
    bearing: HEFTING,
    torso: "apron",
    extra: DYE.hide,
    sleeve: cloth,
    forearm: skin,
    gloves: DYE.hide,
    trousers: DYE.slate,
    skirt: { length: 4, colour: DYE.hide },
    hat: { front: goggles(M.cyan) },
    back: boiler(M.cyan),
    magic: M.cyan,
  }),
  [
    () => ({ weapon: wrench(M.steel, M.cyan) }),
    ({ cloth }) => ({ weapon: hammer(M.brass, M.cyan), hat: adorned(bandana(cloth), goggles(M.cyan)) }),
    () => ({
      weapon: coilRod(M.gold),
      back: boiler(M.gold),
      skirt: undefined,
      baggy: true,
      extra: DYE.royal,
      trousers: DYE.royal,
      magic: M.gold,
    }),
    () => ({ weapon: wrench(M.brass, M.pink), hat: { front: goggles(M.pink) }, back: boiler(M.pink), magic: M.pink }),
    ({ cloth, trim }) => ({
      weapon: coilRod(M.cyan),
      hat: adorned(wideHat(DYE.coal, trim, "flat"), goggles(M.slime)),
      skirt: { length: 8, open: true },
      forearm: cloth,
    }),
    ({ trim }) => ({
      weapon: wrench(DYE.scarlet, M.fire),
      hat: adorned(cap(trim), goggles(M.ice)),
      back: boiler(M.fire),
      magic: M.fire,
    }),
  ],
);
