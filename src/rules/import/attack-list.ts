// The line that lists a monster's attacks.
import { text } from "../text";
import { BY_WEAPON, startsWithDice } from "./damage";
import type { QuestionList } from "./questions";
import { typedWhole } from "./typed";
import { isTrickWord, splitOutside, withoutPointers } from "./words";

export interface Listed {
  name: string | null;
  count: number;
  option: number;
  /** What joins it to the one before, when it has no count or damage of its own: it may be no attack at all. */
  loose?: "+" | "/";
  /** The damage in its own parentheses. */
  own?: string;
  ranged?: true;
}

export const MAX_STRIKES = 20;
export const NO_ATTACKS = /^(-$|none\b|nil\b|n\/a|0\b|no attack)/i;
const OR = /,? or |(?<=\))or /gi;
const AND = /(?<!\d)\/|\/(?!\d*$)|[,;+&]| and | plus /gi;
/** "maul +9 melee", "2 talon +4", "bite (+2)": a bonus to hit, which here comes from hit dice. */
const BONUS =
  /(?<=[\p{L})]) ?(?:[+-](?:\d+|d\d+)(?:\+(?:deed die|d\d+))?|\([+-]\d+\))(?: (melee|missile(?: fire)?|ranged|to hit))?(?= ?(?:$|[(,;/]|or |and |[x×]\d))/giu;
const COUNT = /^(up to )?(\d*d\d+|\d+(?: ?(?:-|to|\/) ?\d+)?)(?![\dd]) ?(?:× ?|x )?/i;
const NOT_A_NAME = /^(each|all|but|defensive|see|if|when|with|only|at|etc)\b/i;

export const typedCount = (typed: string): number => typedWhole("count", typed.replace(/ ?[x×]$/i, ""), 1, MAX_STRIKES);

function howMany(printed: string, entry: string, asker: QuestionList): number {
  const [low = 1, high = low] = (printed.match(/\d+/g) ?? []).map(Number);
  if (/^\d+$/.test(printed) && low <= MAX_STRIKES && !/\bper (?!round|turn)/i.test(entry)) return low;
  const isRange = /-|to/.test(printed) && low < high && high <= MAX_STRIKES;
  const topic = `count${entry}`;
  const question = text("Import.AskCount", { value: entry });
  if (!isRange) return asker.askTyped(topic, question, typedCount, "1") ?? 1;
  const least = Math.max(1, low);
  const choices = Array.from({ length: high - least + 1 }, (_, step) => String(least + step));
  return Number(asker.askChoice(topic, question, choices, choices[Math.floor(choices.length / 2)]) ?? 1);
}

const isDamage = (aside: string): boolean =>
  BY_WEAPON.test(aside.replace(/ (\+|or) \p{L}.*/u, "")) ||
  (startsWithDice(aside) &&
    !/^\d+ ?('|ft|feet|\/\p{L}{3}|per |× ?\p{L}|(?!points?|hp|plus|or |damage)\p{L}{3})/iu.test(aside));

function readEntry(entry: string, joint: string, option: number, asker: QuestionList): Listed[] {
  const [counted = "", upTo, number] = COUNT.exec(entry) ?? [];
  const asides = [...entry.matchAll(/\(([^)]*)\)?/g)].map(([, aside = ""]) => aside.trim());
  const own = asides.map((aside) => aside.replace(/^range [^,]*, |,? range .*/i, "")).find(isDamage);
  const words = entry.slice(counted.length).replace(/\([^)]*\)?|\bper .*|\b(melee|attacks?)$/gi, "");
  const [, times] = / [x×] ?(\d+) ?$/i.exec(words) ?? [];
  const name =
    words
      .replace(/ [x×] ?\d+ ?$/i, "")
      .replace(/ {2,}/g, " ")
      .trim() || null;
  if (!number && !own && (!name || NOT_A_NAME.test(name))) return [];
  const count = howMany(`${upTo ? "1-" : ""}${number ?? times ?? "1"}`, entry, asker);
  if (!name && !own && asides[0]) {
    // "3 (2 wings, beak)": the number is the total, and the names are inside.
    const inner = readAttackList(asides[0], asker).map((one) => ({
      ...one,
      option: option + one.option - 1,
      loose: undefined,
    }));
    const isOneEach = inner.every((one, index) => index === 0 || one.option !== inner[index - 1]?.option);
    if (inner.length) return isOneEach ? inner.map((one) => ({ ...one, count: Math.max(count, one.count) })) : inner;
  }
  const ranged = asides.some((aside) => /^(far|missile|ranged|thrown)|\brange\b/i.test(aside));
  const loose = !number && !own && (joint === "/" ? "/" : ["+", "plus"].includes(joint) && "+");
  const effect = asides.find((aside) => !/^(far|near|close|missile|ranged|thrown|double near)\b/i.test(aside));
  return [{ name, count, option, own: own ?? effect, ...(loose && { loose }), ...(ranged && { ranged }) }];
}

export const hasOwnDamage = ({ own }: Listed): boolean => own !== undefined && isDamage(own);

const COUNT_WORDS = "one two three four five six seven eight nine ten".split(" ");
const COUNT_IN_WORDS = new RegExp(
  String.raw`(?<=^|[,;/+] ?|\b(?:or|and) )(?:${COUNT_WORDS.join("|")})(?= (?!handed)\p{L})`,
  "giu",
);

/** "claw/claw/bite (1d3/1d3/1d6)" becomes "claw (1d3), claw (1d3), bite (1d6)". */
function withOwnDamage(list: string): string {
  const [, named = "", aside = ""] = /^([^(),]+\/[^(),]+)\(([^()]+\/[^()]+)\)\.?$/.exec(list.trim()) ?? [];
  const names = named.split("/");
  const amounts = aside.split("/").map((amount) => amount.trim());
  const isPaired = names.length > 1 && names.length === amounts.length && amounts.every(startsWithDice);
  return isPaired ? names.map((name, at) => `${name.trim()} (${amounts[at] ?? ""})`).join(", ") : list;
}

export function readAttackList(printed: string, asker: QuestionList): Listed[] {
  if (NO_ATTACKS.test(printed)) return [];
  const list = withOwnDamage(withoutPointers(printed))
    .replace(COUNT_IN_WORDS, (word) => String(COUNT_WORDS.indexOf(word.toLowerCase()) + 1))
    .replace(/\[[^\]]*\]/g, (group) => group.slice(1, -1))
    .replace(/\((or [^)]*)\)/gi, "$1")
    // "2 claws at 1d4 each", and "2 at +1"
    .replace(/\b(?:at|for) (\d*d\d+(?: ?[+-] ?\d+)?|\d+-\d+)(?: each)?(?![^(]*\))/gi, "($1)")
    .replace(/\bat (?:[+-]\d+(?: to hit)?|will|once)/gi, "")
    .replace(/(?<=\p{L}) (on|if|when|against|vs\.?) [^,;()]*(?![^(]*\))/giu, "")
    .replace(/^[+-]\d+(?: to hit)?(?: ?[x×] ?(\d+))?(?= ?(\(|$))/i, (_bonus, times?: string) => times ?? "1")
    .replace(BONUS, (_bonus, reach?: string) => (/missile|ranged/i.test(reach ?? "") ? " (ranged)" : ""))
    .replace(/(^|or |, )\+\d+ (?=\p{L})/gu, "$1")
    .replace(/(\d\/)(?=\d+$)/, (pair) => (/^\d+\/\d+$/.test(printed) ? pair : `${pair} `));
  const listed: Listed[] = [];
  for (const { words } of splitOutside(list, OR)) {
    const option = (listed.at(-1)?.option ?? 0) + 1;
    const group = splitOutside(words, AND).flatMap((entry) => readEntry(entry.words, entry.joint, option, asker));
    // In "1 bite or breath, 1 tail", the tail goes with the bite.
    const isInstead = option > 1 && /^\D/.test(words) && isTrickWord(group[0]?.name ?? null);
    listed.push(
      ...group.map((one, index) => (isInstead && index && !one.loose ? { ...one, option: option - 1 } : one)),
    );
    listed.sort((a, b) => a.option - b.option);
  }
  return listed;
}
