import { move, oval } from "../kit/parts.js";
import { aura, CENTRE, finisher } from "./parts/finishers.js";
import { flat, glow, many, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { polar, ribbon, shape, stroke, twinkle } from "./parts/shapes.js";
import { fade, ramp, settle } from "./parts/timing.js";
import { TINT } from "./parts/tints.js";

const [DRAWN, SHEDS] = [8, 13];
const HEART = { x: CENTRE, y: 44 };

/** The point's course: a scalloped spiral, from the heart of the rose outwards. @param {number} along */
const flourish = (along) =>
  polar(HEART.x, HEART.y, (3 + 30 * along) * (0.84 + 0.2 * Math.abs(Math.sin(along * 32))), along * 2.4 + 0.2, 0.94);

/** @param {number} frame */
function rapier(frame) {
  const head = ramp(frame, -1, DRAWN - 1);
  const [x, y] = flourish(head);
  const pose = { x, y, turn: (Math.atan2(84 - y, 100 - x) * 180) / Math.PI };
  const trail = many(12, (share) =>
    ribbon(flourish, 1.6 + 2.4 * share, { from: head * (share - 1 / 24), to: head * (share + 1 / 24), taper: () => 1 }),
  );
  return [
    glow(TINT.rose, trail),
    frame < DRAWN && [
      glow(L.steel, move(pose, shape("M0 0L30 -1.3V1.3z"), stroke("M2 0H30")), { from: 4 }),
      glow(
        L.gold,
        move(pose, stroke("M30 -5V5M30 0H39M30 4Q37 8 39 0", 1.6), shape(oval(30, 0, 2, 3.4)), shape(oval(40, 0, 2))),
      ),
      glow(TINT.rose, twinkle(x, y, 6), { from: 4 }),
    ],
  ];
}

/** It points up from its root at the origin, and is one pixel long. */
const PETAL = "M0 0C-0.8 -0.25 -0.75 -0.9 -0.25 -0.94L0 -1.03L0.25 -0.94C0.75 -0.9 0.8 -0.25 0 0";
const LEAF = "M0 0Q9 -11 24 0Q9 10 0 0";

/** From the outside in, each is a count of petals, their length, and the first one's angle in degrees. */
const WHORLS = [
  [5, 31, 0],
  [5, 23, 36],
  [4, 16, 10],
  [3, 10, 60],
];

/** @param {number} frame */
function rose(frame) {
  const open = settle(frame, 4.5, 11);
  const leaves = [35, 150].map((turn) => ({
    turn,
    about: [-19, 0],
    x: HEART.x + 19,
    y: HEART.y,
    wide: open,
    tall: open,
  }));
  return [
    leaves.map((pose) => [
      glow(L.life, move(pose, shape(LEAF)), { from: 1, to: 1 }),
      flat(L.life, 2, move(pose, stroke("M0 0H20"))),
    ]),
    WHORLS.map(([count, length, first], depth) =>
      many(count, (share) => {
        /** @param {number} inset */
        const petal = (inset) => {
          const size = length * open - inset;
          return (
            size > 1 && move({ ...HEART, turn: first + share * 360 + frame * 2, wide: size, tall: size }, shape(PETAL))
          );
        };
        return [
          glow(TINT.rose, petal(0), { from: 3, to: 3 }),
          flat(TINT.rose, 2, petal(1.6)),
          flat(TINT.rose, 1, petal(depth < 3 ? 5.5 : 4)),
        ];
      }),
    ),
    glow(
      TINT.rose,
      ribbon((along) => polar(HEART.x, HEART.y, 5 * open * along, along * 1.5), 2),
      { from: 3 },
    ),
  ];
}

/** @param {number} age */
const petals = (age) =>
  many(16, (share, random, index) => {
    const far = 12 + (index % 2) * 12 + 20 * settle(age, 0, 8);
    const [x, y] = polar(HEART.x, HEART.y + age * age * 0.12, far, share + age * 0.014, 0.9);
    const size = (7 + random() * 3) * fade(age, 3, 9);
    const pose = { x, y, turn: random() * 360 + age * 24, wide: size * 0.6, tall: size };
    return size > 2 && glow(TINT.rose, move(pose, shape(PETAL)), { from: 2, to: 3 });
  });

const NOTES = [
  [shape(oval(0, 0, 2.6, 2)), shape("M1 0V-10H2.6Q8 -7 5.6 -3Q5.6 -6 2.6 -7V0z")],
  [shape(oval(-3, 1, 2.5, 2) + oval(4, -1, 2.5, 2)), shape("M-2 1V-8L6.4 -10.4V-1H5V-7.4L-0.6 -5.8V1z")],
];

/** Each is a place, and the frame in which it is sounded. */
const PHRASE = [
  [12, 44, 2],
  [80, 34, 4],
  [20, 26, 7],
  [84, 58, 9],
  [11, 66, 10],
  [68, 26, 11],
];

/** @param {number} frame */
const notes = (frame) =>
  PHRASE.map(([x, y, sounded], index) => {
    const age = frame - sounded;
    const pose = { x: Math.round(x + Math.sin(age * 0.7) * 2), y: Math.round(y - age * 1.4) };
    return veil(3 * bloom(age, 9), glow(L.gold, move(pose, NOTES[index % 2]), { from: 3, to: 3 }));
  });

export default finisher((frame) => [
  frame > 4 && veil(fade(frame, SHEDS, SHEDS + 4), rose(frame)),
  veil(fade(frame, DRAWN - 1, DRAWN + 2), rapier(frame)),
  frame >= SHEDS - 1 && petals(frame - SHEDS + 1),
  notes(frame),
  aura(TINT.rose[3], frame, 11),
]);
