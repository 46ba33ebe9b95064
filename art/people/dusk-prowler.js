// The thieves, in the colours of nightfall, with a blade in each hand.
import { M } from "../kit/materials.js";
import { STALKING } from "./parts/bearings.js";
import { adorned, cap, circlet, headband, hood, moon, star, wideHat } from "./parts/hats.js";
import { cape, scarf, streamers } from "./parts/outfits.js";
import { DYE, HAIR } from "./parts/palette.js";
import { dressed } from "./parts/rig.js";
import { dagger, rapier, reversed, sabre } from "./parts/weapons.js";
import { THIEVES } from "./thief.js";

export default dressed(
  THIEVES,
  ({ cloth, trim }) => ({
    bearing: STALKING,
    torso: "jerkin",
    cloth: DYE.dusk,
    extra: cloth,
    sleeve: DYE.dusk,
    forearm: DYE.silver,
    pauldrons: DYE.slate,
    trousers: DYE.coal,
    boots: DYE.slate,
    skirt: { length: 7, open: true },
    collar: scarf(trim),
    back: (wind) => [cape(M.night)(wind), streamers(trim)(wind)],
    held: reversed(dagger(HAIR.lilac)),
    magic: M.violet,
  }),
  [
    () => ({ hat: adorned(headband(M.night), moon(10, -1)), weapon: sabre(HAIR.lilac) }),
    () => ({ hat: hood(DYE.dusk, DYE.silver, "tail"), weapon: sabre(DYE.coral, 17) }),
    () => ({ hat: circlet(DYE.silver, M.violet), weapon: sabre(M.gold, 17), baggy: true }),
    ({ trim }) => ({ hat: hood(DYE.indigo, trim, "ears"), weapon: dagger(M.cyan) }),
    () => ({ hat: adorned(cap(M.night), moon(9, -2)), weapon: rapier(HAIR.lilac) }),
    ({ trim }) => ({ hat: adorned(wideHat(M.night, trim, "rakish"), star(5, -3)), weapon: sabre(M.ice, 17) }),
  ],
);
