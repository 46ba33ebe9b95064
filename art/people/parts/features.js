// What sets one face apart from another. All of it measures from the head's top left corner.

/**
 * @typedef {object} Features
 * @property {keyof typeof JAWS} jaw
 * @property {keyof typeof EYES} eyes
 * @property {keyof typeof BROWS} brows
 * @property {keyof typeof NOSES} [nose] Otherwise it is too small to see.
 * @property {keyof typeof MOUTHS} [mouth] At rest. Otherwise it is that of their mien.
 * @property {keyof typeof SPACINGS} [set] How far apart the eyes are.
 * @property {keyof typeof AGES} [age]
 */

/** Each starts at the top of the ear, one pixel left of the skull. `drop` is how much lower than usual the mouth is. */
export const JAWS = {
  oval: {
    drop: 0,
    grid: `
      .3333333333333232
      .3333333333333323
      .3333333333333323
      .333333333333323.
      ..333333333332...
      ...3333333322....
      .....333322......`,
  },
  square: {
    drop: 0,
    grid: `
      .3333333333333232
      .3333333333333323
      .3333333333333323
      .333333333333323.
      .33333333333322..
      ..333333333322...
      ...3333333222....`,
  },
  round: {
    drop: 0,
    grid: `
      .3333333333333232
      33333333333333323
      33333333333333323
      3333333333333332.
      3333333333333322.
      .33333333333322..
      ...3333333322....`,
  },
  pointed: {
    drop: 0,
    grid: `
      .3333333333333232
      .3333333333333323
      .3333333333333223
      ..33333333332223.
      ...333333332.....
      ....3333332......
      .....33332.......
      ......32.........`,
  },
  long: {
    drop: 1,
    grid: `
      .3333333333333232
      .3333333333333223
      .3333333333333223
      ..33333333333223.
      ..33333333332....
      ..33333333332....
      ...333333332.....
      ...33333322......
      ....333322.......`,
  },
  gaunt: {
    drop: 0,
    grid: `
      .3333333333333232
      .3333333333333323
      .4333333333343223
      ..23333333322223.
      ...2333333222....
      ...333333322.....
      ...33333332......
      ....433322.......`,
  },
  heavy: {
    drop: 1,
    grid: `
      .3333333333333232
      .3333333333333323
      33333333333333323
      3333333333333332.
      3333333333333332.
      3333333333333322.
      .333333333333322.
      ..3233333323222..
      ...322222222.....`,
  },
};

/** From the seventh row. # is lash, * glint, w white, i and I iris, and s a shadow on the skin. */
export const EYES = {
  steady: `
    .............
    .####...####.
    ..*#w...*#w..
    ..iiw...iiw..
    ..II....II...`,
  doe: `
    ..###...####.
    ####w...###w#
    .#*#w...#*#w.
    .iIiw...iIiw.
    ..II.....II..`,
  eager: `
    ..##.....##..
    .#*##...#*##.
    .w##w...w##w.
    .wiiw...wiiw.
    ..II.....II..`,
  round: `
    .............
    ..###...###..
    ..w#w...w#w..
    ..wiw...wiw..
    .............`,
  bead: `
    .............
    .............
    ...#.....#...
    ...#.....#...
    .............`,
  button: `
    .............
    .###.....###.
    ..*#.....*#..
    ..##.....##..
    ..II.....II..`,
  narrow: `
    .............
    .............
    .####...#####
    ..Iiw...Iiww.
    .............`,
  feline: `
    #...........#
    .##.......##.
    .wi##...##iw.
    ..IIw...wII..
    .............`,
  gentle: `
    .............
    ..###...###..
    .#*#w...*#w#.
    #.iIw...iIw.#
    .............`,
  almond: `
    .............
    ####....#####
    ..*##...*#w..
    ..iIw...iIw..
    .............`,
  sleepy: `
    .............
    ..sss...sss..
    .####...####.
    .wiIw...wiIw.
    ..ss.....ss..`,
  sunken: `
    .............
    .ssss...ssss.
    .s###...###s.
    ..Iws...sIw..
    ..ss.....ss..`,
  crinkled: `
    .............
    .............
    ..###...###..
    .#..s...s..#.
    .............`,
};

/** How far the far and the near eye move. */
export const SPACINGS = { close: [0, -1], even: [0, 0], wide: [-1, 0] };

/** From the fifth row. b is brow, and B its lit hairs. */
export const BROWS = {
  fine: "............. ..bb.....bb.. .............",
  arched: "..bb.....bb.. .b.........b. .............",
  level: "............. ............. .bbbb...bbbb.",
  thick: "............. .bbbb...bbbbb .bbb.....bbb.",
  stern: "............. bb.........bb .bbbb...bbbb. ....b...b....",
  worried: "............. ...bb...bb... .bb.......bb.",
  cocked: ".........bbb. ........b...b .bbbb........",
  bushy: "............. .BBBB...BBBB. BBBbb...bbBBB Bb.........bB",
};

/** From the ninth row, in the tones of the skin, or a to f for a flush. */
export const NOSES = {
  dot: "........ ........ ........ .....1..",
  snub: "........ ........ .....4.. .....21.",
  straight: "......2. .....42. .....42. .....11.",
  broad: "........ ........ .....44. ....1221",
  hooked: ".....42. ....442. ...4432. ...3111.",
  ruddy: "........ .....ed. ....eddc .....cb.",
};

/** From the ninth row, in the same tones. */
export const AGES = {
  young: "............. ............. ............. .dd......ddd.",
  grown: ".",
  worn: "............. ............. ............. .........2... ..2.......2..",
  old: "............. ............2 ...........2. .2.......2..2 ..2......12.. .........2...",
};

/** From just under the eyes. m is lip, r a red lip, o the open mouth, t tongue and w teeth. */
export const MOUTHS = {
  smile: "....... .m..m.. ..mm...",
  small: "....... ....... ..mm...",
  firm: "....... ....... ..mmm..",
  grin: "....... .m...m. ..mmm..",
  smirk: "....... ....m.. ..mm...",
  wide: "....... m.....m .mmmmm.",
  beam: "....... .owwwo. ..ooo..",
  crooked: "....... .....m. ..mmm..",
  rosebud: "....... ....... ..rr...",
  soft: "....... .m..m.. ..rr...",
  open: "....... .oooo.. ..tt...",
  grim: "....... ....... .mmmm.. .....m.",
  grit: "....... .owwwo. ..mmm..",
  shout: "....... ..ooo.. ..oto..",
  chant: "....... ..oo... ..to...",
  gasp: "....... ..ooo.. .o...o.",
  laugh: "....... .owwwo. ..oto..",
};
