import { move } from "../kit/parts.js";
import { cut } from "./parts/cuts.js";
import { aura, CENTRE, finisher, GROUND, shockRing } from "./parts/finishers.js";
import { flat, glow, many, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { motes } from "./parts/particles.js";
import { bow, polar, ray, ribbon, shape, stroke, TAPER, TURN } from "./parts/shapes.js";
import { fade, ramp } from "./parts/timing.js";

const [TIGER, DRAGON] = [3, 7];

/** They close as they come down, as a hawk's do. */
const TALONS = [bow([48, 6], [16, 26], [20, 74]), bow([72, 8], [38, 30], [27, 80]), bow([90, 26], [62, 40], [36, 82])];

/** @param {number} frame */
const talons = (frame) => [
  many(5, (share, random) => {
    const [x, y] = [14 + share * 70, 10 + random() * 26 + frame * 2];
    const length = 11 * ramp(frame, 0, 2) * fade(frame, 4, 8);
    return (
      length > 3 && glow(L.steel, ray(x, y, 0.3 + random() * 0.3 - frame * 0.03, 0, length, length / 3), { from: 3 })
    );
  }),
  glow(
    L.ice,
    TALONS.map((talon) => cut(talon, 6, frame)),
  ),
];

const SWIPES = [0, 1, 2, 3].map((claw) =>
  bow([10 - claw * 2, 16 + claw * 12], [40, 42 + claw * 15], [90, 24 + claw * 14]),
);

/** Four striped arcs. @param {number} age */
function swipe(age) {
  const arcs = SWIPES.map((curve) => cut(curve, 8, age));
  return [
    glow(L.fire, arcs, { to: 3, band: 2 }),
    veil((x, y) => Number((x + Math.abs((y % 14) - 7) * 0.7) % 11 < 2.6), flat(L.smoke, 0, arcs)),
  ];
}

// The dragon's head faces right, from its neck at the origin.
const HEAD = "M-4 -4L2 -8L9 -7L12 -5L18 -6L21 -3L19 0L8 1L17 6L14 9L3 7L-6 9L-3 5L-10 3L-4 1z";
const HORNS = "M4 -7Q-2 -14 -12 -14Q-4 -11 -1 -5zM-1 -4Q-7 -9 -15 -6Q-8 -6 -3 -1z";
const FANGS = "M15 0L16.5 4L18 0zM11 0.5L12 3L13.5 0.5z";

/** The dragon's course, which straightens as it leaves the top. @param {number} along */
const coil = (along) => polar(CENTRE, GROUND + 4 - along * 56, 31 - along * 14, 0.4 - along * 2.3, 0.3);

/** @param {number} age */
function dragon(age) {
  const head = 1 - fade(age, -1, 9) ** 1.25;
  const tail = ramp(age, 7, 16);
  const [x, y] = coil(head);
  const facing = Math.sin((0.4 - head * 2.3) * TURN) >= 0 ? 1 : -1;
  const pose = {
    x,
    y: y - 3 * ramp(age, 9, 12),
    wide: facing * 1.15,
    tall: 1.15,
    turn: facing * (-14 - 22 * ramp(age, 6, 10)),
  };
  /** @param {number} at */
  const girth = (at) => 1.5 + 8 * ramp(at, tail, tail + (head - tail) * 0.5);
  // Each half turn is drawn by itself, so that the near ones pass in front of the far ones.
  const halves = [1, 3, 0, 2, 4].map((half) => {
    const [from, to] = [Math.max(tail, (half / 2 - 0.11) / 2.3), Math.min(head, (half / 2 + 0.41) / 2.3)];
    /** @param {number} along */
    const at = (along) => from + (to - from) * along;
    const fins = many(Math.round((to - from) * 34), (share) => {
      const [across, down] = coil(at(share));
      return ray(across, down, -0.25 + (half % 2 ? 0.07 : -0.07), 0, girth(at(share)) * 0.9, 6, TAPER.horn);
    });
    const beads = many(Math.ceil((to - from) * 110), (share) =>
      stroke(`M${coil(at(share)).join(" ")}h0.1`, girth(at(share))),
    );
    return (
      to > from && [
        glow(L.gold, fins, { from: half % 2 ? 1 : 2, to: 2 }),
        glow(L.life, beads, { from: 1, to: half % 2 ? 1 : 3, band: 2 }),
        half % 2 === 0 && flat(L.life, 3, ribbon(coil, 2, { from, to })),
      ]
    );
  });
  return [
    halves,
    glow(L.gold, move(pose, shape(HORNS), shape(FANGS)), { from: 3 }),
    glow(L.life, move(pose, shape(HEAD)), { from: 1, to: 3 }),
    glow(L.blood, move(pose, shape("M4 -5.4L9 -3.4L5 -2.4z")), { from: 2, to: 2 }),
    flat(L.gold, 3, move(pose, stroke("M19 -5Q23 -11 16 -13"))),
  ];
}

export default finisher((frame) => [
  talons(frame),
  frame >= TIGER && swipe(frame - TIGER),
  shockRing(L.life, frame - DRAGON - 3, { y: GROUND + 6, squash: 0.3, width: 2 }),
  veil(ramp(frame, DRAGON - 1, DRAGON + 1) * fade(frame, 16.5, 20), frame >= DRAGON && dragon(frame - DRAGON)),
  motes(L.life, frame - 11, { x: CENTRE, y: GROUND, wide: 80, size: 3, rise: 4 }),
  aura(L.life[2], frame, 12),
]);
