import { beat, figure, inBar, line, pad, tune } from "../notation.js";

// A swinging march in twelve eighths. The motif steps back once before it sets off, and aims higher each time.
const THEME = `
  D5:4 A4:2 D5:4 E5:2 F#5:6 A5 | G5:4 E5:2 C5:4 E5:2 D5:12
  D5:4 A4:2 D5:4 E5:2 F#5:6 B5 | B5:4 A5:2 G5:4 F#5:2 E5:10 r:2
  G5:4 D5:2 G5:4 A5:2 B5:6 D6  | A5:4 F#5:2 D5:4 E5:2 F#5:12`;
const CHORDS = "D | C/E G | D Bm | G A | G | D/F# Bm";

const striding = [
  figure("roundBass", -2, "E2", "B:4 r:2 F:4 B:2 B:4 r:2 F:4 O:2"),
  figure("harp", -10, "A3", "1:2 2 3 4 3 2 1 2 3 4 3 2"),
  beat(-5, {
    kick: "X..... ...... X..... ......",
    snare: "...... X...x. ...... X.x.x.",
    shaker: "X...x. X...x. X...x. X...x.",
  }),
];

const settingOut = {
  steps: 24,
  chords: `${CHORDS} | Em C | Asus4 A`,
  parts: [
    tune("flute", `${THEME} | G5:4 F#5:2 E5:4 B4:2 C5:4 E5:2 G5:6 | D5:12 C#5:6 r`),
    pad("strings", -16, "F#3"),
    ...striding,
  ],
};

const openRoad = {
  steps: 24,
  chords: `${CHORDS} | Em A | D`,
  parts: [
    tune("brass", `${THEME} | G5:4 F#5:2 E5:4 G5:2 A5:6 C#5 | D5:18 r:6`),
    line(
      "horn",
      -6,
      `F#4:12 A4:6 F#4 | E4:12 G4:4 A4:2 B4:6 | A4:12 D4:6 F#4 | G4:12 A4:4 B4:2 C#5:6
       B4:12 G4:6 B4   | D5:6 A4 D4:6 F#4 | E4:6 G4 E4 A4 | F#4:12 A4:4 F#4:2 D4:6`,
    ),
    pad("strings", -14, "F#3"),
    inBar(0, beat(-5, { cymbal: "X..... ...... ...... ......" })),
    ...striding,
  ],
};

const farHills = {
  steps: 24,
  chords: "Bm | F#m | G | D | Em | Bm/D | C | A",
  parts: [
    tune(
      "reed",
      `F#5:12 D5:6 B4 | C#5:10 D5:2 C#5:6 A4 | B4:6 D5 G5:10 A5:2 | F#5:18 r:6
       G5:12 E5:6 B4  | D5:10 E5:2 F#5:6 B5  | C6:10 B5:2 G5:6 E5 | A5:12 E5:6 C#5`,
    ),
    inBar(3, figure("bell", -8, "A5", "r:12 2:4 1:2 2:2 3 4")),
    pad("strings", -12, "A3"),
    figure("harp", -10, "F#3", "1:2 2 3 4 5 6 5 4 3 4 3 2"),
    figure("roundBass", -2, "E2", "B:10 B:2 F:6 O"),
    beat(-5, { kick: "X..... ...... x..... ......", shaker: "x.x.x. X.x.x. x.x.x. X.x.x." }),
    inBar(-1, beat(-6, { snare: "...... x...x. x.x.x. X.xxX." })),
  ],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "D major",
  accidentals: ["C"],
  tempo: 168,
  echo: { steps: 4, gain: 0.18 },
  loops: true,
  sections: [settingOut, openRoad, farHills],
};
