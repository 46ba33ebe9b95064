import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, move } from "../kit/parts.js";
import { eye } from "./parts/beast-face.js";
import { crease, flat } from "./parts/beast-hide.js";
import { steam, twinkles } from "./parts/beast-lights.js";
import { mammothBody, mammothHead, trunk } from "./parts/beast-mammoth.js";
import { limb, points } from "./parts/beast-shapes.js";

/** @type {import("./parts/beast-mammoth.js").Coat} */
const COAT = {
  hide: [224, 40, 54],
  locks: [
    [195, 70, 84],
    [196, 72, 70],
    [206, 66, 58],
    [220, 56, 50],
  ],
  curl: 0,
};
const TUSK = "77 47 3.4, 82 59 3.6, 94 63 3.2, 103 55 2.3, 104 44 1.4, 101 36 0.5";

/** What is left of the comet. */
const shards = points("17 38 -42 1, 27 31 -30 1.3, 37 26 -24 1, 54 20 4 1, 46 23 -12 1.6").map(([x, y, turn, size]) =>
  move(
    { x, y, turn, wide: size, tall: size },
    fill("M-3 0V-8L0 -13L3 -8V0Z", M.cyan, { tone: 2, edge: true }),
    flat("M-3 0V-8L0 -13V0Z", M.cyan, 4),
    flat("M-1 -2V-9L0 -12V-2Z", M.cyan, 5),
  ),
);

/** @param {number} beat */
const head = (beat) => [
  move({ x: 4, y: -4, wide: 0.72, tall: 0.85, about: [82, 47] }, fill(limb(TUSK), shaded(M.cyan, 0.8))),
  mammothHead(COAT, beat),
  trunk(
    `84 38 6, 88 50 5, 88 64 4, ${87 + SWAY[beat]} 76 3.2, ${92 + SWAY[beat] * 2} 82 2.6, ${97 + SWAY[beat] * 2} ${78 - SWELL[beat]} 2.2`,
    COAT.hide,
  ),
  fill(limb(TUSK), M.ice, { shine: true, edge: true }),
  crease("M82 56Q87 63 96 60", M.ice, 5),
  fill(limb("74 42 3, 77 46 4"), COAT.hide),
  eye(74, 30, M.gold, "####..... #www####. #wwI##Iw# .#wi##i#. ..#####.."),
  fill(limb("72 27 1.6, 78 28.5 1.6, 84 31 0.6"), M.white),
];

export default creature(108, 90, (beat) => [
  shards,
  mammothBody(COAT, beat),
  move({ y: SWELL[beat] >> 1 }, head(beat)),
  steam(102, 75, beat),
  move({ y: beat * 2 }, twinkles("6 22, 18 10, 31 4, 4 74", M.ice, beat)),
]);
