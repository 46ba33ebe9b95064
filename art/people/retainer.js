// Hired help, in plain and hard-wearing gear.
import { M } from "../kit/materials.js";
import { BOWMAN, SERENE } from "./parts/bearings.js";
import { bandana, cap, hood, kettleHat } from "./parts/hats.js";
import { AKIMBO, ATTENTION, LOUNGING, SHOULDERING, SHOWING, STOOPED } from "./parts/manners.js";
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
    features: { jaw: "heavy", eyes: "bead", brows: "worried", nose: "broad", mouth: "wide" },
    beard: "chinstrap",
    cloth: DYE.sea,
    trim: DYE.linen,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.ginger,
    style: "tousled",
    mien: ["bright", "smile"],
    features: { jaw: "round", eyes: "eager", brows: "arched", nose: "snub", mouth: "open" },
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
    features: { jaw: "long", eyes: "sleepy", brows: "level", nose: "straight", age: "worn" },
    beard: "moustache",
    cloth: DYE.slate,
    trim: DYE.saffron,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.chestnut,
    style: "braid",
    mien: ["lashes", "smirk"],
    features: { jaw: "pointed", eyes: "feline", brows: "level", nose: "dot" },
    iris: DYE.jade,
    cloth: DYE.forest,
    trim: DYE.linen,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "crest",
    mien: ["bold", "smirk"],
    features: { jaw: "square", eyes: "narrow", brows: "stern", nose: "broad", mouth: "crooked" },
    mark: "earring",
    cloth: DYE.crimson,
    trim: M.brass,
  },
  {
    skin: SKIN.golden,
    hair: HAIR.black,
    style: "bun",
    mien: ["lashes", "smile"],
    features: { jaw: "round", eyes: "gentle", brows: "fine", mouth: "soft", age: "young" },
    cloth: DYE.sky,
    trim: DYE.linen,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.blond,
    style: "bob",
    mien: ["bright", "small"],
    features: { jaw: "oval", eyes: "round", brows: "worried", age: "young" },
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
    features: { jaw: "gaunt", eyes: "steady", brows: "thick", nose: "dot", mouth: "grim", age: "worn" },
    mark: "scar",
    cloth: DYE.olive,
    trim: M.brass,
  },
];

export default dressed(
  RETAINERS,
  ({ cloth }) => ({ bearing: ATTENTION, torso: "tunic", sleeve: cloth, skirt: { length: 4 }, trousers: DYE.slate }),
  [
    // Porter
    ({ skin }) => ({
      bearing: STOOPED,
      hat: bandana(DYE.linen),
      weapon: staff("knob", M.wood),
      back: pack(M.sand),
      forearm: skin,
    }),
    // Torchbearer
    () => ({ bearing: SHOWING, hat: cap(DYE.olive), weapon: TORCH, magic: M.fire }),
    // Hired spear
    () => ({ hat: kettleHat(M.steel), weapon: spear("leaf"), held: shield("round", M.wood, M.steel, "boss") }),
    // Archer
    ({ cloth }) => ({
      bearing: BOWMAN,
      hat: hood(cloth, DYE.olive, "peak"),
      torso: "jerkin",
      weapon: BOW,
      back: quiver,
      forearm: M.leather,
    }),
    // Sellsword
    () => ({
      bearing: AKIMBO,
      torso: "cuirass",
      extra: DYE.hide,
      pauldrons: M.iron,
      sleeve: undefined,
      weapon: sword(M.steel, M.iron),
    }),
    // Herbalist
    ({ trim }) => ({
      bearing: LOUNGING,
      torso: "apron",
      extra: trim,
      skirt: { length: 8, apron: trim },
      weapon: staff("crook", M.slime),
      held: PURSE,
    }),
    // Apprentice
    () => ({
      bearing: SERENE,
      torso: "robe",
      bell: true,
      skirt: { length: 8 },
      weapon: staff("lantern", M.cyan),
      held: book(DYE.rust),
    }),
    // Guide
    () => ({ bearing: SHOULDERING, torso: "jerkin", weapon: axe(), collar: furCollar(M.bone), back: cape(DYE.hide) }),
  ],
);
