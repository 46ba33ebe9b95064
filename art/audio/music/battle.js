import { beat, figure, inBar, line, pad, tune } from "../notation.js";

// The whole piece leans on one rhythm, three and three and two, under a motif that leaps a fourth and climbs on.
const THEME = `
  B4:3 E5 F#5:2 G5:4 F#5:2 E5 | G5:6 E5:2 C5:4 r
  A4:3 D5 E5:2 F#5:4 E5:2 D5  | F#5:6 D5:2 B4:4 r
  B4:3 E5 F#5:2 G5:4 A5:2 B5  | C6:6 B5:2 G5:4 E5`;

const bass = figure("pickedBass", -2, "A1", "B:3 B O:2 B B F O");
const sparks = figure("chip", -13, "G3", "1:1 2 3 4 3 2 4 3 1 2 3 4 3 2 4 3");
const crash = inBar(0, beat(-2, { cymbal: "X... .... .... ...." }));
const fill = inBar(-1, beat(-3, { highTom: ".... .... .Xx. ....", lowTom: ".... .... ...X .xXx" }));
const drive = beat(-2, {
  kick: "X..x ..X. X... ..x.",
  snare: ".... X... .... X... | .... X... .... X..x",
  hat: "X.x. X.x. X.x. X.xx",
});

const opening = {
  steps: 16,
  chords: "Em | C D | Em | C D",
  parts: [
    figure("brass", -6, "E4", "1+2+3:3 1+2+3 1+2+3:2 r:8 | 1+2+3:3 1+2+3 r:2 1+2+3:3 1+2+3 r:2"),
    line("lead", -3, "r:8 E5:1 F#5 G5 A5 B5:4 | r:16 | r:8 B5:1 A5 G5 F#5 E5:4 | r:16"),
    bass,
    sparks,
    drive,
    crash,
    fill,
  ],
};

const question = {
  steps: 16,
  chords: "Em | C | D | Bm | Em | C | Am | B",
  parts: [
    tune("lead", `${THEME} | A5:3 G5 E5:2 C5 E5 A5 G5 | F#5:8 D#5:4 r`),
    pad("strings", -14, "G3"),
    bass,
    sparks,
    drive,
    crash,
  ],
};

const answer = {
  steps: 16,
  chords: "Em | C | D | Bm | Em | C | Am B | Em",
  parts: [
    tune("lead", `${THEME} | A5:3 C6 A5:2 F#5:3 D#5 F#5:2 | E5:12 r:4`),
    line(
      "horn",
      -5,
      `G4:8 B4  | C5:8 r:2 E4 G4 E4 | F#4:8 A4   | B4:8 r:2 D4 F#4 D4
       G4:8 E4  | E4:8 G4           | C5:8 B4    | G4:8 r:2 E4 G4 B4`,
    ),
    pad("strings", -16, "G3"),
    bass,
    sparks,
    drive,
    crash,
    fill,
  ],
};

const rally = {
  steps: 16,
  chords: "C | D | Bm | Em | Am | D | G | B7",
  parts: [
    tune(
      "brass",
      `G5:10 E5:2 G5 C6  | A5:8 F#5:4 D5      | F#5:10 D5:2 F#5 B5 | G5:8 E5:4 B4
       C5:4 E5 A5:6 G5:2 | F#5:4 A5 D6:6 C6:2 | B5:8 G5:4 B5       | A5:6 G5:2 F#5:4 D#5`,
    ),
    pad("strings", -11, "A3"),
    figure("harp", -10, "E4", "1:2 2 3 4 3 2 3 2"),
    figure("pickedBass", -2, "A1", "B:2 B O B B B O F"),
    beat(-2, { kick: "X... ..x. ..X. ....", snare: ".... .... X... ....", hat: "X.x. X.x. X.x. X.x." }),
    crash,
  ],
};

const CLIMB = "G4:3 C5 D5:2 E5:8 | A4:3 D5 E5:2 F#5:8 | B4:3 E5 F#5:2 B5:8 | B5:3 F#5 D#5:2 B4:4 r";

const climb = {
  steps: 16,
  chords: "C | D | Bsus4 | B",
  parts: [tune("lead", CLIMB), line("horn", -6, CLIMB, -1), pad("strings", -13, "G3"), bass, sparks, drive, fill],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "E minor",
  accidentals: ["D#"],
  tempo: 152,
  echo: { steps: 3, gain: 0.2 },
  loops: true,
  sections: [opening, question, answer, rally, climb],
};
