import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { flame, steam } from "./parts/beast-lights.js";
import { newtLeg } from "./parts/beast-newt.js";
import { fangs, jointsOf, limb, points, rungs, stripe } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { CLAY, GLAZE } = { CLAY: [19, 82, 52], GLAZE: [182, 62, 38] };
const BACK = "22 42 5, 34 42 9, 48 42 10.5, 62 39 9, 73 33 8";

/** @param {number} beat */
function body(beat) {
  const curl = SWAY[beat];
  const spine = `${21 + curl * 2} 20 0.8, ${19 + curl} 13 1.8, ${11 + curl} 14 2.8, 7 24 3.8, 11 36 4.8, ${BACK}`;
  const trunk = fill(limb(spine), CLAY, { shine: true });
  const runs = jointsOf(BACK, 5.5).map(({ x, y }, run) => `${x} ${y - 6} 2, ${x} ${y + [1, -1, 3, 0][run % 4]} 1.4`);
  return [
    trunk,
    marking(trunk, fill(stripe(spine, 0.55, 1.2), M.gold), 1),
    marking(trunk, line(rungs(spine, 0.55, 1.2, 4), M.gold, 1), -1),
    marking(trunk, fill(stripe(spine, -1.3, -0.25) + limb(...runs), GLAZE)),
    crease("M30 37Q34 35 38 35M45 34.5H52M58 33.5L63 31.5M9 26V30", GLAZE, 5),
    crease("M42 43L44 46L48 45L50 48M48 45L49 42M53 44L55 47", M.gold, 3 + SWELL[beat]),
  ];
}

/** @param {number} beat */
const chimneys = (beat) =>
  points("32 34 5, 45 32 8, 58 31 6").map(([x, y, tall], order) => [
    flame(x, y - tall, 8, 7 + tall, beat + order),
    steam(x + 1, y - tall - 14, beat + order),
    textured(fill(`M${x - 4} ${y + 2}l1 ${-tall - 1}h6l1 ${tall + 1}z`, shaded(CLAY, 0.9)), TEXTURE.bricks),
    line(`M${x - 3} ${y - tall}h6`, M.cream, 2.4),
  ]);

/** @param {number} beat */
function head(beat) {
  const gape = SWELL[beat];
  const skull = fill(
    "M67 28C67 20 74 17 82 18C90 18 99 21 101 26C102 29 99 30 95 30C88 31 82 30 77 32C73 37 67 35 67 28Z",
    CLAY,
    { shine: true },
  );
  return [
    fill(oval(80, 39, 8 + gape / 2, 4.5 + gape), M.gold, { glow: true }),
    flat("M76 29H98Q95 33 97 37H78Z", GULLET, 2),
    flat(oval(83, 33, 7 + gape, 3), M.fire, 3),
    flat(oval(82, 33, 4 + gape, 2), M.gold, 4),
    move(
      { turn: gape * 2.5, about: [74, 33] },
      flat(fangs("90 36 -3, 96 36 -3.5"), M.cream, 4),
      fill("M71 31C78 35 88 36 99 35C100 39 92 41 84 40C77 40 72 37 71 31Z", CLAY, { shine: true }),
    ),
    flat(fangs("87 30 3, 93 30 3, 98 29 4"), M.cream, 4),
    fill(oval(88, 18, 3.5), shaded(GLAZE)),
    skull,
    marking(skull, fill(`M64 15H102V22Q90 20 84 22H64Z${limb("70 22 2, 70 29 1.4", "90 21 2, 90 25 1.2")}`, GLAZE)),
    fill(oval(79.5, 20, 5.5, 5), GLAZE, { shine: true }),
    eye(75, 17, M.gold, ".####..... #wwII###.. #wIII#II## #IIII#IIi# #iIII#Iii# .#iii#ii#. ..######.."),
    crease("M74 29Q75 32 79 31.5M97 24.5h1", CLAY, 0),
  ];
}

export default creature(104, 62, (beat) => [
  newtLeg("36 46 4, 42 51 3, 41 55 2.2", shaded(CLAY), shaded(M.gold)),
  newtLeg("70 41 4, 77 48 3, 80 55 2.2", shaded(CLAY), shaded(M.gold)),
  body(beat),
  chimneys(beat),
  newtLeg("30 44 5, 22 49 3.4, 24 56 2.4", CLAY, M.gold),
  newtLeg("64 42 4.6, 59 49 3.2, 63 56 2.4", CLAY, M.gold),
  move({ y: -(SWELL[beat] >> 1) }, head(beat)),
]);
