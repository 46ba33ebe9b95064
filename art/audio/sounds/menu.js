import { BLIP, CHIME, hertz, run } from "../sound-parts.js";
import { echoed } from "../synth/effects.js";
import { layered } from "../synth/samples.js";
import { tone } from "../synth/voices.js";
import { TRIANGLE } from "../synth/waves.js";

const buzz = () => tone([hertz("F3"), hertz("E3")], 0.07, { ...BLIP, decay: 0.2 });

/** @type {Record<string, import("../sound-parts.js").Sound>} */
export default {
  cursor: { level: -13, play: () => tone(hertz("A5"), 0.03, { wave: TRIANGLE, decay: 0.02, release: 0.02 }) },
  confirm: { level: -5, play: () => echoed(run("D5 A5", 0.05, BLIP, 0.08), 0.05, 0.2) },
  cancel: { level: -5, play: () => run("A4 D4", 0.055, { ...BLIP, wave: TRIANGLE }, 0.09) },
  refusal: { level: -4, play: () => layered([buzz()], [buzz(), 0.9, 0.12]) },
  turn: { level: -2, play: () => echoed(run("A5 E5 B5", 0.085, CHIME, 0.2)) },
};
