import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat, textured } from "./parts/beast-hide.js";
import { twinkles } from "./parts/beast-lights.js";
import { fangs, limb, spikes } from "./parts/beast-shapes.js";
import { crystal, smoke } from "./parts/upright-details.js";
import { clawedLeg, leatherWing, plated } from "./parts/wild-reptile.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, WEB, HORN } = { HIDE: [358, 74, 47], BELLY: [26, 72, 60], WEB: [18, 78, 54], HORN: [345, 35, 28] };

const COINS = ["++.....-..", "--..++....", "....--..++", ".++.....--", ".--..++...", ".....--..."];
const BODY = "40 84 13, 56 82 17, 74 76 17, 80 60 11.5, 80 46 9, 90 35 8.5";

const hoard = [
  move({ x: -2, turn: 16, about: [120, 100] }, [
    fill("M118 82h4v22h-4z", M.steel, { shine: true }),
    line("M120 73v8", M.wine, 3),
    line("M114 82h12", M.gold, 2.6),
    fill(oval(120, 72, 2.4), M.gold),
  ]),
  textured(fill("M2 115Q8 102 22 98Q60 84 100 96Q122 100 130 115Z", M.gold, { edge: true, shine: true }), COINS),
  crystal([112, 112, 9, 3, 14], M.cyan),
  crystal([78, 113, 7, 2.6, -20], M.slime),
  crystal([96, 114, 6, 2.4, 30], M.violet),
];

/** One horn is broken, and it keeps somebody's crown on the other. @param {number} beat */
const head = (beat) => [
  fill(limb("101 24 3.2, 100 16 2.8, 97 11 2.4"), shaded(M.bone, 0.8)),
  fill("M92 32L76 27L81 33L73 37L82 39L78 47L92 43Z", HORN, { edge: true }),
  fill(`M103 47L104 57L108 53L${111 + SWAY[beat]} 64L115 54L118 57L120 47Z`, M.bone, { fur: true }),
  flat("M98 36H124V44H98Z", M.fire, 3 + (beat % 2)),
  move(
    { turn: SWELL[beat] * 1.5, about: [96, 40] },
    fill("M88 38L102 40L123 43Q126 47 120 50L104 49Q90 50 88 38Z", HIDE, { edge: true }),
    crease("M100 47.5L119 48.5", BELLY, 3, 2),
  ),
  fill(
    "M85 33C85 23 95 20 104 23L112 29L120 31L124 25L125 31Q129 33 129 37L126 43L123 40L110 39L101 37Q98 43 92 42Q85 40 85 33Z",
    HIDE,
    {
      edge: true,
      shine: true,
    },
  ),
  flat(fangs("106 38 4, 111 39 4, 116 39 5") + fangs("121 45 -8", 3.4), M.white, 4),
  crease("M113 30L112 33M116 31L115 33M97 34.5Q102 36 107 34.5M90 31Q89 36 93 39", HIDE),
  flat(oval(124, 34, 1.6, 1), M.ink, 2),
  eye(98, 27, M.gold, "#####...... #wwI######. #wIII#III## .#IIi#ii##. ..######..."),
  fill(limb("95 23 1, 101 24 2, 110 28 0.9"), HORN),
  fill(limb("93 25 4, 85 20 3.4, 81 12 2.4, 84 4 0.6"), M.bone, { edge: true, shine: true }),
  move(
    { x: 83, y: 18, turn: -30 },
    fill("M-6 2L-7 -6L-3 -3L0 -7L3 -3L7 -6L6 2Z", M.gold, { edge: true, shine: true }),
    flat(oval(0, -0.5, 1.4), M.cyan, 3),
  ),
  smoke(127, 21, beat, 2.4, 2.8),
];

export default creature(132, 116, (beat) => {
  const [sway, breath] = [SWAY[beat], SWELL[beat]];
  const tail = `${58 + sway} ${105 - breath} 2, 42 108 3.4, 22 104 5, 15 94 6.5, 24 85 8.5, 40 84 11`;
  return [
    move(
      { turn: -sway * 2, about: [68, 66] },
      leatherWing("70 66 4, 72 36 2.8, 66 11 2.4", "38 5, 40 24, 58 62", shaded(HIDE), shaded(WEB, 0.62)),
    ),
    fill(spikes(BODY, -1.45, 7), HORN),
    hoard,
    clawedLeg(shaded(HIDE), "86 76 7, 96 86 5", "96 86 5, 101 93 4, 109 95 3.4"),
    fill(spikes(tail, -1.9, 6), HORN),
    plated(tail, HIDE, HIDE),
    move({ x: 58 + sway, y: 105 - breath, turn: -15 }, fill("M0 0L-3 -6L13 0L-3 6Z", HORN, { edge: true })),
    plated(BODY, HIDE, BELLY),
    move(
      { turn: sway * 2, about: [62, 70] },
      leatherWing("63 71 5, 57 48 3.2, 42 17 2.8", "4 12, 3 42, 14 65, 34 70, 54 72", HIDE, WEB),
    ),
    clawedLeg(HIDE, "42 82 9, 47 86 11, 52 90 7", "50 92 5, 43 96 4, 55 98 3.4"),
    crease("M41 82q2 2 4 0M47 84q2 2 4 0M43 88q2 2 4 0M50 89q2 2 4 0", HIDE, 2),
    clawedLeg(HIDE, "73 76 7.5, 71 90 5.4", "71 90 5.4, 80 97 4.4, 89 99 3.8"),
    move({ y: breath >> 1 }, head(beat)),
    twinkles("10 108, 70 108, 104 104, 122 110, 88 109", M.white, beat),
  ];
});
