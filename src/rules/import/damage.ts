import { readingsOfRange } from "../dice/ranges";
import { text, type Text } from "../text";
import type { DamageType } from "../vocabulary";
import { cleanDice, leadingDice } from "./dice";
import { QuestionList } from "./questions";
import { elementIn } from "./riders";
import { unreadable } from "./typed";
import { isKin, stemsOf } from "./words";

export interface Damage {
  damage: string | null;
  effect?: string;
  /** The element that is named with it, as in "3d6 fire". */
  element?: DamageType;
  /** "1d3x2" turned out to mean this many attacks. */
  times?: number;
}

export const writtenDamage = ({ damage, effect }: Damage): string => [damage, effect].filter(Boolean).join(" + ");

const NONE: Damage = { damage: null };

export const askDamage = (asker: QuestionList, topic: string, question: Text, preselected?: string | null): Damage =>
  asker.askTyped(topic, question, typedDamage, preselected ?? undefined) ?? NONE;

function readRange(low: number, high: number, asker: QuestionList): Damage {
  const { plain, others } = readingsOfRange(low, high);
  if (plain.length === 1) return { damage: plain[0] ?? null };
  const value = `${low}-${high}`;
  const readings = [...plain, ...others];
  const topic = `range${value}`;
  const question = text("Import.AskRange", { value });
  if (!readings.length) return askDamage(asker, topic, question);
  return { damage: cleanDice(asker.askChoice(topic, question, readings, readings[0]) ?? plain[0] ?? "") };
}

function repaired(entry: string, asker: QuestionList): string {
  const [misread] = /^[lI]d\d+/.exec(entry) ?? [];
  if (!misread) return entry;
  const question = text("Import.AskScan", { value: misread });
  const meant = writtenDamage(askDamage(asker, `scan${misread}`, question, cleanDice(`1${misread.slice(1)}`)));
  return meant && meant + entry.slice(misread.length);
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
  const answer = asker.askChoice(`times${entry}`, text("Import.AskRange", { value: entry }), choices);
  if (answer === "attacks") return { damage, times };
  return { damage: answer ? cleanDice(Array<string>(times).fill(damage).join("+")) : null };
}

export const TIMES = /^ ?\(?[x×] ?([2-9]|1\d|20)(?![\dd])\)?/i;

/** Reads "1d6+1", "2-8", "1d4 + poison", "2d6 stamp", "by weapon" or "entangle". `name` is that of its attack. */
export function readDamage(printed: string, asker: QuestionList, name: string | null = null): Damage {
  // "2 × 1d6" is as unclear as "1d6 × 2".
  const entry = repaired(printed.trim(), asker)
    .replace(/^(\d+) ?[x×] ?(\d*d\d+(?: ?[+-] ?\d+)?)/i, "$2 × $1")
    .replace(/ × 1(?!\d)/, "");
  const own = stemsOf(name);
  const [byWeapon] = /^(?:(?:by|as|per) )?weapon\b(?: type)?(?: ?[+-] ?\d+)?/i.exec(entry) ?? [];
  const sum = sumIn(entry, own);
  const [number = "", low, high, meant] = /^(\d+)(?: ?- ?(\d+)(?: ?\((\d*d\d+(?:[+-]\d+)?)\))?)?/.exec(entry) ?? [];
  if (!byWeapon && !sum && !low) return { damage: null, ...effectIn(entry, own) };

  const tail = entry.slice((byWeapon ?? (sum || number)).length);
  const usual = `1d6${/[+-] ?\d+$/.exec(byWeapon ?? "")?.[0] ?? ""}`;
  const plain = cleanDice(sum || (meant ?? low ?? ""));
  const { damage, effect: answered }: Damage = byWeapon
    ? askDamage(asker, "weapon", text("Import.AskWeapon"), cleanDice(usual))
    : high && !sum && !meant
      ? readRange(Number(low), Number(high), asker)
      : plain
        ? { damage: plain }
        : askDamage(asker, `dice${sum}`, text("Import.AskScan", { value: sum || number }));
  const [, times] = TIMES.exec(tail) ?? [];
  if (times && damage) return multiplied(damage, Number(times), entry, asker);
  const [, added = ""] = /(?:\+|\bplus |\band )(.+)/i.exec(tail.replace(/\([^)]*\)| or .*weapon.*/g, "")) ?? [];
  const effect = [answered, effectIn(added, /\d/.test(added) ? [] : own).effect].filter(Boolean).join(" + ");
  const element = elementIn(tail.split(/\+|\b(?:plus|and|or)\b/i, 1)[0] ?? "");
  return { damage: damage === "0" ? null : damage, ...(effect && { effect }), ...(element && { element }) };
}

/** Typed damage is taken at its likeliest reading. */
export function typedDamage(typed: string): Damage {
  const { damage, effect } = readDamage(typed, new QuestionList("", {}, true));
  const dice = damage ?? (/^\d+ ?- ?\d+/.test(typed) ? leadingDice(typed) : null);
  // "1d6 poison" keeps its word, and "1d" or "2d6x" is a slip.
  const [, tail] = /^[\dd+ -]*\d(.*)$/i.exec(typed) ?? [];
  if (/^[+ -]*d?\d/i.test(typed) && typed !== "0" && (!dice || (!effect && /^\S/.test(tail ?? ""))))
    unreadable("damage", typed);
  const words = effect ?? (dice && tail?.trim());
  return { damage: dice, ...(words && { effect: words }) };
}

/** The words of an entry that may name its attack. */
export const namesIn = (entry: string): string[] =>
  stemsOf(entry.replace(/[\dlI]*d\d+|\b(?:or|and|plus|by|as|x)\b/gi, " ").replace(FILLER, " "));
