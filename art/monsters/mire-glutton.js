import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { fangs, limb, points, spots } from "./parts/beast-shapes.js";
import { haunch, toadFoot, warts } from "./parts/beast-toad.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, WAX, BILE } = { HIDE: [108, 38, 38], WAX: [80, 55, 50], BILE: [140, 55, 62] };

/** It passes for an island. @param {number} beat */
const reeds = (beat) =>
  points("22 32 -16 17, 27 28 -6 22, 33 25 6 16").map(([x, y, turn, tall]) =>
    move(
      { x, y, turn: turn + SWAY[beat] * 4 },
      crease(`M0 0V${-tall - 2}M0 -2Q3 -6 4 -11`, WAX, 2),
      line(`M0 ${-tall}v4`, M.wood, 3),
    ),
  );

/** @param {number} beat */
function belly(beat) {
  const paunch = fill(oval(60, 57, 22 + SWELL[beat] / 2, 15), BILE, { edge: true, shine: true });
  const slosh = SWAY[beat] * 2;
  return [
    paunch,
    marking(paunch, fill(`M36 ${60 + slosh}Q50 57 60 60T84 ${60 - slosh}V74H36Z`, M.teal)),
    move(
      { turn: SWAY[beat] * 6, about: [61, 60] },
      fill("M48 55Q60 58 75 53Q73 63 66 63H52Q49 61 48 55Z", M.wood, { edge: true }),
      crease("M49 55.5Q60 58.5 74 54", M.sand, 4),
      crease("M51 60Q61 62 71 58.5", M.wood, 1),
      crease("M63 51L57 64", M.sand, 3, 1.3),
      crease("M57 64L55.5 67", M.sand, 4, 2.4),
    ),
    fill(oval(66, 67.5, 3.5, 2.6), M.fire, { glow: true }),
    flat(spots(`76 ${63 - beat * 2} 1, 46 ${64 - ((beat + 2) % 4) * 2} 1`), BILE, 5),
  ];
}

/** @param {number} beat */
function wax(beat) {
  const runs = points("13 42 7, 19 34 7, 26 30 13, 33 28 7, 40 26 12, 46 24 6").map(
    ([x, y, long], run) => `${x} ${y} 3, ${x} ${y + long * 0.6} 1.4, ${x} ${y + long + ((beat + run) % 4) * 0.7} 2`,
  );
  return [
    fill(`${limb(...runs, "12 42 3, 20 31 4.5, 34 23 5, 50 19 5")}`, WAX, { shine: true }),
    warts("22 29 1.4, 30 24 1.8, 39 22 1.3, 45 20 1", WAX),
  ];
}

/** @param {number} beat */
function mouth(beat) {
  const gape = SWELL[beat];
  return [
    flat(`M48 30Q66 25 88 28Q86 ${41 + gape} 70 ${41 + gape}Q54 41 48 30Z`, GULLET, 2),
    flat(oval(66, 33, 9, 4), GULLET, 1),
    line(`M48 31Q54 42 70 ${42 + gape}Q85 ${42 + gape} 87 34`, WAX, 3.6, { edge: true }),
    flat(fangs(`57 ${38 + gape / 2} -4, 63 ${40 + gape} -3.5`), M.bone, 4),
    fill(limb(`69 37 2.6, 79 ${37 + gape} 3.4, 87 ${41 + gape} 3.2, ${89 + SWAY[beat]} ${49 + gape} 3`), M.pink, {
      edge: true,
      shine: true,
    }),
    crease(`M75 37Q86 ${37 + gape} 88 ${45 + gape}`, M.pink, 2),
    flat(oval(89.5, 57 + beat * 4, 1.2, 1.8), BILE, 4),
    flat(fangs("60 29 4, 68 28 3.5, 76 28 4, 83 28 4"), M.bone, 4),
    line("M46 32Q48 28 54 28Q72 25 88 27.5", WAX, 3.2),
  ];
}

const eyes = [
  fill(oval(76, 14, 6.5), HIDE),
  eye(73, 11, M.gold, ".######. #IIIIww# #I#####I #i#####i .#iiii#. ..####.."),
  fill(oval(57, 14, 8.5, 8), HIDE, { shine: true }),
  eye(
    51,
    11,
    M.gold,
    "#####........ #wwII#######. #wwIIIIIIIII# #iII#######I# #iiI#######i# .#iiiIIIIii#. ..##ooooo##.. ....#####....",
  ),
  line("M50 9.5Q56 8 64 11M72 10.5Q77 8 81 9.5", WAX, 2.6),
];

export default creature(96, 74, (beat) => [
  reeds(beat),
  fill(limb("77 45 5, 83 56 3.6, 80 67 2.6"), shaded(HIDE)),
  toadFoot(80, 68, shaded(HIDE)),
  textured(
    fill(
      "M8 56C7 36 24 22 44 18C54 13 74 14 82 19C88 22 90 27 87 33C86 40 82 44 80 50C80 66 66 72 44 72C22 72 9 68 8 56Z",
      HIDE,
    ),
    TEXTURE.pebbles,
  ),
  belly(beat),
  wax(beat),
  haunch(15, 57, HIDE),
  fill(limb("39 47 5.5, 35 57 4, 39 67 3"), HIDE, { edge: true, shine: true }),
  toadFoot(39, 68, HIDE),
  warts("38 46 1.4, 35 53 1, 16 52 1.6, 11 58 1.3, 68 22 1, 51 24 1.2", HIDE),
  mouth(beat),
  eyes,
  flat(spots("79.5 22.5 1, 84 23 0.8"), HIDE, 0),
]);
