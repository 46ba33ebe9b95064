// The line that lists a monster's damage, apart from its attacks.
import { BY_WEAPON, namesIn, startsWithDice, TIMES } from "./damage";
import { splitOutside, withoutPointers } from "./words";

export interface DamageEntry {
  words: string;
  /** Entries that "or" parts have different options. */
  option: number;
  /** It gives an amount, and not only words. */
  isAmount: boolean;
  /** The words that may name its attack. */
  names: string[];
}

const BETWEEN =
  /[,;]|\/(?! ?(?:round|rnd|rd|turn|day|touch|hit|r\b))| or | and (?=\d)|(?<=\p{L}{3}) \+ (?=\d+d\d+ \p{L})/giu;
const FOR_ALL = /^(?:all |each )?(?:\+|plus |and )|^all (?:with )?/i;

/** `forAll` is what every attack does besides its damage. */
export function readDamageList(printed: string): { entries: DamageEntry[]; forAll: string[] } {
  const entries: DamageEntry[] = [];
  const forAll: string[] = [];
  let option = 1;
  for (const { joint, words } of splitOutside(withoutPointers(printed), BETWEEN)) {
    const last = entries.at(-1);
    if (joint === "or" && last?.isAmount && /^(by|as|per)? ?weapon/i.test(words)) {
      // "1d6 or by weapon" is one entry, for the attack that is called a weapon.
      last.names.push(...(last.names.length ? [] : ["weapon"]));
      last.words += /\+ \p{L}.*/u.exec(words)?.[0] ?? "";
    } else if (last && FOR_ALL.test(words)) forAll.push(words.replace(FOR_ALL, "").trim());
    else if (words) {
      option += Number(joint === "or");
      const isAmount = startsWithDice(words) || BY_WEAPON.test(words);
      entries.push({ words, option, isAmount, names: namesIn(words) });
    }
  }
  return { entries, forAll };
}

/** "1-4 (x2)/1-8" as three entries. */
export const spelledOut = (entries: DamageEntry[]): DamageEntry[] =>
  entries.flatMap((entry) => {
    const [, dice = "", tail = ""] = /^([\dd+-]+)(.*)/i.exec(entry.words) ?? [];
    const [sign = "", times = "1"] = TIMES.exec(tail) ?? [];
    return Array<DamageEntry>(Number(times)).fill(sign ? { ...entry, words: dice + tail.slice(sign.length) } : entry);
  });
