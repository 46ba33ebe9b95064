// Goggles, a work apron and a crystal boiler.
import { M } from "../kit/materials.js";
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
    beard: "full",
    cloth: DYE.crimson,
    trim: M.brass,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.black,
    style: "spiky",
    mien: ["bright", "grin"],
    mark: "plaster",
    cloth: DYE.saffron,
    trim: M.iron,
  },
  { skin: SKIN.brown, hair: HAIR.umber, style: "curls", mien: ["lashes", "smile"], cloth: DYE.jade, trim: M.brass },
  {
    skin: SKIN.pale,
    hair: HAIR.snow,
    style: "swept",
    mien: ["wise", "smile"],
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
    iris: DYE.purple,
    mark: "soot",
    cloth: DYE.slate,
    trim: DYE.orange,
  },
];

export default dressed(
  ENGINEERS,
  ({ cloth, skin }) => ({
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
