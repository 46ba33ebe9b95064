// Each runs from a dark rim, which holds the shape against a bright backdrop, to a white heart.

/** @typedef {readonly [string, string, string, string, string]} Light */

/** @satisfies {Record<string, Light>} */
export const L = {
  steel: ["#27357e", "#5c82dc", "#a5c8ff", "#e0efff", "#ffffff"],
  gold: ["#8a3f12", "#e8921c", "#ffd040", "#fff29a", "#ffffff"],
  sun: ["#c07414", "#f4b42c", "#ffe470", "#fff8c0", "#ffffff"],
  fire: ["#701428", "#dc321c", "#ff841c", "#ffd23e", "#fffad2"],
  blood: ["#560c2c", "#c41c3c", "#ff5252", "#ffb0a0", "#ffffff"],
  ice: ["#1c3c8c", "#3c8ce0", "#78d4f8", "#c4f4ff", "#ffffff"],
  storm: ["#38248c", "#7c68f0", "#ffe23c", "#fffab0", "#ffffff"],
  acid: ["#34500c", "#74a810", "#b8e818", "#ecff70", "#ffffe0"],
  life: ["#0c5440", "#1cac64", "#5cec8c", "#c0ffc0", "#ffffff"],
  mana: ["#201c84", "#3458ec", "#54a8ff", "#b0e8ff", "#ffffff"],
  mind: ["#601070", "#c42cac", "#ff6cd0", "#ffc0ec", "#ffffff"],
  hex: ["#28104c", "#6430b0", "#9c60ec", "#d0acff", "#f8f0ff"],
  ward: ["#0c4460", "#1498b0", "#44e4dc", "#b4fff0", "#ffffff"],
  smoke: ["#302838", "#50485c", "#787084", "#a8a0ac", "#d8d4d8"],
  /** Inside out: only its edge shines. */
  gloom: ["#b070f8", "#5c2ca0", "#2c1458", "#160a30", "#080414"],
};
