// Coins as old-school books write them: "40 gold pieces", "100 sp" or "3d6×10 gp".
import { formatFormula, parseFormula } from "../dice/formula";
import { withRangeAsDice } from "../dice/ranges";
import { toGold } from "../money";
import { refuse } from "../refusal";
import { plainCharacters, plainName, text, type Label } from "../text";
import { parseNumber } from "../typed-number";
import { cannotRead } from "./kind";
import { withFigures } from "./lists";

/** Each coin's worth in copper. */
const COINS: [RegExp, number][] = [
  [/^(?:gp|g|gold|coins?)$/, 100],
  [/^(?:sp|silver)$/, 10],
  [/^(?:cp|copper)$/, 1],
  [/^(?:ep|electrum)$/, 50],
  [/^(?:pp|platinum)$/, 500],
];

/** Dice or a number, and what each point of that is worth in copper. */
export interface Coins {
  formula: string;
  copper: number;
}

const AMOUNT_AND_COIN = /^([+-]?\s*[\dd][\dd\s.,'x×*+()to-]*?)\s*([a-z]+?)s?\.?(?: (?:pieces?|coins?))?$/;

function worthOfCoin(word: string): number | undefined {
  return COINS.find(([pattern]) => pattern.test(word))?.[1];
}

/** Undefined if it isn't coins at all. */
export function coinsIn(written: string): Coins | undefined {
  const plain = withFigures(plainName(plainCharacters(written))).replace(/\b([gscep])\.p\b/, "$1p");
  const [, amount = "", coin = ""] = AMOUNT_AND_COIN.exec(plain) ?? [];
  const each = worthOfCoin(coin);
  if (!each || /[,;] /.test(amount)) return undefined;
  const number = parseNumber(amount)?.value;
  if (number !== undefined && number < 0) refuse("Button.Negative", { word: written });
  if (number !== undefined) return { formula: "1", copper: Math.round(number * each) };
  const [, dice = amount, times = "1"] = /^\(?(.+?)\)?\s*[x×*]\s*(.+)$/.exec(amount) ?? [];
  const formula = parseFormula(withRangeAsDice(dice));
  const factor = parseNumber(times)?.value ?? 0;
  return formula && factor > 0 ? { formula: formatFormula(formula), copper: factor * each } : cannotRead(amount);
}

/** What doesn't make a whole silver is lost. */
export const copperAsGold = (copper: number): number => toGold(Math.floor(copper / 10));

export function coinsLabel({ formula, copper }: Coins): Label {
  const each = copper / 100;
  if (formula === "1") return text("Chip.Price", { price: copperAsGold(copper) });
  return text("Chip.Price", { price: each === 1 ? formula : `${formula} × ${each}` });
}
