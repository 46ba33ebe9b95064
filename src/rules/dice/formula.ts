import { refuse } from "../refusal";
import { plainCharacters } from "../text";
import { signed } from "./terms";

export interface Die {
  count: number;
  faces: number;
}

export interface Formula {
  dice: Die[];
  flat: number;
}

export const MAX_DICE = 100;
export const MAX_FACES = 1000;
export const MAX_LENGTH = 100;
const PART = /^([+-]?)(?:(\d*)d(\d+)|(\d{1,6}))$/;

export const die = (faces: number, count = 1): Die => ({ count, faces });

export const countDice = (dice: readonly Die[]): number => dice.reduce((total, { count }) => total + count, 0);

/** Reads dice and whole numbers joined by + and −, such as "2d6 + 1". Dice can only be added. */
export function parseFormula(typed: string): Formula | null {
  if (typed.length > MAX_LENGTH) return null;
  const plain = plainCharacters(typed)
    .toLowerCase()
    .replace(/\s*([+\-d])\s*/g, "$1");
  const formula: Formula = { dice: [], flat: 0 };
  for (const part of plain.split(/(?=[+-])/)) {
    const [matched, sign, count, faces, flat] = PART.exec(part) ?? [];
    if (!matched || (sign === "-" && !flat)) return null;
    if (flat) formula.flat += Number(part);
    else formula.dice.push(die(Number(faces), count ? Number(count) : 1));
  }
  const sane = formula.dice.every(({ count, faces }) => count >= 1 && faces >= 1 && faces <= MAX_FACES);
  return sane && countDice(formula.dice) <= MAX_DICE ? formula : null;
}

/** A forecast rolls the same few formulas a million times. */
const parsed = new Map<string, Formula>();

export function requireFormula(typed: string, name: string): Readonly<Formula> {
  const formula =
    parsed.get(typed) ??
    parseFormula(typed) ??
    refuse("Refuse.BadFormula", { formula: typed.slice(0, MAX_LENGTH), name, dice: MAX_DICE, faces: MAX_FACES });
  parsed.set(typed, formula);
  return formula;
}

export const highestOf = ({ dice, flat }: Formula): number =>
  dice.reduce((total, { count, faces }) => total + count * faces, flat);

const MAX_STOCK = 100;

/** Each thing that a town stocks is drawn on its own, so its dice have a limit. */
export function requireStockable(typed: string, name: string): string {
  if (highestOf(requireFormula(typed, name)) > MAX_STOCK)
    refuse("Refuse.TooMuchStock", { name, formula: typed, max: MAX_STOCK });
  return typed;
}

export function formatFormula({ dice, flat }: Formula): string {
  const rolled = dice.map(({ count, faces }) => `${count}d${faces}`).join("+");
  if (!rolled) return String(flat);
  return flat ? rolled + signed(flat) : rolled;
}
