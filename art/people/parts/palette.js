/** @import { Material } from "../../kit/materials.js" */

/** @satisfies {Record<string, Material>} */
export const SKIN = {
  pale: [25, 62, 82],
  fair: [27, 68, 75],
  golden: [31, 64, 68],
  tan: [25, 54, 59],
  brown: [22, 46, 47],
  dark: [20, 42, 38],
};

/** @satisfies {Record<string, Material>} */
export const HAIR = {
  black: [245, 22, 23],
  navy: [222, 42, 32],
  umber: [16, 36, 25],
  chestnut: [20, 54, 36],
  auburn: [8, 60, 42],
  ginger: [22, 84, 52],
  blond: [42, 78, 60],
  flax: [46, 58, 76],
  grey: [225, 10, 62],
  snow: [235, 22, 85],
  rose: [338, 62, 68],
  lilac: [268, 42, 68],
};

/** @satisfies {Record<string, Material>} */
export const DYE = {
  crimson: [352, 72, 46],
  scarlet: [4, 80, 52],
  cherry: [340, 68, 42],
  rust: [16, 66, 44],
  orange: [26, 90, 55],
  saffron: [42, 88, 55],
  olive: [76, 36, 40],
  forest: [142, 42, 35],
  jade: [160, 52, 44],
  sea: [190, 58, 38],
  sky: [204, 72, 60],
  royal: [222, 64, 50],
  indigo: [238, 46, 42],
  purple: [270, 48, 45],
  dusk: [256, 36, 40],
  plum: [310, 40, 36],
  coral: [352, 74, 68],
  slate: [222, 20, 40],
  coal: [250, 18, 25],
  hide: [24, 44, 42],
  linen: [42, 42, 82],
  snow: [228, 36, 92],
  silver: [212, 32, 80],
};
