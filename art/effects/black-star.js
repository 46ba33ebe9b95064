import { oval } from "../kit/parts.js";
import { aura, CENTRE, finisher, shockRing } from "./parts/finishers.js";
import { flat, glow, many } from "./parts/layers.js";
import { L } from "./parts/lights.js";
import { bloom } from "./parts/particles.js";
import { polar, ray, ribbon, ring, shape, star, TAPER, twinkle } from "./parts/shapes.js";
import { fade, settle } from "./parts/timing.js";

const BURSTS = 10;
/** By frame: how far the star's points reach. */
const REACH = [9, 20, 31, 39, 43, 42, 37, 28, 17, 8];

/** @param {number} frame */
function darkStar(frame) {
  const [reach, spin] = [REACH[frame], frame * frame * 0.0022 - 0.25];
  const core = reach * 0.36;
  return [
    glow(L.gloom, star(CENTRE, CENTRE, 8, [reach, core, reach * 0.68, core], spin), { from: 1 }),
    glow(L.hex, ring(CENTRE, CENTRE, core * 0.8, core * 0.8, 1.4), { from: 3 }),
    flat(L.hex, 4, twinkle(CENTRE + core * 0.55, CENTRE - core * 0.55, 2 + frame * 0.5)),
  ];
}

/** Light that is dragged in, more of it as the star shrinks. @param {number} frame */
const infall = (frame) =>
  many(15, (share, random, index) => {
    const head = (frame + 1 - (index % 3) * 2.2 - random() * 0.5) / 6.4;
    /** @param {number} along */
    const swirl = (along) => polar(CENTRE, CENTRE, 46 * (1 - along), share + along * 0.3);
    const span = { from: Math.max(0, head - 0.5), to: head, taper: TAPER.comet };
    return head > 0.1 && head < 1 && ribbon(swirl, 1.6 + frame * 0.3, span);
  });

/** Splinters of the star. @param {number} age */
const splinters = (age) =>
  many(12, (share, random, index) => {
    const far = (index % 2 ? 38 : 48) * settle(age, -2.5, 3);
    const length = (28 + random() * 6) * fade(age, 2, 9.5);
    return length > 2 && ray(CENTRE, CENTRE, share, Math.max(0, far - length), far, 2 + length / 6);
  });

/** @param {number} age */
function nova(age) {
  const heart = 15 * bloom(age + 1.6, 6.6);
  return [
    glow(L.gloom, splinters(age), { from: 1 }),
    shockRing(L.hex, age + 1, { width: 9, life: 11 }),
    shockRing(L.mind, age - 2, { squash: 0.26, reach: 45, width: 3 }),
    heart > 0 &&
      glow(L.hex, [shape(oval(CENTRE, CENTRE, heart * 0.6)), star(CENTRE, CENTRE, 4, [heart * 2, heart * 0.4])], {
        from: 3,
      }),
  ];
}

export default finisher((frame) => [
  glow(L.hex, infall(frame)),
  frame < BURSTS ? darkStar(frame) : nova(frame - BURSTS),
  aura(L.hex[1], frame, 12),
]);
