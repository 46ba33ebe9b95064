import { M } from "../kit/materials.js";
import { DYE } from "../people/parts/palette.js";
import LOOKS from "../people/summoner.js";
import { portraits } from "./parts/bust.js";
import { beads } from "./parts/clothes.js";
import { familiar } from "./parts/companions.js";
import { circlet, conicalHat, turban, veil, wreath } from "./parts/hats.js";

/** @type {import("./parts/bust.js").Face[]} */
const FACES = [
  { jaw: "oval", nose: "fine", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "pointed", nose: "button", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "round", nose: "broad", brows: "fine", mouth: "neat", rosy: true },
  { jaw: "long", nose: "broad" },
  { jaw: "pointed", nose: "button", brows: "fine", mouth: "neat", build: "slight" },
  { jaw: "long", nose: "hooked", brows: "bushy", age: "old" },
];

export default portraits(
  LOOKS,
  FACES,
  [
    () => ({ hat: wreath(DYE.coral), worn: familiar(M.ice) }),
    ({ cloth }) => ({ hat: turban(DYE.linen, cloth), worn: familiar(M.fire) }),
    () => ({ hat: circlet(M.gold, DYE.jade), worn: familiar(M.gold) }),
    () => ({ hat: wreath(DYE.snow), worn: familiar(M.slime) }),
    ({ cloth, trim }) => ({ hat: veil(cloth, trim), worn: familiar(M.pink) }),
    () => ({ hat: conicalHat(DYE.hide), worn: familiar(DYE.snow) }),
  ],
  () => ({ collar: beads(M.gold) }),
);
