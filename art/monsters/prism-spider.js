import { creature, SWELL } from "../kit/kinds.js";
import { M, shaded } from "../kit/materials.js";
import { fill, line, move, oval } from "../kit/parts.js";
import { marks, twinkle } from "./parts/small-details.js";

/** @import { Material } from "../kit/materials.js" */

/** @type {Material} */
const CHITIN = [180, 50, 42];
/** The abdomen is a long cut gem: these are its upper edge, its two ridges and its lower edge, from tip to waist. */
const EDGES = [
  [
    [7, 6],
    [16, 3],
    [27, 6],
    [35, 17],
  ],
  [
    [7, 6],
    [16, 9],
    [25, 13],
    [35, 22],
  ],
  [
    [7, 6],
    [12, 15],
    [21, 20],
    [33, 26],
  ],
  [
    [7, 6],
    [8, 18],
    [17, 27],
    [31, 28],
  ],
];
const SPECTRUM = [335, 42, 150, 215];

/** Bands of colour sweep along its facets. @param {number} beat */
const abdomen = (beat) => [
  fill(`M${[...EDGES[0], ...[...EDGES[3]].reverse()].join("L")}z`, M.violet, { tone: 3 }),
  [0, 1, 2].map((row) =>
    [0, 1, 2].map((step) => {
      const [upper, lower] = [EDGES[row], EDGES[row + 1]];
      const hue = SPECTRUM[(step + row + 4 - beat) % 4];
      return [
        fill(`M${upper[step]}L${upper[step + 1]}L${lower[step + 1]}L${lower[step]}z`, [hue, 80, 66], { tone: 4 - row }),
        fill(`M${upper[step]}L${upper[step + 1]}L${lower[step]}z`, [hue, 80, 66], { tone: 5 - row }),
      ];
    }),
  ),
  line(`M${EDGES[1].slice(0, 3).join("L")}L${EDGES[2][2]}`, M.white, 1, { tone: 5, clip: true }),
];

/** A thigh up to a jewelled knee, and a shin that tapers to a point. @param {number[][]} joints @param {Material} chitin */
const leg = ([hip, knee, ankle, toe], chitin) => [
  line(`M${hip}L${knee}`, chitin, 2.8, { edge: true }),
  line(`M${knee}L${ankle}`, chitin, 2.4),
  line(`M${ankle}L${toe}`, chitin, 1.4, { tone: 5 }),
  fill(oval(knee[0], knee[1], 1.6), chitin, { tone: 4 }),
];

/** @param {number} lift */
const farLegs = (lift) =>
  [
    [
      [32, 28],
      [15, 29],
      [10, 36],
      [10, 42],
    ],
    [
      [34, 29],
      [27, 31],
      [25, 37],
      [26, 42],
    ],
    [
      [42, 30],
      [55, 28],
      [58, 35],
      [57, 42],
    ],
    [
      [46, 26],
      [54, 14 - lift],
      [60, 18 - lift * 2],
      [62, 27 - lift * 3],
    ],
  ].map((joints) => leg(joints, shaded(CHITIN)));

/** @param {number} lift */
const nearLegs = (lift) =>
  [
    [
      [32, 29],
      [10, 23],
      [4, 32],
      [2.5, 44],
    ],
    [
      [33, 31],
      [22, 28],
      [17, 36],
      [17, 44],
    ],
    [
      [36, 32],
      [31, 33],
      [30, 39],
      [32, 44],
    ],
    [
      [38, 32],
      [41, 37 - lift],
      [45, 41 - lift],
      [48, 44 - lift],
    ],
  ].map((joints) => leg(joints, CHITIN));

/** @param {number} beat */
const head = (beat) => [
  marks(43, 31, beat % 2 ? "ww...ww ww...ww .ww.ww. ..w.w.." : "ww...ww ww...ww ww...ww .w...w. .w...w."),
  fill("M35 25L38 19.5L45 18.5L51 22L52 28L48 32H40z", CHITIN, { edge: true, shine: true }),
  marks(
    39,
    20,
    `
    ...e..e..e..
    ............
    e.##.....##.
    ..ee##.##ee.
    ..ee#e.ee#e.
    ..ee#e.ee#e.
    ...dd...dd..
    ............
    ....#...#...
    .....###....`,
    { e: [M.gold, 4], d: [M.fire, 3] },
  ),
];

export default creature(65, 46, (beat) => {
  const dip = SWELL[beat] >> 1;
  return [
    farLegs(SWELL[beat]),
    move({ y: dip }, abdomen(beat), fill(oval(35, 28, 6, 5), CHITIN)),
    nearLegs(beat === 3 ? 2 : 0),
    move({ y: dip }, head(beat)),
    twinkle(4, 12, M.white, beat),
    twinkle(37, 8, M.white, beat + 2),
  ];
});
