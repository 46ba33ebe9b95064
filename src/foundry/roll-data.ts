/** Puts numbers in place of `@level` and its like. A negative one takes over the sign before it. */
export const withRollData = (written: string, rollData: object = {}): string =>
  Roll.replaceFormulaData(written, { ...rollData })
    .replace(/\+\s*-/g, "-")
    .replace(/-\s*-/g, "+");

/** The inside of `[[1d6]]` or `[[/save dex]]`. */
const BRACKETED = /(?<=\[\[)[^\]<]{1,200}(?=\]\])/g;

/** Foundry reads the numbers and throws the dice each time that it draws a text. A card must stay the same for everyone. */
export async function withRollsMade(html: string, rollData?: object): Promise<string> {
  const filled = [...html.matchAll(BRACKETED)].map(([written]) => withRollData(written, rollData));
  const made: string[] = [];
  for (const formula of filled) {
    const isRoll = !formula.startsWith("/") && Roll.validate(formula);
    made.push(
      isRoll
        ? String((await new Roll(formula).evaluate({ allowInteractive: false })).total)
        : formula.replaceAll("<", "&lt;"),
    );
  }
  return html.replace(BRACKETED, () => made.shift() ?? "");
}
