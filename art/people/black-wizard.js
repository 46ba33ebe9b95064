// The black mages, caped and hung with stars.
import { M } from "../kit/materials.js";
import { IMPERIOUS } from "./parts/bearings.js";
import { adorned, blossom, jewel, moon, pointedHat, star } from "./parts/hats.js";
import { cape, motes } from "./parts/outfits.js";
import { DYE } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { book, staff } from "./parts/weapons.js";
import { BLACK_MAGES } from "./black-mage.js";

export default dressed(
  BLACK_MAGES,
  ({ cloth, trim }) => ({
    bearing: IMPERIOUS,
    torso: "stole",
    trim: M.gold,
    extra: M.cyan,
    sleeve: cloth,
    bell: true,
    pauldrons: M.night,
    skirt: { length: 10, apron: M.night },
    back: (wind) => [cape(DYE.indigo, trim)(wind), motes(trim)(wind)],
    held: book(DYE.crimson),
    magic: M.fire,
  }),
  [
    () => ({
      hat: adorned(pointedHat(M.night, M.gold, "crooked"), moon(6, -7), star(20, -4), jewel(3, -1, M.cyan)),
      weapon: staff("sun", M.cyan, M.gold),
      magic: M.cyan,
    }),
    ({ cloth }) => ({
      hat: adorned(pointedHat(cloth, M.gold, "curled"), star(10, -5), star(0, -7), jewel(4, -2, M.fire)),
      weapon: staff("flame", M.fire, M.gold),
    }),
    ({ cloth }) => ({
      hat: adorned(pointedHat(cloth, M.gold, "tall"), moon(7, -7), star(19, 6)),
      weapon: staff("sun", M.gold, M.bone),
      magic: M.gold,
    }),
    ({ cloth }) => ({
      hat: adorned(pointedHat(cloth, M.gold, "crooked"), star(9, -6), star(20, -4), jewel(4, -2, M.pink)),
      weapon: staff("crescent", M.pink, DYE.silver),
      magic: M.pink,
    }),
    ({ cloth }) => ({
      hat: adorned(pointedHat(M.night, cloth, "tall"), star(9, -6, M.ice), jewel(4, -2, M.ice)),
      weapon: staff("crystal", M.ice, DYE.silver),
      magic: M.ice,
    }),
    ({ cloth }) => ({
      hat: adorned(pointedHat(cloth, M.gold, "curled"), blossom(11, -3, DYE.coral), star(9, -6)),
      weapon: staff("orb", M.slime, M.gold),
      magic: M.slime,
    }),
  ],
);
