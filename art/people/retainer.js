// Hired help, in plain and hard-wearing gear.
import { M } from "../kit/materials.js";
import { bandana, cap, hood, kettleHat } from "./parts/hats.js";
import { cape, furCollar, pack, quiver } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { axe, book, BOW, PURSE, shield, spear, staff, sword, TORCH } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
const RETAINERS = [
  {
    skin: SKIN.tan,
    hair: HAIR.umber,
    style: "cropped",
    mien: ["bright", "smile"],
    beard: "chinstrap",
    cloth: DYE.sea,
    trim: DYE.linen,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.ginger,
    style: "tousled",
    mien: ["bright", "smile"],
    iris: DYE.jade,
    mark: "freckles",
    cloth: DYE.rust,
    trim: DYE.linen,
  },
  {
    skin: SKIN.brown,
    hair: HAIR.black,
    style: "cropped",
    mien: ["bold", "firm"],
    beard: "moustache",
    cloth: DYE.slate,
    trim: DYE.saffron,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.chestnut,
    style: "braid",
    mien: ["lashes", "smirk"],
    iris: DYE.jade,
    cloth: DYE.forest,
    trim: DYE.linen,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "crest",
    mien: ["bold", "smirk"],
    mark: "earring",
    cloth: DYE.crimson,
    trim: M.brass,
  },
  { skin: SKIN.golden, hair: HAIR.black, style: "bun", mien: ["lashes", "smile"], cloth: DYE.sky, trim: DYE.linen },
  {
    skin: SKIN.fair,
    hair: HAIR.blond,
    style: "bob",
    mien: ["bright", "small"],
    iris: DYE.purple,
    mark: "spectacles",
    cloth: DYE.indigo,
    trim: DYE.linen,
  },
  {
    skin: SKIN.tan,
    hair: HAIR.grey,
    style: "ponytail",
    mien: ["sly", "firm"],
    mark: "scar",
    cloth: DYE.olive,
    trim: M.brass,
  },
];

export default dressed(
  RETAINERS,
  ({ cloth }) => ({ torso: "tunic", sleeve: cloth, skirt: { length: 4 }, trousers: DYE.slate }),
  [
    // Porter
    ({ skin }) => ({ hat: bandana(DYE.linen), weapon: staff("knob", M.wood), back: pack(M.sand), forearm: skin }),
    // Torchbearer
    () => ({ hat: cap(DYE.olive), weapon: TORCH, magic: M.fire }),
    // Hired spear
    () => ({ hat: kettleHat(M.steel), weapon: spear("leaf"), held: shield("round", M.wood, M.steel, "boss") }),
    // Archer
    ({ cloth }) => ({
      hat: hood(cloth, DYE.olive, "peak"),
      torso: "jerkin",
      weapon: BOW,
      back: quiver,
      forearm: M.leather,
    }),
    // Sellsword
    () => ({ torso: "cuirass", extra: DYE.hide, pauldrons: M.iron, sleeve: undefined, weapon: sword(M.steel, M.iron) }),
    // Herbalist
    ({ trim }) => ({
      torso: "apron",
      extra: trim,
      skirt: { length: 8, apron: trim },
      weapon: staff("crook", M.slime),
      held: PURSE,
    }),
    // Apprentice
    () => ({ torso: "robe", bell: true, skirt: { length: 8 }, weapon: staff("lantern", M.cyan), held: book(DYE.rust) }),
    // Guide
    () => ({ torso: "jerkin", weapon: axe(), collar: furCollar(M.bone), back: cape(DYE.hide) }),
  ],
);
