import { shaft } from "./parts/auras.js";
import { effect, flat, glow, LINGER, many, SURGE, veil } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { motes } from "./parts/particles.js";
import { cross, pointsOf, polar, ribbon, ring, shape, stroke, through } from "./parts/shapes.js";

const [CENTRE, GROUND, SQUASH] = [48, 72, 0.36];
const PILLAR = [0, 2, 11, 19, 17, 12, 7, 3, 1, 0];

/** @param {number} frame */
function circle(frame) {
  const [radius, spin] = [45 * Math.min(1, 0.55 + frame * 0.25), frame * 0.012];
  const inner = radius * 0.76;
  const sigil = pointsOf(7, (along) => polar(CENTRE, GROUND, inner, spin + along * 3, SQUASH));
  const runes = many(18, (share, _random, index) => {
    const [x, y] = polar(CENTRE, GROUND, radius * 0.88, share - spin, SQUASH);
    return cross(x, y, index % 2);
  });
  return [
    glow(
      L.hex,
      [
        ring(CENTRE, GROUND, radius, radius * SQUASH, 1.8),
        ring(CENTRE, GROUND, inner, inner * SQUASH),
        stroke(through(sigil)),
      ],
      { from: 3 },
    ),
    flat(L.gold, 2, runes),
  ];
}

/** It frays towards the top, so as not to end at the picture's edge. @param {number} half */
const pillar = (half) =>
  [1, 0.86, 0.68, 0.46].map((share, index) => {
    const reach = half * share;
    const column = shape(`M${CENTRE - reach} 0V${GROUND}a${reach} ${reach * SQUASH} 0 0 0 ${2 * reach} 0V0z`);
    return veil(
      (x, y) => (y > 8 + 6 * Math.sin(Math.floor(x / 2) * 2.4) + (Math.abs(x - CENTRE) * 14) / 19 ? 1 : 0),
      flat(L.mana, index + 1, column),
    );
  });

/** @param {number} age */
function hoop(age) {
  /** @param {number} along */
  const rim = (along) => polar(CENTRE, GROUND - 8 - age * 10, 30 - age * 2, along * 0.76 - 0.13, 0.26);
  return age >= 0 && age < 6 && glow(L.gold, ribbon(rim, 3.8 - age * 0.45));
}

export default effect(
  (frame) => [
    veil(LINGER[frame], circle(frame)),
    PILLAR[frame] > 0 && pillar(PILLAR[frame]),
    [1, 3].map((delay) => hoop(frame - delay)),
    motes(L.mana, frame, { x: CENTRE, y: GROUND, wide: 84, count: 14, rise: 5, size: 3 }),
    shaft(L.hex[2], SURGE[frame] * 0.6, { x: CENTRE, y: GROUND, radius: 34 }),
  ],
  { size: 96 },
);
