// The campaign's speakers. What only one of them wears is in parts/trades.js.
import { M } from "../kit/materials.js";
import { DYE, HAIR } from "../people/parts/palette.js";
import LOOKS from "../people/townsfolk.js";
import { portraits } from "./parts/bust.js";
import { mantle, scarf, shawl } from "./parts/clothes.js";
import { pack } from "./parts/companions.js";
import { helm, starCap, turban, wideHat } from "./parts/hats.js";
import { spectacles } from "./parts/heads.js";
import { goggles } from "./parts/ornaments.js";
import * as trade from "./parts/trades.js";

/** @type {import("./parts/bust.js").Face[]} */
const FACES = [
  { jaw: "round", nose: "fine", brows: "fine", age: "worn", rosy: true, lips: M.pink }, // Widow Marl
  { jaw: "square", nose: "broad", brows: "bushy", build: "broad" }, // Dunstan Brack
  { jaw: "long", nose: "straight", age: "old", build: "slight" }, // The priest
  { jaw: "round", nose: "broad", brows: "fine", mouth: "neat", age: "old", build: "slight" }, // Barnaby Cullet
  { jaw: "round", nose: "button", eyes: "bright", brows: "fine", mouth: "neat", build: "child", rosy: true }, // The Last Page
  { jaw: "long", nose: "hooked", age: "worn" }, // Osric Dabb
  { jaw: "square", nose: "straight", age: "worn", build: "broad" }, // Sergeant Pike
  { jaw: "oval", nose: "button", brows: "fine" }, // The farmer
  {
    jaw: "heavy",
    nose: "fine",
    brows: "fine",
    mouth: "neat",
    age: "worn",
    build: "broad",
    rosy: true,
    lips: DYE.crimson,
  }, // Odile Tallow
  { jaw: "gaunt", nose: "beak", brows: "fine", mouth: "gapped", age: "old", build: "slight" }, // Granny Sloe
  { jaw: "round", nose: "button", brows: "fine", mouth: "gapped", build: "child" }, // Pim
  { jaw: "heavy", nose: "bulb", brows: "bushy", build: "broad", rosy: true }, // Hob Merrily
  { jaw: "oval", nose: "straight", age: "worn" }, // Maud Heronshaw
  { jaw: "pointed", nose: "fine", brows: "fine", mouth: "neat", age: "old", build: "slight" }, // Doctor Azimuth
  { jaw: "long", nose: "bulb", brows: "bushy", age: "old" }, // Old Mossop
  { jaw: "long", nose: "broad", brows: "none", build: "slight" }, // Tomas Frit
];

export default portraits(LOOKS, FACES, [
  () => ({}),
  () => ({}),
  () => ({}),
  () => ({ collar: mantle(DYE.linen, HAIR.lilac) }),
  () => ({}),
  () => ({ hat: turban(DYE.saffron, DYE.crimson), back: pack(DYE.plum) }),
  () => ({ hat: helm(M.steel, M.iron) }),
  () => ({ hat: wideHat(HAIR.flax, DYE.rust, "drooping"), worn: trade.STRAW }),
  ({ hair }) => ({ hat: trade.plumedCap(DYE.coal), hairdo: trade.rolls(hair), collar: trade.regalia(DYE.sky) }),
  ({ skin, trim }) => ({ hat: trade.reedHat([50, 42, 52]), collar: shawl(trim), complexion: trade.wart(skin) }),
  ({ hair, trim }) => ({ hairdo: trade.plaits(hair, trim), worn: trade.PENCIL }),
  ({ hair }) => ({ whiskers: trade.handlebar(hair), collar: trade.barmansLinen(DYE.snow, DYE.crimson) }),
  ({ cloth }) => ({ hat: trade.souwester(cloth), collar: scarf(DYE.sea) }),
  ({ cloth }) => ({
    hat: starCap(cloth),
    collar: scarf(DYE.cherry),
    worn: spectacles(M.gold),
    complexion: trade.SLEEPLESS,
  }),
  ({ hair, trim }) => ({ ...trade.thicket(hair), collar: shawl(trim) }),
  () => ({ hat: { front: goggles(M.cyan, M.gold) } }),
]);
