import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { lit } from "./parts/beast-lights.js";
import { fangs, limb, points } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SKIN, BELLY, FIN } = { SKIN: [104, 48, 38], BELLY: [58, 52, 74], FIN: [16, 74, 50] };

const body = fill(
  "M15 27C28 23 40 14 62 14C74 14 80 18 86 22L102 24Q105 26 102 28L80 30L82 38C66 45 44 43 30 37L15 34Z",
  SKIN,
  { edge: true, shine: true },
);

/** @param {string} outline @param {string} rays */
const fin = (outline, rays) => [fill(outline, FIN, { edge: true }), crease(rays, FIN)];

/** It has kept the hook, line and float of the last angler. @param {number} beat */
const jaw = (beat) => [
  flat(fangs("84 35 -3, 88 36 -4.5, 93 37 -4, 98 38 -5.5, 103 38 -4", 2.6), M.white, 5),
  fill("M73 31L84 34L104 37L106 35Q107 41 100 41L80 41Q73 39 73 31Z", BELLY, { edge: true }),
  crease("M97 39v4q-2 3 -4 0", M.steel, 4),
  lit(limb(`95 45 0.5, 88 48 0.5, 80 ${47 + SWAY[beat]} 0.5`), M.white),
  move({ x: 77, y: 47 + SWAY[beat] }, fill(oval(0, 0, 3), M.red), flat("M0 -3a3 3 0 0 0 0 6z", M.white, 4)),
];

export default creature(110, 58, (beat) => [
  move(
    { y: SWAY[beat] },
    move(
      { wide: 1 - SWELL[beat] * 0.12, about: [18, 30] },
      fin("M19 28Q12 17 2 14Q3 25 9 30Q4 36 3 46Q13 43 19 33Z", "M15 28L5 19M14 30L9 29M15 33L6 42"),
    ),
    fin("M23 26L21 13Q30 8 39 20Z", "M26 23L24 14M30 21L28 14M34 20L32 16"),
    fin("M25 35L23 46Q31 48 37 38Z", "M28 38L26 45M32 39L30 44"),
    fin("M48 40L43 50Q52 49 55 41Z", "M51 43L47 48"),
    flat("M76 27L100 27Q94 32 98 39L76 36Z", GULLET, 1),
    textured(body, TEXTURE.scales),
    marking(body, fill("M15 32Q48 40 84 31V46H15Z", BELLY), 1),
    marking(
      body,
      line("M22 29h2M29 27h2M32 32h3M37 23h3M41 29h3M46 20h2M49 25h3M50 31h2M55 20h3M58 27h3M62 22h1", BELLY, 2),
    ),
    crease("M69 19Q62 29 70 39", SKIN, 0),
    crease("M72 24Q69 30 72 35", SKIN),
    move({ turn: SWELL[beat] * 3 - 2, about: [75, 33] }, jaw(beat)),
    flat(fangs("84 29 3, 89 29 3.5, 94 28 3, 100 28 4", 2.4), M.white, 5),
    move({ turn: SWAY[beat] * 12, about: [66, 37] }, fin("M67 36Q57 36 55 45Q64 46 67 36Z", "M64 39L58 43")),
    eye(75, 19, M.gold, "####.... #wI####. #II##II# #II##Ii# .#iiii#. ..####.."),
  ),
  points("96 17, 101 11, 93 9").map(([x, y], order) =>
    line(oval(x, y - ((beat + order) % 4) * 2, 1 + order * 0.4), M.ice, 1, { tone: 4, glow: true }),
  ),
]);
