import { creature, SWAY, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move } from "../kit/parts.js";
import { crease, flat } from "./parts/beast-hide.js";
import { limb, spots, stripe } from "./parts/beast-shapes.js";
import { marks } from "./parts/small-details.js";
import { motes } from "./parts/upright-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Record<string, Material>} */
const { REED, LEAF, SEDGE, VELVET, DOWN } = {
  DOWN: [60, 16, 84],
  REED: [50, 50, 54],
  LEAF: [128, 40, 36],
  SEDGE: [92, 56, 50],
  VELVET: [20, 50, 33],
};

/** A leaf, folded along its rib. @param {string} spine @param {Material} green */
const leaf = (spine, green) => [fill(limb(spine), green, { tone: 2, edge: true }), flat(stripe(spine, 0, 1), green, 4)];

/** @param {number[]} root @param {number} turn @param {number} length */
const bulrush = ([x, y], turn, length) =>
  move({ x, y, turn }, crease(`M0 0V${-length - 6}`, REED, 3, 1.5), line(`M0 ${8 - length}V${-length}`, VELVET, 5));

/** It wades as a heron does, with its knees behind it. @param {number[]} knee @param {number} toe @param {Material} reed */
const stilt = ([x, y], toe, reed) => [
  fill(limb(`${x} ${y} 2.2, ${toe} 75 1.3`), reed),
  fill(limb(`32 46 4, ${x} ${y} 2.2`), reed),
  fill(`M${x - 2} ${y + 2}L${x - 7} ${y - 4}L${x + 2} ${y - 2}z${spots(`${x} ${y} 2.7`)}`, reed),
  line(`M${toe - 5} 78L${toe} 74L${toe + 8} 78M${toe} 74L${toe + 2} 78`, reed, 2),
];

/** From the shoulder: an arm that ends in one long, saw-edged leaf. @param {number} share How much light reaches it. */
const sickle = (share) => [
  fill(limb("0 0 2.8, 6 9 2", "6 9 2, 16 4 2"), shaded(REED, share)),
  fill("M13 3C24-6 38 6 27 27L27 20L25 20L26 15L23.5 15L24 11L21.5 11L21 7.5L15 7z", shaded(SEDGE, share), {
    tone: 2,
    edge: true,
  }),
  flat("M13 3C24-6 38 6 27 27C31 10 24 1 14 5z", shaded(SEDGE, share), 4),
  crease("M19 1Q26 0 29.5 7", shaded(SEDGE, share), 5),
];

/** @param {number} sway */
const thatch = (sway) => [
  leaf(`32 32 3, 20 36 4, ${9 + sway} 48 0.4`, shaded(LEAF, 0.85)),
  leaf(`40 36 3, 42 46 3.6, ${40 + sway} 57 0.4`, shaded(LEAF, 0.85)),
  leaf(`34 34 3, 26 42 4, ${21 + sway} 55 0.4`, LEAF),
  leaf(`38 34 3, 34 44 4.2, ${31 + sway} 57 0.4`, LEAF),
  leaf(`38 28 3, 24 26 4, ${8 + sway} 33 0.4`, LEAF),
  leaf(`40 29 3, 29 33 4, ${18 + sway} 44 0.4`, SEDGE),
];

/** The seed head has burst at the neck, into a ruff of down. */
const ruff = fill("M45 19L39 19L41 22L34 24L38 27L33 32L39 32L38 38L43 35L46 41L49 35L53 37L55 28z", DOWN, {
  edge: true,
  fur: true,
});

/** Its mouth is a split in the velvet. @param {number} gape */
const head = (gape) => [
  crease("M54.5 8L56.5 1.5", REED, 4, 1.6),
  line("M53.5 12L50.5 26", VELVET, 12.5, { fur: true, edge: true }),
  marks(48, 13, "##.........# #y##......## #yyw#...##y# .#yyy#.#wy#. ..####.###.."),
  marks(46, 21, `#..........# ##.#..#..##. .#########.. ${".#ggggggg#.. ".repeat(gape)}..##g##g##.. ...#.##.#...`, {
    g: [SEDGE, 4],
  }),
];

export default creature(87, 80, (beat) => {
  const [dip, sway] = [SWELL[beat] >> 1, SWAY[beat]];
  return [
    stilt([39, 62], 49, shaded(REED)),
    move({ y: dip }, move({ x: 49, y: 30, turn: -24 + sway * 4 }, sickle(0.75))),
    stilt([19, 61], 22, REED),
    move(
      { y: dip },
      bulrush([29, 30], -44 + sway * 3, 21),
      bulrush([33, 28], -23 + sway * 2, 21),
      bulrush([37, 27], -4 + sway * 3, 15),
      thatch(sway),
      move({ x: 41, y: 38, turn: 6 - sway * 4 }, sickle(1)),
      ruff,
      move({ x: sway }, head(dip + 1)),
    ),
    motes(
      [
        [64, 8],
        [8, 56],
        [44, 3],
      ],
      M.cream,
      beat,
      2,
    ),
  ];
});
