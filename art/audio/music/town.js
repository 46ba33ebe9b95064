import { beat, figure, line, pad, tune } from "../notation.js";

// A waltz. The motif skips up its chord and lingers, and the middle answers it with falling steps.
const THEME = `
  A4:2 C5 F5:6 G5:2  | A5:4 E5:8
  Bb4:2 D5 F5:6 G5:2 | A5:6 G5:2 F5:4
  D5:2 G5 Bb5:6 A5:2`;
const CLOSED = `${THEME} | F5:6 E5:2 D5:4 | E5:4 G5:6 E5:2 | F5:8 r:4`;
const CLOSING_CHORDS = "F | Am | Bb | F | Gm | Bb | C7 | F";

const waltz = [
  figure("roundBass", -3, "E2", "B:8 r:4 | B:8 F:4"),
  figure("harp", -11, "A3", "r:4 1+2+3:3 r:1 1+2+3:3 r:1"),
  beat(-4, { kick: "x... .... ....", shaker: ".... X... X.x.", block: ".... .... .... | .... .... x..." }),
];

const morning = {
  steps: 12,
  chords: "F | Am | Bb | F | Gm | Dm | G7 | C",
  parts: [tune("flute", `${THEME} | F5:4 D5 A4 | B4:2 D5 G5:6 F5:2 | E5:8 r:4`), ...waltz],
};

const neighbour = line(
  "reed",
  -7,
  `F4:8 A4:4  | C5:4 A4:2 G4 E4:4 | D4:8 Bb4:4 | C5:8 A4:4
   Bb4:8 G4:4 | D4:4 F4 Bb4       | Bb4:8 G4:4 | A4:8 r:4`,
);

const market = { steps: 12, chords: CLOSING_CHORDS, parts: [tune("flute", CLOSED), neighbour, ...waltz] };

const dusk = {
  steps: 12,
  chords: "Dm | Am | Bb | F | Bb | Bbm | F/C | C7",
  parts: [
    tune(
      "reed",
      `A5:8 G5:2 F5 | E5:4 A4 C5       | F5:8 E5:2 D5 | C5:4 A4 C5
       D5:4 F5 Bb5  | Db6:6 C6:2 Bb5:4 | A5:4 F5 C5   | E5:4 G5 Bb4`,
    ),
    pad("strings", -14, "A3"),
    figure("harp", -9, "F3", "1:2 2 3 4 3 2"),
    figure("roundBass", -3, "E2", "B:12"),
    beat(-7, { shaker: ".... X... X..." }),
  ],
};

const home = {
  steps: 12,
  chords: CLOSING_CHORDS,
  parts: [tune("flute", CLOSED), line("bell", -13, CLOSED, 1), neighbour, pad("strings", -17, "F3"), ...waltz],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "F major",
  accidentals: ["B", "Db"],
  tempo: 112,
  echo: { steps: 2, gain: 0.2 },
  loops: true,
  sections: [morning, market, dusk, home],
};
