// Heads that must be told apart in a dialogue box. Each is worn as a hat, which is drawn over the face in every pose.
import { M, shaded } from "../../kit/materials.js";
import { fill, line } from "../../kit/parts.js";
import { star } from "./hats.js";
import { edged, pixels, raised } from "./pixels.js";

/** @import { Material } from "../../kit/materials.js" */
/** @import { Hat } from "./hats.js" */

const JOWLS = `
  3..............
  3..............
  33.........3332
  3333......33322
  .33332..223322.
  ...333333322...`;

const CHAPERON = `
  ........3444333.......
  .....344443333333.....
  ...34444333333333322..
  .34443333333333333222.
  3443333333333333222222
  .33222222222222222221.
  ...dededededdcdcdcc...`;

/** Full cheeks and rolled hair, under a velvet cap with a plume. @param {Material} skin @param {Material} hair @param {Material} velvet @returns {Hat} */
export const plumedCap = (skin, hair, velvet) => ({
  hides: "crown",
  front: [
    raised(pixels(-1, 10, JOWLS, skin)),
    pixels(0, 11, "33.......333", [4, 62, skin[2]]),
    raised(pixels(-4, 4, ".443 4432 3322 .443 4432 .32.", hair)),
    raised(pixels(14, 4, ".4433. 443332 333222 .4432. 443322 .3322.", hair)),
    pixels(15, 10, "4. 54 43", M.gold),
    raised(pixels(-3, -3, CHAPERON, velvet, M.gold)),
    edged(pixels(11, -8, ".....4554. ...4555443 ..45543.33 .4543....3 .543...... 443....... 43........", M.white)),
    pixels(10, -1, ".4. 453 .3.", M.gold),
  ],
});

const REED_HAT = `
  ............4.4.3.............
  .............4432.............
  .............edcc.............
  ............443322............
  ...........44343232...........
  ...........43433232...........
  ..........4434332322..........
  .........443433323222.........
  ........eeeddddddccccb........
  ......443443343323322322......
  ....4434434334333233223222....
  ..44344344334333332333223222..
  .434434334333433332333322322..
  43.43.32.32.32.32.32.32.22.22.
  3..3..2...............2..2..2.`;

/** A thatch with bulrushes in its band, over a lined face with a long nose. @param {Material} skin @param {Material} reed @returns {Hat} */
export const reedHat = (skin, reed) => ({
  hides: "crown",
  loose: true,
  front: [
    pixels(1, 7, ".....4...... ....442..... ....442..... ...4432..... 22..11...22. ..2......2.. ..2......2..", skin),
    line("M13-1L16-7M14 0L20-4", M.green, 1, { tone: 4 }),
    line("M16.3-7.5l1.2-3M20-4.4l2-2", M.wood, 2),
    raised(pixels(-7, -9, REED_HAT, reed, M.green)),
  ],
});

const PLAIT = ".443. 44332 .2332 4432. 3322. .2432 4432. .322. eeded edddc d.3.c .443. 4332. 3.2..";

/** @param {Material} hair @param {Material} ribbon @returns {Hat} */
export const plaits = (hair, ribbon) => ({
  front: [
    pixels(6, -2, "2 2 2 2 2", hair),
    edged(pixels(-4, 7, PLAIT, hair, ribbon)),
    edged(pixels(14, 7, PLAIT, hair, ribbon)),
  ],
});

const HANDLEBAR = `
  3................3
  33...443.333....22
  .3344433333333222.
  ..3332.....22222..`;

/** A heavy jaw and brows, and a moustache that is wider than both. @param {Material} skin @param {Material} hair @returns {Hat} */
export const handlebar = (skin, hair) => ({
  front: [
    raised(pixels(-1, 10, JOWLS, skin)),
    pixels(5, 9, "443 332", [8, 66, skin[2] * 0.94]),
    raised(pixels(-2, 10, HANDLEBAR, hair)),
  ],
});

