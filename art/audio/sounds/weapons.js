import { burst, METAL, thump, whoosh } from "../sound-parts.js";
import { echoed } from "../synth/effects.js";
import { layered } from "../synth/samples.js";
import { noise, tone } from "../synth/voices.js";
import { SAW, TRIANGLE } from "../synth/waves.js";

/** @param {number} from */
const scratch = (from) =>
  noise([from, from * 0.45], 0.06, { decay: 0.05, focus: 2.5, tremolo: { rate: 90, depth: 0.7 }, seed: from });

const bowstring = () =>
  tone([260, 196, 190], 0.12, { wave: SAW, decay: 0.045, filter: { from: 4000, to: 600, decay: 0.04 } });

/** @type {Record<string, import("../sound-parts.js").Sound>} */
export default {
  swing: { level: -3, play: () => whoosh([350, 1500, 700], 0.2) },
  shoot: { level: -2, play: () => layered([bowstring()], [whoosh([3200, 1700], 0.24, 7), 0.3, 0.03]) },
  slash: {
    play: () =>
      layered(
        [noise([4200, 1900, 800], 0.17, { attack: 0.012, decay: 0.07, focus: 2 })],
        [tone([2300, 2100], 0.1, { ...METAL, fm: { ratio: 1.41, depth: 0.5, decay: 0.05 } }), 0.16, 0.01],
        [thump(240, 0.08), 0.45, 0.015],
      ),
  },
  pierce: {
    level: -1,
    play: () =>
      layered(
        [tone([2400, 500], 0.05, { wave: TRIANGLE, attack: 0.01, release: 0.01 }), 0.45],
        [burst(2200, 0.04, 3), 0.8, 0.04],
        [thump(460, 0.1), 1, 0.04],
      ),
  },
  blunt: { play: () => layered([thump(210, 0.2)], [burst([900, 220], 0.15), 1]) },
  claw: {
    play: () =>
      layered([scratch(2900)], [scratch(2400), 1, 0.075], [scratch(1900), 1, 0.15], [thump(200, 0.08), 0.4, 0.15]),
  },
  critical: {
    level: 2,
    play: () =>
      echoed(
        layered(
          [burst([3800, 1400], 0.07, 1.5), 0.7],
          [thump(260, 0.3), 1, 0.07],
          [burst([2400, 500, 200], 0.36), 1, 0.07],
          [tone(1319, 0.25, { ...METAL, decay: 0.13 }), 0.3, 0.07],
        ),
      ),
  },
  miss: {
    level: -4,
    play: () =>
      layered([whoosh([2000, 600], 0.26, 5), 0.7], [tone([880, 440], 0.16, { attack: 0.04, decay: 0.1 }), 0.5, 0.04]),
  },
  guard: {
    play: () => echoed(layered([tone(620, 0.16, METAL)], [burst(2500, 0.02), 0.6], [thump(300, 0.05), 0.5]), 0.05),
  },
};
