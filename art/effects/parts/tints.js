// Lights that belong to the heroes' techniques. Like those in lights.js, each runs from a dark rim to a bright heart.

/** @satisfies {Record<string, import("./lights.js").Light>} */
export const TINT = {
  amber: ["#6c3008", "#cc7410", "#ffac28", "#ffdc78", "#fffbe0"],
  dusk: ["#1c1440", "#4c3494", "#8c64d8", "#e0a0f0", "#fff0ff"],
  rose: ["#480820", "#98102c", "#dc2044", "#ff6478", "#ffd0d4"],
  dust: ["#4c3828", "#6c543c", "#a08460", "#ccb488", "#f0e0bc"],
  night: ["#080820", "#141448", "#28287c", "#6c70d0", "#ffffff"],
};
