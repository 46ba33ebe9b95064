// Formulas that grow with their user, such as "1d6 + @level" and "(@level)d4".
import { abilityTerm } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { refuse } from "../refusal";
import { plainCharacters, text, type Text } from "../text";
import { ABILITIES, isOneOf } from "../vocabulary";
import {
  die,
  formatFormula,
  MAX_DICE,
  MAX_LENGTH,
  parseFormula,
  requireFormula,
  type Die,
  type Formula,
} from "./formula";
import { sum, term, type Term } from "./terms";

export interface Amount {
  dice: Die[];
  terms: Term[];
}

export const SCALES = ["level", ...ABILITIES] as const;

/** So many times one of the user's numbers: as a bonus, or as a count of dice with `faces`. */
interface Scaled {
  by: (typeof SCALES)[number];
  times: number;
  faces?: number;
}

interface Scaling extends Formula {
  scaled: Scaled[];
}

const SCALED = /^([+-]?)(?:([1-9]\d?)[*x×])?\(?@(level|[a-z]{3})\)?(?:d([1-9]\d{0,2})|[*x×]([1-9]\d?))?$/;

function parseScaled(part: string): Scaled | undefined {
  const [, sign, before, by, faces, after] = SCALED.exec(part.replace(/\s/g, "")) ?? [];
  if (!isOneOf(SCALES, by) || (before && (after ?? faces)) || (faces && sign === "-")) return undefined;
  return { by, times: Number(before ?? after ?? 1) * (sign === "-" ? -1 : 1), ...(faces && { faces: Number(faces) }) };
}

const parsed = new Map<string, Scaling>();

export function requireScaling(typed: string, name: string): Readonly<Scaling> {
  const known = parsed.get(typed);
  if (known) return known;
  const parts = plainCharacters(typed)
    .toLowerCase()
    .split(/(?=[+-])/);
  const scaled = parts
    .filter((part) => part.includes("@"))
    .map(parseScaled)
    .filter((part) => part !== undefined);
  const fixed = parts.filter((part) => !part.includes("@"));
  if (scaled.length + fixed.length < parts.length || typed.length > MAX_LENGTH)
    refuse("Refuse.BadScaling", { formula: typed.slice(0, MAX_LENGTH), name });
  const formula = (scaled.length ? parseFormula(fixed.join("") || "0") : null) ?? requireFormula(typed, name);
  parsed.set(typed, { ...formula, scaled });
  return { ...formula, scaled };
}

/** The tidy way to write it. `spell` gives the words for one of the user's numbers. */
export function formatScaling({ scaled, ...fixed }: Scaling, spell = (by: Scaled["by"]) => `@${by}`): string {
  const parts = scaled.map(({ by, times, faces }) => {
    const size = Math.abs(times) > 1 ? `${Math.abs(times)}×` : "";
    return `${times < 0 ? "-" : "+"}${faces ? `(${spell(by)})d${faces}` : size + spell(by)}`;
  });
  const start = parts.length && !fixed.dice.length && !fixed.flat ? "" : formatFormula(fixed);
  return (start + parts.join("")).replace(/^\+/, "");
}

export const scaleLabel = (by: Scaled["by"]): Text => text(by === "level" ? "Term.Level" : `Ability.${by}`);

/** What a formula comes to in someone's hands. The first term is its own flat part, under `name`. */
export function amountOf(formula: string, name: string, user: Creature): Amount {
  const { dice, flat, scaled } = requireScaling(formula || "0", name);
  const amount = { dice: dice.slice(), terms: [term(name, flat)] };
  for (const { by, times, faces } of scaled) {
    const value = by === "level" ? user.level : abilityTerm(user, by).value;
    if (faces) amount.dice.push(die(faces, Math.max(1, Math.min(MAX_DICE, value))));
    else amount.terms.push(term(scaleLabel(by), times * value));
  }
  return amount;
}

export const averageOf = ({ dice, terms }: Amount): number =>
  dice.reduce((total, { count, faces }) => total + (count * (faces + 1)) / 2, sum(terms));

/** With its user's numbers fixed, for an effect that outlasts them. */
export const fixedFormula = ({ dice, terms }: Amount): string => formatFormula({ dice, flat: sum(terms) });