/** Its brim is turned up in front, and runs long at the back to shed the rain. @param {Material} oilskin @returns {Hat} */
export const souwester = (oilskin) => ({
  hides: "crown",
  behind: fill("M-3 3H19L23 12Q17 14 12 12H-2z", shaded(oilskin, 0.8), { tone: 1 }),
  front: [
    fill("M0 2C0-7 15-7 16 3z", oilskin, { shine: true }),
    line("M7.5-4Q5-2 5 0M10-4Q12-2 12 1", oilskin, 1, { tone: 2 }),
    fill("M-5 3Q-4-1 5 0Q14 0 18 4L24 11Q19 11 15 6Q10 3 3 3.4L-3 5z", oilskin, { shine: true, edge: true }),
  ],
});

const ROUND_SPECTACLES = `
  .4444...4444....
  4....4.4....4...
  4....444....4333
  4....3.4....3...
  3....3.3....3...
  .3333...3333....`;

/** A tall soft cap, sewn with stars, and round spectacles. @param {Material} felt @returns {Hat} */
export const starCap = (felt) => ({
  hides: "crown",
  front: [
    pixels(0, 6, ROUND_SPECTACLES, M.gold),
    fill("M-1 3Q-1-6 6-10Q16-14 21-3L19-2L15-5Q17-1 17 3z", felt),
    raised(pixels(-2, 1, ".44444433333333222. 3333333333332222222", M.steel)),
    star(3, -3),
    star(8, -7),
    star(12, -3),
    pixels(
      4,
      -9,
      ".........5.. ............ ...........5 5........... ......5..... ............ ............ ...5........",
      M.gold,
    ),
    pixels(18, -2, "..4.. ..5.. 45543 .443. 43.33", M.gold),
  ],
});

const THICKET = `
  .......4....3.....3.......
  ...4...43..433...32.......
  ...443.443443333332...3...
  ....4444344343332333332...
  .44444343433333323323222..
  ..34433433323333233222....
  ...343333233323322322222..
  .44333233233233232232222.2
  ..3332.32..32...3222322222
  .3332............3.32222..
  33.32..............232222.
  ..332..............322.222
  .33.2..............2222...`;

const WILD_BEARD = `
  ..43.............332..
  .4433..44433....33322.
  ..344444333333333322.2
  44343433.....433232222
  .3443343.....43332222.
  ..434434344343323222..
  .44343443433433232.22.
  .3.34343343333223222..
  ...433433433232222....
  ..43.343333232.222....
  .....3343233222..2....
  .....32.332.22........
  .....2..32...2........
  ........2.............`;

const LEAF = "..44 .443 4432 332.";

/** Hair and beard gone wild, with half a hedge caught in them. @param {Material} hair @returns {Hat} */
export const thicket = (hair) => ({
  hides: "crown",
  front: [
    line("M13-2L17-7M15-5L14-8", M.wood, 1, { tone: 3 }),
    raised(pixels(-5, -3, THICKET, hair)),
    raised(pixels(-4, 9, WILD_BEARD, hair)),
    edged(pixels(16, -9, LEAF, [96, 58, 46])),
    edged(pixels(-1, -3, "44.. 344. 3343 .332", [96, 58, 46])),
    edged(pixels(7, -3, LEAF, [28, 84, 52])),
    edged(pixels(15, 2, LEAF, [96, 58, 46])),
    edged(pixels(8, 16, ".44 443 32.", [96, 58, 46])),
  ],
});

const FURNACE_GOGGLES = `
  ..eeed...eeed.......
  .e5544c.e5544c......
  De5443dde5443cDDDCC.
  Cd4433c.d4433cCCCBBB
  ..dccb...dccb.......`;

/** Smoked lenses, pushed up into the hair. @param {Material} lens @returns {Hat} */
export const furnaceGoggles = (lens) => ({
  front: edged(pixels(-2, -1, FURNACE_GOGGLES, lens, M.gold, M.wood)),
});
