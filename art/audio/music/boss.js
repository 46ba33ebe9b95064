import { beat, figure, inBar, line, pad, tune } from "../notation.js";

// The theme limps in seven eighths and is shoved up a semitone. The lament that answers it walks in four.
const THEME = `
  C5:4 G5 Eb5:2 D5 Eb5   | C5:8 G4:6
  Db5:4 Ab5 F5:2 Eb5 F5  | G5:8 Eb5:6
  F5:4 C6 Ab5:2 G5 Ab5`;
const THREAT = `${THEME} | C6:4 Ab5 Eb5:6 | F5:4 Ab5 Db6:2 C6 Ab5 | B5:8 G5:2 D5 B4`;
const BLOW = `${THEME} | Db6:4 Ab5 F5:6 | D5:4 G5 B5:2 C6 D6 | C6:8 r:6`;

const limping = [
  figure("pickedBass", -1, "G1", "B:2 B O B B O F"),
  figure("chip", -13, "G3", "4:1 3 2 1 4 3 2 1 4 3 2 1 2 3"),
  beat(-1, { kick: "X.x. .... X.x...", snare: ".... X... ....X.", hat: "X.x. X.x. X.x.x." }),
  inBar(0, beat(-1, { cymbal: "X... .... ......" })),
  inBar(-1, beat(-2, { highTom: ".... ..Xx .x....", lowTom: ".... .... ...X.X" })),
];

const approach = {
  steps: 14,
  chords: "Cm | Db | Cm | G",
  parts: [
    figure("organ", -6, "C4", "1+2+3:3 r:1 1+2+3:3 r:1 1+2+3:6"),
    line("bell", -4, "G5:14 | Ab5 | G5 | B5"),
    ...limping,
  ],
};

const threat = {
  steps: 14,
  chords: "Cm | Cm | Db | Cm | Fm | Ab | Db | G",
  parts: [tune("organ", THREAT), pad("strings", -13, "G3"), ...limping],
};

const blow = {
  steps: 14,
  chords: "Cm | Cm | Db | Cm | Fm | Db | G | Cm",
  parts: [
    tune("organ", BLOW),
    line("brass", -5, BLOW, -1),
    figure("horn", -11, "Eb3", "1+2+3:2 r 1+2+3 r 1+2+3:4 r:2"),
    ...limping,
  ],
};

const crash = inBar(0, beat(-1, { cymbal: "X... .... .... ...." }));

const lament = {
  steps: 16,
  chords: "Fm | Bb | Eb | Ab | Ddim | G | Cm | G",
  parts: [
    tune(
      "brass",
      `Ab5:6 G5:2 F5:4 C5  | D5:4 F5 Bb5:6 Ab5:2 | G5:6 F5:2 Eb5:4 Bb4 | C5:4 Eb5 Ab5:6 G5:2
       F5:6 Eb5:2 D5:4 Ab4 | B4:4 D5 G5:6 F5:2   | Eb5:6 D5:2 C5:4 Eb5 | D5:12 r:4`,
    ),
    figure("organ", -11, "G3", "1:1 3 2 3 4 3 2 3 1 3 2 3 4 3 2 3"),
    pad("strings", -12, "G3"),
    figure("pickedBass", -1, "G1", "B:6 B:2 O:4 F"),
    beat(-1, {
      kick: "X... ..X. .... ....",
      snare: ".... .... X... ....",
      lowTom: ".... .... .... x.x.",
      hat: "X... x... X... x...",
    }),
    crash,
  ],
};

const rising = {
  steps: 16,
  chords: "Ab | F/A | Bb | G/B",
  parts: [
    tune("organ", "C5:4 Ab5 Eb5:2 C5 Eb5:4 | C5:4 A5 F5:2 C5 F5:4 | D5:4 Bb5 F5:2 D5 F5:4 | G5:4 B5 D6:8"),
    pad("horn", -10, "Ab3"),
    figure("pickedBass", -1, "G1", "B:2 B O B B B O B"),
    beat(-2, {
      kick: "X... X... X... X...",
      snare: "..x. ..x. ..x. ..x. | ..x. ..x. ..x. ..xx | x.xx x.xx x.xx x.xx | xxxx xxxx Xxxx XxXX",
    }),
    crash,
  ],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "C minor",
  accidentals: ["Db", "A", "B"],
  tempo: 160,
  echo: { steps: 2, gain: 0.22 },
  loops: true,
  sections: [approach, threat, blow, lament, rising],
};
