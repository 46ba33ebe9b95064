// The white mages, with the sun rising behind them.
import { M } from "../kit/materials.js";
import { RADIANT } from "./parts/bearings.js";
import { adorned, circlet, haloed, hood, jewel, turban, veil, wreath } from "./parts/hats.js";
import { cape, mantle } from "./parts/outfits.js";
import { DYE, HAIR } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { book, staff } from "./parts/weapons.js";
import { WHITE_MAGES } from "./white-mage.js";

export default dressed(
  WHITE_MAGES,
  ({ trim }) => ({
    bearing: RADIANT,
    torso: "stole",
    cloth: DYE.snow,
    trim: M.gold,
    extra: trim,
    sleeve: DYE.snow,
    bell: true,
    skirt: { length: 10, apron: trim },
    collar: mantle(trim, M.gold),
    back: cape(trim, M.gold),
    magic: M.gold,
  }),
  [
    ({ trim }) => ({
      hat: haloed(adorned(veil(DYE.snow, M.gold), jewel(4, 0, trim))),
      weapon: staff("sun", M.fire, M.gold),
      held: book(trim),
    }),
    () => ({ hat: haloed(hood(DYE.snow, M.gold)), weapon: staff("sun", M.gold, M.bone) }),
    ({ trim }) => ({ hat: haloed(wreath(trim)), weapon: staff("orb", M.pink, M.gold) }),
    ({ trim }) => ({ hat: haloed(circlet(M.gold, trim)), weapon: staff("ring", M.slime, M.gold) }),
    ({ trim }) => ({ hat: haloed(turban(DYE.snow, trim)), weapon: staff("sun", HAIR.lilac, DYE.silver) }),
    ({ trim }) => ({ hat: haloed(veil(DYE.snow, trim)), weapon: staff("lantern", M.ice, M.gold), held: book(trim) }),
  ],
);
