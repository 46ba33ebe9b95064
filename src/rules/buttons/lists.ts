// Lists as people write them: "two slimes, 1-4 cave bats and a Bog Knight".
import { formatFormula, parseFormula } from "../dice/formula";
import { withRangeAsDice } from "../dice/ranges";
import { refuse } from "../refusal";
import { plainCharacters, text, type Label } from "../text";
import { cannotRead } from "./kind";

export const MAX_LISTED = 40;

const NUMBER_WORDS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);

const COUNT_WORDS: [RegExp, string][] = [
  [/^(?:a )?(?:pair|couple|brace) of (?=.)/, "2"],
  [/^half a dozen (?=.)/, "6"],
  [/^(?:a )?dozen (?=.)/, "12"],
  [/^(?:an?|the) (?=.)/, "1"],
  ...NUMBER_WORDS.map((word, index): [RegExp, string] => [new RegExp(`^${word} (?=.)`), String(index + 1)]),
];

const NUMBER = String.raw`\d*d\d+(?: ?[+-] ?\d+)?|\d+ ?(?:-|to) ?\d+|\d+`;
const COUNT_FIRST = new RegExp(`^(${NUMBER})(?: ?[x×*])? +(.+)$`, "i");
const COUNT_LAST = new RegExp(`^(.+?) +(?:[x×*] ?(${NUMBER})|\\((${NUMBER})\\))$`, "i");

export interface Counted {
  /** A number or dice. */
  count: string;
  name: string;
}

/** "twenty gold pieces" as "20 gold pieces". */
export function withFigures(lowerCase: string): string {
  const [pattern, count] = COUNT_WORDS.find(([words]) => words.test(lowerCase)) ?? [];
  return pattern ? lowerCase.replace(pattern, `${count ?? ""} `) : lowerCase;
}

export function countedIn(written: string): Counted {
  const plain = plainCharacters(written).replace(/\s+/g, " ");
  for (const [pattern, count] of COUNT_WORDS) {
    const [words] = pattern.exec(plain.toLowerCase()) ?? [];
    if (words) return { count, name: plain.slice(words.length) };
  }
  const [, before, nameAfter] = COUNT_FIRST.exec(plain) ?? [];
  const [, nameBefore, times, bracketed] = COUNT_LAST.exec(plain) ?? [];
  const count = before ?? times ?? bracketed ?? "1";
  const formula = parseFormula(withRangeAsDice(count)) ?? cannotRead(count);
  return { count: formatFormula(formula), name: nameAfter ?? nameBefore ?? plain };
}

/** A comma inside a number parts nothing, and nor does the plus of "1d6 + 1". */
const SEPARATOR = /(\s*(?:[;、，]|(?<!\d),|,(?!\d))\s*(?:and\s+|&\s+)?|\s+(?:and|plus|&)\s+|(?<=\p{L})\s+\+\s+)/iu;
/** A name may have this many separators of its own, as "Hammer and Tongs" has one. */
const MOST_JOINED = 2;

/** Reads each thing on a list. `missing` are those that `read` made nothing of. */
export async function readList<Thing>(
  written: string,
  read: (part: string) => Promise<Thing | undefined>,
): Promise<{ things: Thing[]; missing: string[] }> {
  // The separators are kept, at the odd places.
  const pieces = written.replace(/\.$/, "").split(SEPARATOR);
  if (pieces.length > 2 * MAX_LISTED) refuse("Button.TooMany", { max: MAX_LISTED });
  const things: Thing[] = [];
  const missing: string[] = [];
  for (let start = 0; start < pieces.length; start += 2) {
    let end = Math.min(start + 2 * MOST_JOINED, pieces.length - 1) + 2;
    let thing: Thing | undefined;
    while (!thing && end > start) {
      end -= 2;
      const part = pieces
        .slice(start, end + 1)
        .join("")
        .trim();
      thing = part ? await read(part) : undefined;
      if (!thing && part && end === start) missing.push(part);
    }
    if (thing) things.push(thing);
    start = end;
  }
  return { things, missing };
}

export const missingLabels = (names: readonly string[]): Label[] =>
  names.map((name) => text("Sheet.DeletedName", { name }));
