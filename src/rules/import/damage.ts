import { text } from "../text";
import { cleanDice, readingsOfRange } from "./dice";
import type { QuestionList } from "./questions";
import { isKin, stemsOf } from "./words";

export interface Damage {
  damage: string | null;
  effect?: string;
  /** "1d3x2" turned out to mean this many attacks. */
  times?: number;
}

function readRange(low: number, high: number, asker: QuestionList): string | null {
  const { plain, others } = readingsOfRange(low, high);
  if (plain.length === 1) return plain[0] ?? null;
  const [value, readings] = [`${low}-${high}`, [...plain, ...others]];
  const answer = asker.ask(`range${value}`, text("Import.AskRange", { value }), readings, readings[0]);
  return cleanDice(answer ?? plain[0] ?? "");
}

function repaired(entry: string, asker: QuestionList): string {
  const [misread] = /^[lI]d\d+/.exec(entry) ?? [];
  if (!misread) return entry;
  const guess = `1${misread.slice(1)}`;
  const answer = asker.ask(`scan${misread}`, text("Import.AskScan", { value: misread }), [], guess);
  return answer ? entry.replace(misread, answer) : "";
}

export const BY_WEAPON = /^(?:(?:by|as|per) )?weapon(?: type)?(?: ?[+-] ?\d+)?(?: ?\(each\))?$/i;
export const startsWithDice = (entry: string): boolean =>
  /^([\dlI]*d\d|\d)/.test(entry.toLowerCase().replace(/^id/, "ld"));

/** What follows a number that is not more of the same damage: "+ 1d4/round", "+ 1 level". */
const NOT_DAMAGE = /^ ?(?:\/|per (?:round|turn)|(?:hp|points?|levels?|energy|str|dex|con|strength)\b)/i;
const FILLER = /\b(?:(?:hit )?points?(?: of)?|hp|damage|dmg|each|per(?! (?:round|turn)))\b/gi;

/** The sum at the start of an entry. More dice that have a word of their own, as in "+ 1d6 fire", are left out. */
function sumIn(entry: string, own: string[]): string {
  let [sum = ""] = /^\d*d\d+/i.exec(entry) ?? [];
  while (sum) {
    const [term] = /^ ?[+-] ?(?:\d*d)?\d+/i.exec(entry.slice(sum.length)) ?? [];
    const rest = entry.slice(sum.length + (term?.length ?? 0));
    const [word] = stemsOf(/^ \p{L}+/u.exec(rest)?.[0] ?? "");
    const isApart = /d/i.test(term ?? "") && word && !own.includes(word) && !["or", "each", "plus"].includes(word);
    if (!term || NOT_DAMAGE.test(rest) || isApart) break;
    sum += term;
  }
  return sum;
}

function effectIn(words: string, own: string[]): Pick<Damage, "effect"> {
  const effect = words
    .replace(/\p{L}+/gu, (word) => (own.some((stem) => isKin(stem, stemsOf(word)[0] ?? "")) ? "" : word))
    .replace(/\( ?\)|\beach$/g, "")
    .replace(/ {2,}/g, " ")
    .replace(/^[\s,-]+|[\s,+/-]+$/g, "");
  return effect && !/^(none|nil|n\/a|0|by|per|as|special)$/i.test(effect) ? { effect } : {};
}

function multiplied(damage: string, times: number, entry: string, asker: QuestionList): Damage {
  const choices = [
    { value: "attacks", label: text("Import.ManyAttacks") },
    { value: "damage", label: text("Import.MoreDamage") },
  ];
  const answer = asker.ask(`times${entry}`, text("Import.AskRange", { value: entry }), choices);
  if (answer === "attacks") return { damage, times };
  return { damage: answer ? cleanDice(Array<string>(times).fill(damage).join("+")) : null };
}

export const TIMES = /^ ?\(?[x×] ?([2-9])\)?/i;

/** Reads "1d6+1", "2-8", "1d4 + poison", "2d6 stamp", "by weapon" or "entangle". `name` is that of its attack. */
export function readDamage(printed: string, asker: QuestionList, name: string | null = null): Damage {
  const [entry, own] = [repaired(printed.trim(), asker), stemsOf(name)];
  const [byWeapon] = /^(?:(?:by|as|per) )?weapon\b(?: type)?(?: ?[+-] ?\d+)?/i.exec(entry) ?? [];
  const sum = sumIn(entry, own);
  const [number = "", low, high, meant] = /^(\d+)(?: ?- ?(\d+)(?: ?\((\d*d\d+(?:[+-]\d+)?)\))?)?/.exec(entry) ?? [];
  if (!byWeapon && !sum && !low) return { damage: null, ...effectIn(entry, own) };

  const tail = entry.slice((byWeapon ?? (sum || number)).length);
  const usual = `1d6${/[+-] ?\d+$/.exec(byWeapon ?? "")?.[0] ?? ""}`;
  const damage = byWeapon
    ? asker.askDice("weapon", text("Import.AskWeapon"), cleanDice(usual) ?? undefined)
    : high && !sum && !meant
      ? readRange(Number(low), Number(high), asker)
      : (cleanDice(sum || (meant ?? low ?? "")) ?? asker.askDice(`dice${sum}`, text("Import.AskScan", { value: sum })));
  const [, times] = TIMES.exec(tail) ?? [];
  if (times && damage) return multiplied(damage, Number(times), entry, asker);
  const [, added = ""] = /(?:\+|\bplus |\band )(.+)/i.exec(tail.replace(/\([^)]*\)| or .*weapon.*/g, "")) ?? [];
  return { damage: damage === "0" ? null : damage, ...effectIn(added, /\d/.test(added) ? [] : own) };
}

/** The words of an entry that may name its attack. */
export const namesIn = (entry: string): string[] =>
  stemsOf(entry.replace(/[\dlI]*d\d+|\b(?:or|and|plus|by|as|x)\b/gi, " ").replace(FILLER, " "));
