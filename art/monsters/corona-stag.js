import { creature, SWELL } from "../kit/kinds.js";
import { M } from "../kit/materials.js";
import { dots, move, oval } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat } from "./parts/beast-hide.js";
import { lit, rays, twinkles } from "./parts/beast-lights.js";
import { spots } from "./parts/beast-shapes.js";
import { antlers, stagBody, stagHead } from "./parts/beast-stag.js";

/** @type {import("./parts/beast-stag.js").Pelt} */
const PELT = { coat: [27, 72, 48], ruff: [42, 80, 78], hoof: M.night };
const PAWING = ["54 67 1.7, 55 76 1.2", "57 65 1.7, 57 74 1.2", "59 63 1.7, 56 71 1.2", "56 66 1.7, 52 75 1.2"];
const BIRD = [
  ["...bbb..", "...b#bgg", "b.bbbb..", "bbBBww..", ".bbww...", "..g.g..."],
  ["...bbb.g", "...b#bg.", "..bbbb.g", "bbBBww..", "bbbww...", "..g.g..."],
];

/** @param {number} beat */
const splinter = (beat) => [
  rays(54, 13, 6, 12, beat),
  lit(oval(54, 13, 7.5), M.fire, 3),
  lit(oval(54, 13, 5.5 + SWELL[beat] / 2), M.gold, 3),
  lit("M56 2L58 12L54 27L50 14Z", M.white, 5),
  lit("M56 2L58 12L54 27L55 13Z", M.ice, 4),
];

/** The hoarse bird, which is still singing. @param {number} beat */
const bird = (beat) =>
  dots(19, 39, BIRD[beat % 2], { b: [M.blue, 4], B: [M.blue, 2], w: [M.white, 4], g: [M.gold, 3], "#": [M.ink, 1] });

export default creature(82, 80, (beat) => [
  stagBody(PELT, `51 55 3.5, ${PAWING[beat]}`, beat),
  flat(spots("16 49 1, 20 51 1, 15 53 0.8, 26 49 1, 30 52 1, 34 49 1, 37 52 0.8, 27 54 0.8, 41 47 0.8"), PELT.ruff, 4),
  bird(beat),
  move(
    { y: SWELL[beat] >> 1 },
    splinter(beat),
    antlers(M.bone),
    stagHead(PELT, beat),
    eye(55, 29, M.gold, "...### .####. #ww#I# .w##i# ..###."),
    crease("M55 34.5Q57 36 60 34.5", PELT.coat, 2),
  ),
  twinkles("72 44, 26 28, 66 54", M.gold, beat),
]);
