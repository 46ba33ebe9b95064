import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { box, fill, line, move, oval } from "../kit/parts.js";
import { limb, spikes, spots } from "./parts/beast-shapes.js";
import { aglow, marks } from "./parts/small-details.js";
import { crease } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { SAP, BRIAR, ROSE } = { SAP: [88, 44, 54], BRIAR: [12, 34, 38], ROSE: [348, 76, 52] };

/** @param {string} spine @param {number} reach Of its thorns. */
const briar = (spine, reach) => [fill(spikes(spine, reach, 4), M.bone, { tone: 3 }), fill(limb(spine), BRIAR)];

const rose = [
  fill("M20 11L10 10L13 13L20 13L28 12L30 9z", M.green),
  fill(oval(20, 5, 5.5, 3.6), ROSE, { tone: 4 }),
  marks(16, 2, ".dddddd. d......d d.ddd..d .d...dd.", { d: [ROSE, 1] }),
  fill("M28 4Q22 6 18 11Q27 13 28 4z", ROSE, { tone: 2 }),
  fill("M12 4Q19 5 24 11Q13 14 12 4z", ROSE),
  crease("M13 5Q18 6 21 8.5", ROSE, 4),
];

const head = [
  fill("M16 15L8 13.5L11 17L16 20zM25 14L31 12.5L27 18z", shaded(SAP, 0.9)),
  fill(oval(21, 16.5, 6.5, 5.5), SAP),
  fill(oval(22, 17, 4.5, 3), SAP, { tone: 3 }),
  marks(18, 14, "##.....## y###..##y yy#...y#. ......... pp......."),
  rose,
];

const pipes = [
  [8, 7, 5, 4].map((long, order) => [
    fill(box(22 + order * 2, 20, 2, long), M.sand, { tone: 2 }),
    fill(box(22 + order * 2, 20, 1, long), M.sand, { tone: 5 }),
  ]),
  fill(box(22, 22, 8, 1), M.wine, { tone: 3 }),
];

export default creature(41, 36, (beat) => [
  briar(`17 28 1.4, 10 29 1.3, 5 25 1.2, ${6 + SWAY[beat]} 20 1`, -3),
  fill(spots(`${6 + SWAY[beat]} 19 1.6, ${4 + SWAY[beat]} 17.5 1.5, ${7 + SWAY[beat]} 16.5 1.5`), M.violet),
  line(`M21 28L25 ${30 - (beat % 2)}L26 ${33 - SWELL[beat]}l3 -1`, BRIAR, 2.2),
  line("M18 28L16 31L17 34H20", BRIAR, 2.2),
  move(
    { y: beat % 2 },
    line("M23 23L29 26L31 23", BRIAR, 2),
    fill(oval(19, 25, 4.2, 4.5), BRIAR),
    fill("M15 26H23L24 30L21 29L19 31L17 29L13 30z", M.green),
    head,
    pipes,
    briar("17 22.5 1.3, 15 25 1.2, 20 25 1.1", 2.6),
    fill(oval(21, 25, 1.7) + oval(31, 22.5, 1.6), SAP),
  ),
  aglow(marks(33 + (beat >> 1), 15 - beat * 3, "..pp. ..p.p ..p.. ppp.. ppp..", { p: [M.pink, 4] })),
]);
