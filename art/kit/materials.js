/** Hue, saturation and lightness. @typedef {readonly [number, number, number]} Material */

/** @satisfies {Record<string, Material>} */
export const M = {
  white: [230, 20, 90],
  ink: [260, 40, 12],
  stone: [235, 10, 52],
  steel: [215, 22, 72],
  iron: [228, 18, 38],
  gold: [44, 90, 56],
  brass: [36, 62, 48],
  bone: [42, 45, 80],
  cream: [40, 50, 84],
  sand: [38, 42, 62],
  wood: [24, 48, 38],
  leather: [20, 42, 30],
  skin: [24, 72, 72],
  red: [2, 72, 50],
  wine: [342, 52, 40],
  pink: [345, 60, 66],
  fire: [24, 100, 58],
  green: [120, 42, 40],
  slime: [150, 65, 48],
  teal: [172, 55, 44],
  ice: [190, 80, 74],
  cyan: [186, 90, 62],
  blue: [218, 65, 52],
  violet: [268, 50, 50],
  night: [255, 35, 26],
};

/** @param {number} hue @param {number} saturation @param {number} lightness */
function hex(hue, saturation, lightness) {
  const light = lightness / 100;
  const spread = (saturation / 100) * Math.min(light, 1 - light);
  const channels = [0, 8, 4].map((offset) => {
    const sector = (offset + (hue + 360) / 30) % 12;
    return Math.round(255 * (light - spread * Math.max(-1, Math.min(sector - 3, 9 - sector, 1))));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

const [VIOLET, YELLOW] = [260, 55];

/** @param {number} hue @param {number} goal @param {number} share */
const toward = (hue, goal, share) => hue + (((goal - hue + 540) % 360) - 180) * share;

/** @type {WeakMap<Material, string[]>} */
const ramps = new WeakMap();

/** Six tones: the outline, two shadows that lean to violet, the colour itself, and two lights that lean to yellow. @param {Material} material */
export function rampOf(material) {
  const known = ramps.get(material);
  if (known) return known;
  const [hue, saturation, lightness] = material;
  const ramp = [
    hex(toward(hue, VIOLET, 0.35), saturation * 0.7, lightness * 0.26),
    hex(toward(hue, VIOLET, 0.16), saturation * 0.85, lightness * 0.58),
    hex(toward(hue, VIOLET, 0.06), saturation * 0.95, lightness * 0.8),
    hex(hue, saturation, lightness),
    hex(toward(hue, YELLOW, 0.12), saturation, lightness + (100 - lightness) * 0.32),
    hex(toward(hue, YELLOW, 0.2), saturation, lightness + (100 - lightness) * 0.72),
  ];
  ramps.set(material, ramp);
  return ramp;
}

/** The same material further from the light, for a far limb. @param {Material} material @returns {Material} */
export const shaded = ([hue, saturation, lightness], share = 0.72) => [hue, saturation * 0.9, lightness * share];
