import { refuse } from "./refusal";
import { plainCharacters, type Label } from "./text";

export interface TypedNumber {
  value: number;
  /** It began with + or −, and so asks for a change, not a new value. */
  signed: boolean;
}

const GROUPED = /^([1-9]\d{0,2}([.,' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?$/;
const PLAIN = /^(\d*)(?:[.,](\d{0,2}))?$/;

/**
 * Reads a number the same way in every locale. No value in the game has three decimals,
 * so a separator before three digits groups thousands, and one before fewer is a decimal mark.
 */
export function parseNumber(typed: string): TypedNumber | null {
  const plain = plainCharacters(typed);
  const signed = /^[+-]/.test(plain);
  const digits = plain.replace(/^[+\-=]\s*/, "").replace(/\s*gp$/i, "");
  if (!/\d/.test(digits) || digits.length > 20) return null;
  const grouped = GROUPED.exec(digits);
  const [whole, fraction] = grouped ? [grouped[1], grouped[3]] : (PLAIN.exec(digits)?.slice(1) ?? []);
  if (whole === undefined) return null;
  const size = Number(`0${whole.replace(/\D/g, "")}.${fraction ?? ""}0`);
  return { value: plain.startsWith("-") ? 0 - size : size, signed };
}

export const requireNumber = (typed: string, field: Label): TypedNumber =>
  parseNumber(typed) ?? refuse("Input.NotNumber", { field, value: typed.slice(0, 40) });

export function requireWithin(
  value: number,
  { whole, min, max }: { whole?: boolean; min: number; max: number },
  field: Label,
): number {
  if (whole && !Number.isInteger(value)) refuse("Input.NotWhole", { field, value });
  if (value < min || value > max) refuse("Input.OutOfRange", { field, value, min, max });
  return value;
}

const HIT_DICE = /^(\d+(?:[.,]\d+)?|\d+[/⁄][1-9]\d*)(?:d8)?(?:([+-]\d+))?\**$/;

/** Hit dice as a bestiary writes them: "6+3", "1-1" or "½". */
export function parseHitDice(typed: string): { count: number; modifier?: number } | null {
  const [, written, modifier] = HIT_DICE.exec(plainCharacters(typed).toLowerCase().replace(/\s/g, "")) ?? [];
  if (!written) return null;
  const [above = 0, below = 1] = written.replace(",", ".").split(/[/⁄]/).map(Number);
  return { count: above / below, ...(modifier && { modifier: Number(modifier) }) };
}
