import { beat, figure, line, pad, tune } from "../notation.js";

// A fireside air in two. The fiddle's motif snaps short and long, as a wick catches, over a picked guitar.
const THEME = `
  C#5:1 E5:3 E5:2 F#5:1 E5 | A5:3 F#5:1 D5:4
  C#5:1 E5:3 C#5:2 A4      | B4:6 A4:1 B4
  C#5:1 E5:3 E5:2 F#5:1 E5 | A5:3 B5:1 A5:2 F#5`;
const CHORDS = "A | D | A F#m | E | A | D";

const picking = [figure("guitar", -8, "E3", "1:2 3:1 4 2:2 3+4"), figure("roundBass", -5, "E2", "B:4 F")];

const firstLamp = {
  steps: 8,
  chords: `${CHORDS} | F#m B7 | E`,
  parts: [tune("fiddle", `${THEME} | A5:1 F#5:3 D#5:2 F#5 | E5:6 r:2`), ...picking, beat(-9, { shaker: "..x. ..X." })],
};

const everyWindow = {
  steps: 8,
  chords: `${CHORDS} | A/E E7 | A`,
  parts: [
    tune("fiddle", `${THEME} | E5:1 C#5:3 B4:3 C#5:1 | A4:6 r:2`),
    line("ocarina", -7, "A4:4 C#5 | D5 A4 | A4 F#4 | G#4:2 F#4 E4:4 | A4 C#5 | F#5 D5 | A4 G#4 | E4:2 A4 C#5 E5"),
    ...picking,
    beat(-7, { kick: "x... ....", shaker: "..X. ..Xx", block: ".... x..." }),
  ],
};

// The dance stops for a parlour song in long notes.
const beyondThePalisade = {
  steps: 8,
  chords: "D | C#7 | F#m | A7/E | D | G | Bm | Esus4 E7",
  parts: [
    tune("ocarina", "F#5:4 A5 | G#5:6 E#5:2 | F#5:4 C#5 | E5 G5 | F#5 A5 | B5:6 G5:2 | F#5:4 D5 | B4 E5:2 D5"),
    pad("strings", -15, "G3"),
    figure("guitar", -8, "F#3", "1:2 2 3 4 | 5 4 3 2"),
    figure("roundBass", -4, "E2", "B:8"),
  ],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "A major",
  accidentals: ["D#", "E#", "G"],
  tempo: 82,
  echo: { steps: 2, gain: 0.16 },
  loops: true,
  sections: [firstLamp, everyWindow, beyondThePalisade],
};
