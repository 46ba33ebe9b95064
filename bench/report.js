export const report = (label, figure, aim = "") =>
  console.log(`${label.padEnd(62)} ${figure.padStart(12)}${aim && `   (aim: ${aim})`}`);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
