import { beat, figure, line, pad, tune } from "../notation.js";

// The battle's rhythm, three and three and two, turned to the major and brought home by a plain cadence.
const flourish = {
  steps: 16,
  chords: "G C | Am D",
  parts: [
    tune("brass", "D5:3 G5 B5:2 G5:3 E5 G5:2 | A5:3 E5 C6:2 A5 D5 F#5 A5"),
    line("horn", -4, "B4:3 D5 G5:2 E5:3 C5 E5:2 | C5:3 C5 E5:2 F#5 A4 D5 C5"),
    pad("strings", -11, "G3"),
    figure("pickedBass", -2, "G1", "B:3 O F:2 B:3 O F:2"),
    beat(-3, { kick: "X... .... X... ....", snare: "...x ..X. ...x ..X. | ...x ..X. x.xx xxXx" }),
  ],
};

const lastChord = {
  steps: 12,
  chords: "G",
  parts: [
    tune("brass", "B5:12"),
    line("horn", -4, "B4:12"),
    pad("strings", -7, "G4"),
    figure("bell", -9, "G5", "r:2 1:1 2 3 4:7"),
    figure("roundBass", -3, "G1", "O:12"),
    beat(-2, { kick: "X... .... ....", cymbal: "X... .... ...." }),
  ],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "G major",
  accidentals: [],
  tempo: 144,
  echo: { steps: 2, gain: 0.22 },
  loops: false,
  sections: [flourish, lastChord],
};
