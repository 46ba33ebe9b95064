import { beat, figure, inBar, line, pad, tune } from "../notation.js";

// A procession in five, three and two. The motif struts up its chord, and a raised fourth makes it gleam.
const STRUT = "E5:3 E5:1 B5:4 G#5 E6 B5";
const BOAST = `${STRUT} | C#6:4 A#5:2 F#5 C#6:4 F#6:8 | E6:3 E6:1 C#6:4 A5 B5:2 C#6 D#6 F#6 | E6:12 r:8`;

const hammering = [
  figure("pickedBass", -4, "E2", "B:4 r F O F"),
  figure("chip", -14, "G#3", "1:2 3 2 4 3 5 4 3 2 3"),
  beat(-5, { kick: "X... .... .... X... ....", hat: "..x. x.x. x.x. ..x. x.x.", anvil: ".... .... .... X... x..." }),
];

const skylights = {
  steps: 20,
  chords: "E | F#/E | A | B",
  parts: [
    tune("glass", `${STRUT} | C#6:4 A#5:2 F#5 A#5:4 C#6:8 | C#6:3 C#6:1 A5:4 E5 A5:2 B5 C#6 E6 | D#6:4 B5 F#5:8 r:4`),
    figure("horn", -13, "G#3", "1+2+3:10 r:2 1+2+3:3 r:1 1+2+3:3 r:1"),
    ...hammering,
  ],
};

const furnaces = {
  steps: 20,
  chords: "E | F#/E | A/B | E",
  parts: [
    tune("glass", BOAST),
    line("brass", -5, BOAST, -1),
    pad("horn", -15, "G#3"),
    inBar(0, beat(-7, { cymbal: "X... .... .... .... ...." })),
    inBar(-1, figure("glass", -7, "E5", "r:12 4:2 3 2 1")),
    ...hammering,
  ],
};

// The hammers stop. One slow phrase is seen twice, the second time through a lens that puts it a semitone out.
const observatory = {
  steps: 20,
  chords: "C#m | G#m/B | A | E/G# | C | G/B | Am | B",
  parts: [
    tune(
      "wetGlass",
      `G#5:12 E5:8 | D#5:12 B4:8 | C#5:8 E5:4 A5:8 | G#5:16 r:4
       G5:12 E5:8  | D5:12 B4:8  | C5:8 E5:4 A5:8  | B5:12 F#5:4 D#5`,
    ),
    figure("glass", -11, "G5", "r:2 1 2 3 4 3 r 2 4 3"),
    pad("strings", -15, "G3"),
    figure("roundBass", -4, "E2", "B:12 O:8"),
    inBar(-1, beat(-7, { snare: ".... .... x.x. X..x X.xx" })),
  ],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "E major",
  accidentals: ["A#", "C", "D", "G"],
  tempo: 136,
  echo: { steps: 4, gain: 0.22 },
  loops: true,
  sections: [skylights, furnaces, observatory],
};
