import { beat, figure, inBar, line, pad, tune } from "../notation.js";

// The travel theme with its swing walked out of it, slow and even, over a bass that goes down the hill.
const THEME = "Eb5:2 Bb4 Eb5 F5 G5:4 Bb5 | Ab5:2 F5 Db5 F5 Eb5:8";
const CHORDS = "Eb Gm/D | Db Ab/C";

const bass = figure("roundBass", -4, "F2", "B:8 B");

const lookingBack = {
  steps: 16,
  chords: `${CHORDS} | Cm | Ab Bb`,
  parts: [
    tune("piano", `${THEME} | Eb5:2 Bb4 Eb5 F5 G5:4 C6 | C6:2 Bb5 Ab5 G5 F5:8`),
    figure("piano", -9, "G3", "1:2 2 3 4 1 2 3 2"),
    pad("strings", -17, "G3"),
    bass,
  ],
};

// The relative minor, in falling sighs, for those who did not come home.
const emptyChairs = {
  steps: 16,
  chords: "Cm Gm/Bb | Ab Eb/G | Fm G7 | Ab Bb",
  parts: [
    tune("fiddle", "G5:6 Eb5:2 D5:6 Bb4:2 | C5:4 Eb5:2 Ab5 G5:8 | Ab5:6 F5:2 D5:4 B4 | C5:2 Eb5 Ab5 C6 Bb5:4 F5:2 D5"),
    line("horn", -8, "Eb4:8 G4 | Ab4 Bb4:4 G4 | F4:8 G4:4 F4 | Eb4:8 D4:4 F4"),
    figure("piano", -15, "G3", "1+2+3:4 1+2+3 1+2+3 1+2+3"),
    bass,
    inBar(-1, beat(-7, { lowTom: ".... .... x.x. xxXX" })),
  ],
};

// The tune reaches its top note at last, and the chord under it turns minor.
const HOMECOMING = `${THEME} | Eb5:2 G5 Bb5 C6 Eb6:4 Cb6 | Bb5:2 G5 F5:4 Eb5:8`;

const roadsEnd = {
  steps: 16,
  chords: `${CHORDS} | Cm Abm | Eb/Bb Bb7 Eb Eb`,
  parts: [
    tune("fiddle", HOMECOMING),
    line("horn", -2, HOMECOMING, -1),
    pad("strings", -11, "G3"),
    figure("harp", -11, "Eb3", "1:1 2 3 4 5 6 5 4 1 2 3 4 5 4 3 2"),
    figure("roundBass", -6, "F1", "B+O:8 B+O"),
    beat(-6, { lowTom: "X... .... x... ...." }),
    inBar(0, beat(-6, { cymbal: "X... .... .... ...." })),
  ],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "Eb major",
  accidentals: ["Db", "B"],
  tempo: 74,
  echo: { steps: 2, gain: 0.24 },
  loops: true,
  sections: [lookingBack, emptyChairs, roadsEnd],
};
