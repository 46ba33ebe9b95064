/** A to Z, and then A2 and so on. */
const letterAt = (index: number): string =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : String(Math.floor(index / 26) + 1));

/** The first lettered form of a name that isn't taken. */
export function freeName(name: string, taken: readonly string[]): string {
  for (let index = 0; ; index++) if (!taken.includes(`${name} ${letterAt(index)}`)) return `${name} ${letterAt(index)}`;
}

/** Without the letter or number that tells it from its fellows. */
export const kindName = ({ name }: { name: string }): string =>
  name.replace(/\s+(\(\d+\)|\d+|[A-Z]{1,2}|[A-Z]\d)$/, "");

/** Gives a letter to each name that has a twin, or whose fellows have letters. The first of those with the same letter keeps it. */
export function withLetters(names: readonly string[]): string[] {
  const lettered = [...names];
  for (const [index, name] of names.entries()) {
    const kind = kindName({ name });
    const hasFellow = names.some((other, at) => at !== index && (other === name || other === `${name} A`));
    if (kind === name ? hasFellow : names.indexOf(name) < index) lettered[index] = freeName(kind, lettered);
  }
  return lettered;
}
