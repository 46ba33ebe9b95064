// The people of a frontier town, each with the tool of their trade.
import { M } from "../kit/materials.js";
import { helm, turban, wideHat } from "./parts/hats.js";
import { furnaceGoggles, handlebar, plaits, plumedCap, reedHat, souwester, starCap, thicket } from "./parts/heads.js";
import { mantle, pack, scarf } from "./parts/outfits.js";
import { DYE, HAIR, SKIN } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import {
  barmansWaistcoat,
  BLOWPIPE,
  BOUGH,
  bulk,
  FERRY_POLE,
  flask,
  PINWHEEL,
  regalia,
  shawl,
  SPYGLASS,
  TOWN_KEY,
} from "./parts/trades.js";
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
  { skin: SKIN.golden, hair: HAIR.umber, style: "pixie", mien: ["lashes", "smile"], cloth: DYE.crimson, trim: M.gold },
  {
    skin: [34, 44, 72],
    hair: HAIR.grey,
    style: "long",
    mien: ["sly", "smirk"],
    iris: DYE.saffron,
    cloth: DYE.dusk,
    trim: DYE.olive,
  },
  {
    skin: SKIN.pale,
    hair: HAIR.ginger,
    style: "bob",
    mien: ["bright", "smile"],
    iris: DYE.jade,
    mark: "freckles",
    cloth: DYE.linen,
    trim: DYE.sky,
  },
  { skin: SKIN.fair, hair: HAIR.umber, style: "balding", mien: ["bold", "small"], cloth: DYE.forest, trim: DYE.linen },
  {
    skin: SKIN.tan,
    hair: HAIR.black,
    style: "braid",
    mien: ["lashes", "smirk"],
    iris: DYE.sea,
    cloth: DYE.saffron,
    trim: DYE.hide,
  },
  { skin: SKIN.brown, hair: HAIR.snow, style: "long", mien: ["bright", "smile"], cloth: DYE.indigo, trim: DYE.silver },
  {
    skin: SKIN.tan,
    hair: [32, 14, 60],
    style: "long",
    mien: ["wise", "small"],
    iris: DYE.jade,
    beard: "full",
    cloth: DYE.hide,
    trim: DYE.olive,
  },
  {
    skin: SKIN.dark,
    hair: HAIR.black,
    style: "curls",
    mien: ["bright", "smile"],
    mark: "earring",
    cloth: DYE.jade,
    trim: M.gold,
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
  // Reeve
  ({ skin, hair, cloth }) => ({
    hat: plumedCap(skin, hair, DYE.coal),
    collar: regalia(cloth, DYE.sky),
    back: bulk(cloth),
    bell: true,
    weapon: TOWN_KEY,
  }),
  // Fen witch
  ({ skin, trim }) => ({
    hat: reedHat(skin, [50, 42, 52]),
    collar: shawl(trim),
    bell: true,
    weapon: staff("crook", M.slime),
    magic: M.slime,
    stoop: 1,
  }),
  // Girl
  ({ skin, hair, trim }) => ({
    hat: plaits(hair, trim),
    torso: "apron",
    extra: DYE.royal,
    skirt: { length: 3, colour: DYE.royal },
    trousers: skin,
    weapon: PINWHEEL,
    small: true,
  }),
  // Barman
  ({ skin, hair, cloth, trim }) => ({
    hat: handlebar(skin, hair),
    collar: barmansWaistcoat(cloth, DYE.snow, DYE.crimson),
    back: bulk(cloth),
    sleeve: trim,
    forearm: skin,
    baggy: true,
    skirt: undefined,
    weapon: hammer(M.wood, M.iron),
    held: TANKARD,
  }),
  // Ferrywoman
  ({ cloth }) => ({
    hat: souwester(cloth),
    collar: scarf(DYE.sea),
    skirt: { length: 6 },
    boots: DYE.slate,
    weapon: FERRY_POLE,
  }),
  // Astronomer
  ({ cloth }) => ({
    hat: starCap(cloth),
    torso: "robe",
    extra: M.gold,
    collar: scarf(DYE.cherry),
    bell: true,
    weapon: SPYGLASS,
    stoop: 1,
  }),
  // Hermit
  ({ skin, hair, trim }) => ({
    hat: thicket(hair),
    collar: shawl(trim),
    skirt: { length: 5 },
    forearm: skin,
    trousers: skin,
    boots: skin,
    weapon: BOUGH,
    magic: M.slime,
  }),
  // Glassblower
  ({ skin }) => ({
    hat: furnaceGoggles(M.cyan),
    torso: "apron",
    extra: M.sand,
    skirt: { length: 6, colour: M.sand },
    forearm: skin,
    weapon: BLOWPIPE,
    held: flask(M.cyan),
    magic: M.fire,
  }),
]);
