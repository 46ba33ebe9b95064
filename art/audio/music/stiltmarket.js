import { beat, figure, line, pad, tune } from "../notation.js";

// A barcarolle in six eighths. The motif climbs a ladder and slips on the top rung, and the roof drips throughout.
const LADDER = "G4:4 Bb4:2 D5:3 C#5:1 D5:2";
const REFRAIN = `${LADDER} | E5:4 G5:2 A5 G5 E5 | G5:4 Db5:2 C5:4 A4:2 | G4:6 r`;
const REFRAIN_CHORDS = "Gm | C | Eb7 D7 | Gm";

const rocking = [
  figure("roundBass", -3, "D2", "B:4 r:2 F:4 r:2"),
  figure("marimba", -10, "G3", "r:2 1 2+3 r:4 2+3:2"),
  beat(-6, { lowTom: "x..... ......", shaker: "....x. x...X.", drip: "...... ...... | ...... ..X..x" }),
];

const ladders = {
  steps: 12,
  chords: `Gm | C | Gm | D7 | ${REFRAIN_CHORDS}`,
  parts: [tune("squeezebox", `${LADDER} | E5:4 C5:2 G4:6 | ${LADDER} | C5:4 A4:2 F#4:4 r:2 | ${REFRAIN}`), ...rocking],
};

// The bassoon puts a brave face on it, while the bass sinks by semitones.
const risingDamp = {
  steps: 12,
  chords: "Bb | F/A | Fm/Ab | G7 | Cm | Gm/Bb | A7 | D7",
  parts: [
    tune(
      "bassoon",
      `D4:6 F4:4 D4:2   | C4:10 r:2            | C4:6 F4:4 C4:2       | B3:10 r:2
       Eb4:6 G4:4 Eb4:2 | D4:4 C4:2 Bb3:4 G3:2 | C#4:4 E4:2 G4:4 E4:2 | F#4:2 r D4 A3 r:4`,
    ),
    line("squeezebox", -5, "r:12 | r:6 A5:3 G#5:1 A5:2 | r:12 | r:6 G5:3 F#5:1 G5:2 | r:12 | r | r | r:6 C5:2 Bb4 A4"),
    figure("marimba", -10, "A4", "1:2 2 3 4 3 2"),
    figure("roundBass", -3, "D2", "B:10 B:2"),
    beat(-8, { shaker: "x..... x...x.", drip: "...... ...... | ....X. ......" }),
  ],
};

const allHands = {
  steps: 12,
  chords: REFRAIN_CHORDS,
  parts: [
    tune("squeezebox", REFRAIN),
    line("bassoon", -5, "Bb3:6 G3 | C4 E4 | Eb4 F#3 | G3:4 D4:2 Bb3:4 G3:2"),
    pad("squeezebox", -17, "Bb3"),
    ...rocking,
  ],
};

// One bar too many, in which everybody waits for the leak.
const leak = {
  steps: 12,
  chords: "D7",
  parts: [line("bassoon", -2, "D3:2 r:4 Eb3:2 r D3"), beat(-3, { drip: "..X.x. ..X..." })],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "G minor",
  accidentals: ["E", "F#", "C#", "Ab", "B"],
  tempo: 106,
  echo: { steps: 2, gain: 0.27 },
  loops: true,
  sections: [ladders, risingDamp, allHands, leak],
};
