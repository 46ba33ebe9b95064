import { formatFormula, parseFormula } from "../dice/formula";
import { text } from "../text";
import type { QuestionList } from "./questions";

export interface Damage {
  damage: string | null;
  effect?: string;
  /** The attack that it is for, when the entry says. */
  name?: string;
  /** "1d3x2" turned out to mean this many attacks. */
  times?: number;
}

const USUAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20];

const clean = (formula: string): string | null => {
  const parsed = parseFormula(formula);
  return parsed && formatFormula(parsed);
};

function readRange(low: number, high: number, asker: QuestionList): string | null {
  const several = USUAL_DICE.includes(high / low) ? [`${low}d${high / low}`] : [];
  const single = USUAL_DICE.includes(high - low + 1)
    ? [clean(`1d${high - low + 1}+${low - 1}`) ?? `1d${high + 1}-1`]
    : [];
  const readings = [...new Set([...several, ...single])];
  if (readings.length === 1) return readings[0] ?? null;
  const value = `${low}-${high}`;
  return clean(
    asker.ask(`range${value}`, text("Import.AskRange", { value }), readings, readings[0]) ?? readings[0] ?? "",
  );
}

function repaired(entry: string, asker: QuestionList): string {
  const [misread] = /^[lI]d\d+/.exec(entry) ?? [];
  if (!misread) return entry;
  const guess = `1${misread.slice(1)}`;
  const answer = asker.ask(`scan${misread}`, text("Import.AskScan", { value: misread }), [], guess);
  return answer ? entry.replace(misread, answer) : "";
}

/** Reads "1d6+1", "2-8", "1d4 + poison", "2d6 stamp", "by weapon" or "entangle". */
export function readDamage(printed: string, asker: QuestionList): Damage {
  const entry = repaired(printed.trim().replace(/\]$/, ""), asker);
  if (/^(by|as) weapon|^weapon/i.test(entry))
    return { damage: clean(asker.ask("weapon", text("Import.AskWeapon"), [], "1d6") ?? "") };
  const [, dice, low, high, flat, tail = ""] =
    /^(?:(\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*)|(\d+) ?- ?(\d+)|(\d+))(.*)$/i.exec(entry) ?? [];
  if (!dice && !low && !flat) return entry && entry !== "-" ? { damage: null, effect: entry } : { damage: null };
  const damage = low ? readRange(Number(low), Number(high), asker) : clean(dice ?? flat ?? "");
  const [, multiplier] = /^ ?[x×] ?(\d)/i.exec(tail) ?? [];
  if (multiplier && damage) {
    const choices = [
      { value: "attacks", label: text("Import.ManyAttacks") },
      { value: "damage", label: text("Import.MoreDamage") },
    ];
    const answer = asker.ask(`times${entry}`, text("Import.AskRange", { value: entry }), choices);
    if (answer === "attacks") return { damage, times: Number(multiplier) };
    return { damage: answer ? clean(Array<string>(Number(multiplier)).fill(damage).join("+")) : null };
  }
  const [, effect] = /(?:\+|\bplus |\band )\s?(.+)/.exec(tail) ?? [];
  const [name] = /^ \p{L}[\p{L} ]*/u.exec(tail.split(/\+| plus | and | or /)[0] ?? "") ?? [];
  return { damage, ...(effect && { effect: effect.trim() }), ...(name && { name: name.trim() }) };
}
