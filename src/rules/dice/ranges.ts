// Dice as old books print them, and as people who learned from those books type them.
import { plainCharacters } from "../text";

const USUAL_DICE = [4, 6, 8, 10, 12, 20, 3, 100, 2];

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

export function diceOfRange(low: number, high: number): string {
  const { plain, others } = readingsOfRange(low, high);
  return plain[0] ?? others[0] ?? diceFor(1, high - low + 1, low);
}

/** Turns "2-8" or "2 to 8" into its likeliest dice. Anything else is left as it is. */
export function withRangeAsDice(typed: string): string {
  const [, low, high] = /^(\d{1,4}) ?(?:-|to) ?(\d{1,4})$/i.exec(plainCharacters(typed)) ?? [];
  return Number(low) < Number(high) ? diceOfRange(Number(low), Number(high)) : typed;
}
