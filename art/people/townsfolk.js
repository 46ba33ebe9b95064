// The people of a frontier town, each with the tool of their trade.
import { M } from "../kit/materials.js";
import { helm, turban, wideHat } from "./parts/hats.js";
import { mantle, pack } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { book, dagger, hammer, LADLE, PURSE, spear, staff, TANKARD } from "./parts/weapons.js";

/** @import { Person } from "./parts/rig.js" */

/** @type {Person[]} */
const TOWNSFOLK = [
  {
    skin: SKIN.fair,
    hair: HAIR.auburn,
    style: "bun",
    mien: ["lashes", "smile"],
    iris: DYE.jade,
    cloth: DYE.rust,
    trim: DYE.linen,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "bald",
    mien: ["bold", "grin"],
    beard: "full",
    cloth: DYE.linen,
    trim: M.brass,
  },
  { skin: SKIN.tan, hair: HAIR.grey, style: "balding", mien: ["bright", "smile"], cloth: DYE.indigo, trim: M.gold },
  {
    skin: SKIN.golden,
    hair: HAIR.snow,
    style: "bun",
    mien: ["wise", "smile"],
    mark: "spectacles",
    cloth: DYE.plum,
    trim: DYE.linen,
  },
  { skin: SKIN.brown, hair: HAIR.umber, style: "buns", mien: ["lashes", "smile"], cloth: DYE.coral, trim: DYE.linen },
  {
    skin: SKIN.golden,
    hair: HAIR.black,
    style: "cropped",
    mien: ["sly", "smile"],
    beard: "moustache",
    cloth: DYE.jade,
    trim: M.gold,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.chestnut,
    style: "cropped",
    mien: ["bold", "firm"],
    iris: DYE.sky,
    beard: "chinstrap",
    cloth: DYE.royal,
    trim: DYE.saffron,
  },
  {
    skin: SKIN.fair,
    hair: HAIR.blond,
    style: "tousled",
    mien: ["bright", "smile"],
    iris: DYE.sky,
    mark: "freckles",
    cloth: DYE.linen,
    trim: DYE.hide,
  },
];

export default dressed(TOWNSFOLK, ({ cloth }) => ({ torso: "tunic", sleeve: cloth, skirt: { length: 9 } }), [
  // Innkeeper
  ({ skin }) => ({
    torso: "apron",
    extra: DYE.snow,
    skirt: { length: 9, apron: DYE.snow },
    forearm: skin,
    weapon: LADLE,
    held: TANKARD,
  }),
  // Smith
  ({ skin }) => ({
    torso: "apron",
    extra: DYE.slate,
    forearm: skin,
    gloves: DYE.rust,
    skirt: { length: 6, colour: DYE.slate },
    weapon: hammer(M.stone, M.iron),
  }),
  // Priest
  () => ({ torso: "stole", extra: DYE.snow, bell: true, weapon: staff("ring", M.gold), held: book(DYE.crimson) }),
  // Elder
  () => ({ collar: mantle(DYE.linen, HAIR.lilac), weapon: staff("knob", M.wood), stoop: 2 }),
  // Child
  ({ skin }) => ({ skirt: { length: 3 }, trousers: skin, weapon: dagger(M.sand), small: true }),
  // Merchant
  () => ({
    hat: turban(DYE.saffron, DYE.crimson),
    torso: "robe",
    extra: DYE.crimson,
    bell: true,
    weapon: staff("lantern", M.fire),
    held: PURSE,
    back: pack(DYE.plum),
  }),
  // Guard
  ({ trim }) => ({
    hat: helm(M.steel, M.iron),
    torso: "tabard",
    extra: M.steel,
    sleeve: M.steel,
    skirt: { length: 5 },
    weapon: spear("glaive", trim),
  }),
  // Farmer
  ({ skin }) => ({
    hat: wideHat(HAIR.flax, DYE.rust, "drooping"),
    torso: "apron",
    extra: DYE.sea,
    trousers: DYE.sea,
    skirt: undefined,
    forearm: skin,
    weapon: spear("fork"),
  }),
]);
