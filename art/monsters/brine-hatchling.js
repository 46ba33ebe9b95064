import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { dots, fill, line, move, oval } from "../kit/parts.js";
import { eye, GULLET } from "./parts/beast-face.js";
import { crease, flat, marking, TEXTURE, textured } from "./parts/beast-hide.js";
import { lit } from "./parts/beast-lights.js";
import { fangs, limb, points, rungs, spikes, spots, stripe } from "./parts/beast-shapes.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { HIDE, BELLY, GILL, SHELL, BRONZE } = {
  HIDE: [160, 56, 48],
  BELLY: [92, 58, 78],
  GILL: [340, 85, 68],
  SHELL: [40, 48, 84],
  BRONZE: [38, 72, 50],
};
const EYE = "..####.. .#ww###. #www###o #ww####o #o###w#i #oi###ii .#iIIIi. ..####..";
const STAR = ["...#...", "..###..", "###w###", ".#####.", "..###..", ".##.##."];

/** @param {number} beat */
function bell(beat) {
  const waist = fill("M6 68C14 62 14 52 15 42C16 27 42 27 43 42C44 52 44 62 52 68Z", BRONZE, { shine: true });
  return [
    line(oval(29, 27, 4, 4.5), BRONZE, 2.8),
    waist,
    marking(waist, line("M14 38.5Q29 42 44 38.5M10 62.5Q29 66 48 62.5", BRONZE, 1), -2),
    crease("M21 35Q19 38 19 44M17 58L14 64", BRONZE, 5, 1.6),
    flat(oval(29, 69, 22, 4), BRONZE, 0),
    line("M6.5 68.5Q29 64 51.5 68.5", BRONZE, 3.2, { shine: true }),
    fill(oval(29 + SWAY[beat] * 3, 71.5, 3.6, 3.4), M.steel, { shine: true }),
  ];
}

/** @param {string} spine @param {Material} hide */
function coil(spine, hide) {
  const skin = fill(limb(spine), hide, { edge: true });
  return [
    textured(skin, TEXTURE.pebbles),
    marking(skin, fill(stripe(spine, -1.2, -0.3), BELLY), 1),
    marking(skin, line(rungs(spine, -1.2, -0.3, 4), BELLY, 1), -1),
  ];
}

/** @param {number} wag */
function tail(wag) {
  const spine = `44 60 6, 58 68 6, 72 69 5, 81 63 3.4, ${82 + wag} 52 0.8`;
  const fin = `60 68 5, 72 68 6.6, 81 62 7, ${82 + wag} 53 4.6, ${80 + wag * 2} 47 0.6`;
  return [flat(limb(fin), GILL, 3), crease(rungs(fin, -0.8, 0.8, 3), GILL, 4), coil(spine, shaded(HIDE, 0.88))];
}

/** A feathery stalk that points left from the origin. @param {Material} frill */
function gill(frill) {
  const stalk = "0 0 2, -7 0.5 2, -12 -0.5 1.6, -17 -3 0.8";
  return [
    fill(limb(stalk) + spikes(stalk, 2.6, 3) + spikes(stalk, -2.6, 3), frill),
    crease("M0 0L-7 .5L-14 -1", frill, 1),
  ];
}

function eggshell() {
  const rim = "M77 14L73 11L70 15L66 11L62 16L58 13L55 19L51 17";
  const shell = flat(`${rim}C49 8 55 2 63 2C70 2 76 7 77 14Z`, SHELL, 4);
  return [
    move({ y: 1 }, crease(rim, HIDE, 0, 1.2)),
    shell,
    marking(shell, flat("M48 14Q68 13 69 0H80V22H48Z", SHELL, 3)),
    flat(spots("72 8.5 1, 53.5 14.5 1, 65.5 4.5 0.8"), M.blue, 4),
    dots(56, 5, STAR, { "#": [M.blue, 3], w: [M.blue, 5] }),
    crease("M66 11L67.5 8L66.5 6", SHELL),
  ];
}

/** @param {number} beat */
function head(beat) {
  const gape = SWELL[beat] / 2;
  const skull = fill("M49 25C49 15 57 11 66 11C77 11 86 17 86 27C86 36 77 41 67 41C57 41 49 35 49 25Z", HIDE, {
    edge: true,
    shine: true,
  });
  return [
    [-62, -28].map((turn) => move({ x: 79, y: 20, wide: -0.8, turn: turn + SWAY[beat] * 5 }, gill(shaded(GILL, 0.88)))),
    [-22, 14, 50].map((turn, order) => move({ x: 52, y: 29 - order * 5, turn: turn - SWAY[beat] * 5 }, gill(GILL))),
    skull,
    marking(skull, fill("M52 35Q68 33 88 28V43H52Z", BELLY), 1),
    flat(`M60 28Q72 32 84 28Q81 ${37 + gape} 72 ${37 + gape}Q64 ${37 + gape} 60 28Z`, GULLET, 1),
    flat(oval(71, 35.5 + gape, 4.5, 1.6), M.pink, 3),
    flat(fangs("65 29.5 4, 70 30 2.5, 75 30 2.5, 80 29 4"), M.white, 5),
    crease("M58 29L60 27M73.5 25.5h.1M76.5 25.5h.1", HIDE, 0),
    flat(oval(55, 28, 2.4, 1.5), GILL, 4),
    eye(60, 18, M.gold, EYE),
    eye(78, 18, M.gold, ".###. #ww## #w### #o#w# #i##i .III."),
    move({ y: beat === 2 ? -1 : 0 }, eggshell()),
  ];
}

/** @param {string} spine @param {Material} hide */
function paw(spine, hide) {
  const [[x, y]] = points(spine).slice(-1);
  const toes = points("-4 -1, -2 -4, 2 -4").map(([across, up]) => `${x} ${y} 1.4, ${x + across} ${y + up} 1`);
  return fill(limb(spine, ...toes), hide, { edge: true });
}

/** @param {number} beat */
const bubbles = (beat) =>
  points("8 30 2.5, 16 19 1.5, 90 42 1.5").map(([x, y, radius], order) => {
    const top = y - ((beat + order) % 4) * 2;
    return [
      line(oval(x + 0.5, top + 0.5, radius + 0.5), M.ice, 1, { tone: 3, glow: true }),
      lit(oval(x - 0.5, top - 0.5, 0.7), M.ice, 5),
    ];
  });

export default creature(95, 76, (beat) => {
  const body = `${64 + SWAY[beat]} 35 8, 60 48 8, 45 55 7, 27 53 6, 14 49 5.4, 11 44 4.6`;
  return [
    tail(SWAY[beat]),
    fill(limb("11 45 4.6, 14 41 4.4, 22 42 4"), shaded(HIDE)),
    bell(beat),
    paw(`65 48 3, 71 51 2.2, 73 ${48 - SWELL[beat] / 2} 2`, shaded(HIDE, 0.88)),
    flat(spikes(body, 1.6, 4), GILL, 3),
    coil(body, HIDE),
    paw("54 47 3.2, 46 46 2.4, 41 42 2.2", HIDE),
    move({ x: SWAY[beat] }, head(beat)),
    bubbles(beat),
  ];
});
