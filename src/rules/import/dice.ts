// Dice as old books print them.
import { formatFormula, parseFormula } from "../dice/formula";

const USUAL_DICE = [4, 6, 8, 10, 12, 20, 3, 100, 2];

export function cleanDice(formula: string): string | null {
  const parsed = parseFormula(formula);
  return parsed && formatFormula(parsed);
}

const diceFor = (count: number, faces: number, low: number): string =>
  `${count}d${faces}${low === count ? "" : `${low > count ? "+" : ""}${low - count}`}`;

/** The dice that a range such as 3-12 may stand for, the likeliest first. `plain` are those that books mean by it. */
export function readingsOfRange(low: number, high: number): { plain: string[]; others: string[] } {
  const fits = USUAL_DICE.flatMap((faces) => {
    const count = (high - low) / (faces - 1);
    return Number.isInteger(count) && count >= 1 && count <= Math.max(low, 1) && count <= 100 ? [{ count, faces }] : [];
  });
  const isPlain = ({ count }: { count: number }): boolean => count === 1 || count === low;
  const rank = ({ count, faces }: (typeof fits)[number]): number => (faces === 2 ? 2 : Number(count !== low));
  const written = (list: typeof fits): string[] => list.map(({ count, faces }) => diceFor(count, faces, low));
  return {
    plain: written(fits.filter(isPlain).sort((a, b) => rank(a) - rank(b))),
    others: written(fits.filter((fit) => !isPlain(fit) && fit.faces > 2)),
  };
}

/** The number or dice that a value starts with, taking a range for the likeliest dice. */
export function leadingDice(value: string): string | null {
  const [, dice, low, high, flat] = /^(?:(\d*d\d+(?: ?[+-] ?\d+)?)|(\d+) ?(?:-|to) ?(\d+)|(\d+))/i.exec(value) ?? [];
  if (!low) return cleanDice(dice ?? flat ?? "");
  const { plain, others } = readingsOfRange(Number(low), Number(high));
  return plain[0] ?? others[0] ?? cleanDice(diceFor(1, Number(high) - Number(low) + 1, Number(low)));
}
