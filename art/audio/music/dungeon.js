import { beat, figure, line, pad, tune } from "../notation.js";

// A bell falls through its chord like dripping water, over a heartbeat. G major is a glimpse of light.
const heartbeat = beat(-2, {
  kick: "X.x. .... .... ....",
  lowTom: ".... .... .... .... | .... .... .... ..x.",
  block: ".... .... ..x. .... | .... ..x. .... ....",
});

const descent = {
  steps: 16,
  chords: "Dm | G/D | Dm | Bb | Gm | Dm/F | Gm | A",
  parts: [
    tune(
      "bell",
      `A5:6 F5:2 D5:4 E5:2 F5  | D5:4 B4:12     | A5:6 F5:2 D5:4 F5:2 A5 | Bb5:4 F5:12
       G5:6 D5:2 Bb4:4 C5:2 D5 | F5:4 A4:10 D5:2 | Bb4:4 D5 G5:6 F5:2     | E5:4 C#5:12`,
    ),
    pad("strings", -15, "F3"),
    figure("harp", -9, "D3", "1:2 3 4 3 5 3 4 3"),
    figure("roundBass", -4, "A1", "B:12 O:4"),
    heartbeat,
  ],
};

const depths = {
  steps: 16,
  chords: "Bb | C | Am | Dm | Gm | Eb | Asus4 | A",
  parts: [
    tune(
      "flute",
      `D5:8 F5:4 D5  | E5:6 D5:2 C5:8      | C5:8 E5:4 C5 | D5:6 C5:2 A4:8
       Bb4:4 D5 G5:8 | G5:6 F5:2 Eb5:4 Bb4 | D5:8 E5:4 D5 | C#5:12 r:4`,
    ),
    line("bell", -10, "r:16 | r:8 G6:3 E6:1 C6:4 | r:16 | r:8 A6:3 F6:1 D6:4 | r:16 | r | r | r:8 E6:3 C#6:1 A5:4"),
    pad("strings", -12, "G3"),
    figure("harp", -8, "D3", "1:2 2 3 4 5 4 3 2"),
    figure("roundBass", -3, "A1", "B:6 B:2 F:8"),
    heartbeat,
    beat(-7, { shaker: ".... X..x .... X..." }),
  ],
};

/** @type {import("../notation.js").Score} */
export default {
  key: "D minor",
  accidentals: ["B", "C#", "Eb"],
  tempo: 80,
  echo: { steps: 2, gain: 0.32 },
  loops: true,
  sections: [descent, depths],
};
