// Eyes and brows. A bar parts the near one from the far one. The marks are explained in expression.js.

/** @import { Mood } from "./moods.js" */

const SMILING = `
  ..........|.......
  ..........|.......
  ....###...|..###..
  ..#######.|.#####.
  .##+...+##|##...#.
  .#.......+|+......
  ...-----..|..---..`;

const STARING = `
  ...#####..|.####..
  .###gggg##|#gggg#.
  .#gww*piw.|.w*pi#.
  ..wwwippw.|.wipp..
  ..+wwILIw.|.wILI..
  ...sssss..|..sss..`;

/** They are named as a sprite's eyes are. @type {Record<string, Record<Mood, string>>} */
export const EYES = {
  lashes: {
    calm: `
      ....---...|..--...
      #..#####..|.####.#
      .########.|######.
      .##gg*ppi#|.g*pi#.
      ..#wwippi.|.wipi..
      ..+wwIppI.|.wIpI..
      ...wwILLI.|.wILL..
      ....ssss..|..sss..`,
    glad: `
      ..........|.......
      ..........|.......
      ....####..|..###..
      #.#######.|.#####.
      .###....##|##...##
      .##......+|+....#.
      ..........|.......`,
    angry: `
      ..........|.......
      #.###.....|....#.#
      .######s..|.s####.
      .##gg####s|s###i#.
      ..#ww*pp##|#g*pi..
      ..+wwIppI.|.wIpI..
      ...++ILL+.|.+IL+..
      ..........|.......`,
    sad: `
      ..........|.......
      .....sss..|.ss....
      ....#####.|####...
      ..####ppi#|.gp###.
      ###gg*ppi.|.w*pi##
      .+wwwIpp*.|.wIp*..
      ...wwLLLL.|.wLLL..
      ....ssss..|..sss..`,
    startled: `
      #..#####..|.####.#
      .###gggg#.|#gggg#.
      .#gwwiiiw#|+wiii#.
      .#www*pIw.|.w*pI..
      .+wwwIpIw.|.wIpI..
      ..wwwwLww.|.wwLw..
      ..+wwwww+.|.+ww+..
      ....sss...|..ss...`,
  },
  bright: {
    calm: `
      ..........|.......
      ...#####..|.####..
      ..##gipi#.|#gipi#.
      .#+ww*ppi+|.w*pi+.
      ..wwwippi.|.wipi..
      ..wwwIppI.|.wIpI..
      ...wwILLI.|.wILL..
      ....ssss..|..sss..`,
    glad: SMILING,
    angry: `
      ..........|.......
      ..##......|.....#.
      .#####s...|..s###.
      .#gwg####s|s###i+.
      ..www*pp##|#w*pi..
      ..wwwIppI.|.wIpI..
      ...++++++.|.++++..`,
    sad: `
      ..........|.......
      ......##..|.##....
      ....####i#|#g###..
      ..###*ppi.|.w*p##.
      .#gwwippi.|.wipi#.
      ..wwwIpp*.|.wIp*..
      ...wwLLLL.|.wLLL..
      ....ssss..|..sss..`,
    startled: `
      ...#####..|.####..
      ..#ggggg#.|#gggg#.
      .#gwwiiiw#|+wiii#.
      ..www*ppw.|.w*pp..
      ..wwwIppw.|.wIpp..
      ..+wwILIw.|.wILI..
      ...+wwww..|..www..
      ....sss...|..ss...`,
  },
  bold: {
    calm: `
      ..........|.......
      ...------.|-----..
      ..#######s|s#####.
      .##gg*pp##|.g*pp#.
      ..+wwippi.|.wipi..
      ...wwILLI.|.wILI..
      ....ssss..|..sss..`,
    glad: `
      ..........|.......
      ....----..|..---..
      ...#####..|.####..
      s.########|######.
      .##......+|+....#.
      s..sssss..|..sss..`,
    angry: `
      ..........|.......
      ..sss.....|....ss.
      .#####ss..|.ss###.
      .#gww####s|s###g+.
      ..+wwwpi##|#wpiw..
      ...++wII+.|.+II+..
      ....----..|..---..`,
    sad: `
      ..........|.......
      .....----.|---....
      ...sss###.|###ss..
      ..#####pp#|.g####.
      .##gw*ppi.|.w*pi#.
      ...wwILLI.|.wILI..
      ....ssss..|..sss..`,
    startled: STARING,
  },
  sly: {
    calm: `
      ..........|.......
      ...-----..|.----..
      #.######..|.####.#
      .#########|######.
      ..#ggIpp*.|.gIp*..
      ...+wIIIi.|.+III..
      .....sss..|..ss...`,
    glad: `
      ..........|.......
      ..........|.......
      ....---...|..--...
      #..#####..|.####.#
      .###sss###|##ss##.
      ..........|.......
      ...-----..|..---..`,
    angry: `
      ..........|.......
      #.........|......#
      .####ss...|..ss##.
      ..#g####s.|.s###..
      ..+wwwpp##|##pp+..
      ...++wIL+.|.+IL+..
      .....---..|..--...`,
    sad: `
      ..........|.......
      .....----.|---....
      ...ssssss.|ssss...
      ..sss#####|####s..
      .#####ppi.|.gp###.
      #..wwILL*.|.wIL*.#
      ....ssss..|..sss..`,
    startled: STARING,
  },
  // A villain's, which stay open when the mouth smiles.
  cold: {
    calm: `
      ..ssss....|....ss.
      .#####sss.|.ss###.
      ..########|#####..
      ..+gwLpL*.|.gLpL..
      ...+wILI+.|.+ILI..
      ....++++..|..+++..
      ...sssss..|..ss...`,
    glad: `
      ..ssss....|....ss.
      .####ssss.|.sss##.
      ..########|#####..
      ..+gwLpL*.|.gLpL..
      ..s++++++.|.++++s.
      .s........|.......
      ...sssss..|..ss...`,
    angry: `
      ..........|.......
      .###ss....|....s#.
      .#g####s..|.s####.
      .#wwwL###s|s##Lw+.
      ..+wwLpL*#|#wLpL..
      ...++ILI+.|.+ILI..
      ...sssss..|..sss..`,
    sad: `
      .....ssss.|sss....
      ...ssssss.|sssss..
      ..sssssss.|.sssss.
      .#sssssss#|#ssss#.
      ..#######.|.####..
      ..........|.......
      ...sssss..|..ss...`,
    startled: STARING,
  },
  wise: {
    calm: `
      ..........|.......
      ....ssss..|.sss...
      s..######.|#####..
      .s##g*pp+.|.g*p##.
      s..wwIpI..|.wIpI..
      ....ssss..|..sss..
      ...-......|.......
      ....----..|..--...`,
    glad: SMILING,
    angry: `
      ..........|.......
      ..sss.....|....ss.
      s.####ss..|.ss###.
      .s#gw####s|s###g..
      s..+wwpI+.|.wpI+..
      ....ssss..|..sss..
      ...-......|.......
      ....----..|..--...`,
    sad: `
      ..........|.......
      .....ssss.|sss....
      ...sssss#.|#ssss..
      .ss######.|.####s.
      s##gwIp*..|.wIp*#.
      ....ssss..|..sss..
      ...s......|.......
      ....ssss..|..ss...`,
    startled: STARING,
  },
};

/** The line of the brows, which is thickened for those who have more of them. @type {Record<Mood, string>} */
export const BROWS = {
  calm: `
    ...........|.......
    ...........|.......
    ...........|.......
    ...bbbbb...|..bbbb.
    .Bb.....bB.|.b....B`,
  glad: `
    ...........|.......
    ...........|.......
    ....bbbb...|..bbb..
    ..bb....bB.|.b...b.
    .B.........|......B`,
  angry: `
    ...........|.......
    ...........|.......
    ...........|.......
    .Bbb.......|......b
    ...bbb.....|....bb.
    .....bbb..s|s.bbb..
    .......bbbs|bbb....
    .........b.|b......`,
  sad: `
    ...........|.......
    ...........|.......
    .........b.|b......
    .......bb..|.bb....
    ....bbb....|...bb..
    .Bbb.......|.....bB`,
  startled: `
    ...........|.......
    ....bbbb...|..bbb..
    ..bb....bB.|.b...b.
    .B.........|......B`,
};
