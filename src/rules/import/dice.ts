// Dice as old books print them.
import { formatFormula, parseFormula } from "../dice/formula";
import { diceOfRange } from "../dice/ranges";

export function cleanDice(formula: string): string | null {
  const parsed = parseFormula(formula);
  return parsed && formatFormula(parsed);
}

/** The number or dice that a value starts with, taking a range for the likeliest dice. */
export function leadingDice(value: string): string | null {
  const [, dice, low, high, flat] = /^(?:(\d*d\d+(?: ?[+-] ?\d+)?)|(\d+) ?(?:-|to) ?(\d+)|(\d+))/i.exec(value) ?? [];
  return cleanDice(low ? diceOfRange(Number(low), Number(high)) : (dice ?? flat ?? ""));
}
