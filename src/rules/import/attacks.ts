import { text } from "../text";
import type { Block } from "./blocks";
import { readDamage, type Damage } from "./damage";
import type { QuestionList } from "./questions";

export interface Attack {
  /** Null when the block only counts its attacks. */
  name: string | null;
  count: number;
  damage: string | null;
  effect?: string;
  /** Attacks with the same option happen in the same round. */
  option: number;
}

interface Listed {
  name: string | null;
  count: number;
  /** The damage in its own parentheses. */
  own?: string;
}

const MAX_COUNT = 20;
const OR = / or /gi;
const AND = /[,/+&]| and /gi;

/** Splits outside parentheses. */
function split(list: string, separator: RegExp): string[] {
  const masked = list.replace(/\([^)]*\)/g, (aside) => "_".repeat(aside.length));
  const cuts = [...masked.matchAll(separator)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, index) => list.slice(start, cuts[index]?.index).trim()).filter(Boolean);
}

const looksLikeDamage = (aside: string): boolean => /^([\dlI]*d\d|\d+ ?([+-]|$)|(by |as )?weapon$)/i.test(aside.trim());

function readListed(entry: string): Listed[] {
  const [, number, words = "", aside] = /^(\d+)? ?(?:× ?|x )?([^(]*)(?:\((.*)\))?/.exec(entry) ?? [];
  const count = Math.min(Number(number ?? 1), MAX_COUNT);
  const name = words.trim() || null;
  if (name || !aside || looksLikeDamage(aside)) return [{ name, count, own: aside }];
  // "3 (2 wings, beak)": the number is the total, and the names are inside.
  const inner = split(aside, AND).flatMap(readListed);
  return inner.length === 1 ? inner.map((only) => ({ ...only, count })) : inner;
}

const stem = (name: string | null | undefined): string => (name ?? "").toLowerCase().replace(/(es|s|e)$/, "");

/** Spreads damage over an attack's strikes, and joins those that come out alike. */
function strikes({ name, count }: Listed, damages: Damage[], option: number): Attack[] {
  const attacks: Attack[] = [];
  for (let index = 0; index < count; index++) {
    const { damage = null, effect, times } = damages[Math.min(index, damages.length - 1)] ?? {};
    const last = attacks.at(-1);
    if (last?.damage === damage && last.effect === effect) last.count += Number(!times);
    else attacks.push({ name, count: times ? Math.max(times, count) : 1, damage, ...(effect && { effect }), option });
  }
  return attacks;
}

/** Damage goes to attacks by name, else by position. One entry covers them all. */
function matched(listed: Listed[], entries: string[], option: number, asker: QuestionList): Attack[] {
  const damages = entries.map((entry) => readDamage(entry, asker));
  const total = listed.reduce((sum, { count }) => sum + count, 0);
  const byName = listed.map((attack) => damages.find(({ name }) => name && stem(name) === stem(attack.name)));
  if (byName.every(Boolean))
    return listed.flatMap((attack, index) => strikes(attack, byName.slice(index, index + 1) as Damage[], option));
  if (damages.length === 1) return listed.flatMap((attack) => strikes(attack, damages, option));
  if (damages.length !== total) {
    const choices = entries.map((label, index) => ({ value: String(index), label }));
    const key = damages.length < total ? "Import.AskRepeat" : "Import.AskSurplus";
    const answer = asker.ask(`mismatch${option}`, text(key, { attacks: total, entries: damages.length }), choices);
    const chosen = damages[Number(answer)];
    if (!chosen) return [];
    if (damages.length > total) damages.splice(Number(answer), 1);
    else damages.splice(Number(answer), 0, ...Array<Damage>(total - damages.length).fill(chosen));
  }
  return listed.flatMap((attack) => strikes(attack, damages.splice(0, attack.count), option));
}

export function readAttacks({ attacks = "", damage = "" }: Block["values"], asker: QuestionList): Attack[] {
  const printed = /^(-|none|0|nil)?$/i.test(attacks) ? (damage && damage !== "-" ? "1" : "") : attacks;
  const options = split(printed.replace(/[[\]]/g, ""), OR).map((option) => split(option, AND).flatMap(readListed));
  const damageOptions = options.length > 1 ? split(damage, OR) : [damage];
  return options.flatMap((listed, index) => {
    const option = index + 1;
    const entries = split(damageOptions[index] ?? damageOptions[0] ?? "", /[,/]/g);
    if (entries.length && !listed.some(({ own }) => own && looksLikeDamage(own)))
      return matched(listed, entries, option, asker);
    return listed.flatMap((attack) =>
      strikes(
        attack,
        (attack.own?.split("/") ?? []).map((entry) => readDamage(entry, asker)),
        option,
      ),
    );
  });
}
