// Finds a monster's name in the text before its block.
import { singular } from "../plurals";
import { stemsOf } from "./words";

export interface Naming {
  name: string | null;
  /** Where the monster's own text starts. */
  from: number;
  /** Where its name ends. */
  to: number;
  /** The line above the first label, which names the columns when variants stand side by side. */
  heading: string;
  /** How many of them the name counts. */
  number?: string;
  /** "Ogre (LV 6)" */
  level?: string;
  /** It stands in a sentence, as in "5 cultists (AC 7". */
  isCounted?: boolean;
}

const LONGEST_NAME = 80;
/** A description may stand between a name and its block. */
const FARTHEST_NAME = 1500;
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const COUNT = `\\d*d\\d+|\\d+(?:-\\d+)?|${NUMBERS.join("|")}`;
const IN_SENTENCE = new RegExp(`^(?:.* )?(?:(${COUNT})|an?|the|their|his|her|its) ([\\p{L}][\\p{L}' -]{0,40})$`, "iu");
const TYPE_LINE =
  /^(tiny|small|medium|large|huge|gargantuan) .*(, |\()|^(XP|CR) \d|^DEFENSES?$|^[LNC][GNE]? (tiny|small|medium|large|huge) /i;

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

function tidyName(line: string): Pick<Naming, "name" | "number" | "level"> {
  const bare = line.slice(-LONGEST_NAME).replace(/^[\s)\].;,]{1,9}|[\s:,;[(-]{1,9}$/g, "");
  const [aside = "", number, level] = / ?\((?:([\dd+ -]{1,12})|LV (\d+))\)$/i.exec(bare) ?? [];
  const name = bare.slice(0, bare.length - aside.length).replace(/\*{1,9}(?=,| ?\(|$)/, "");
  return { name: name.trim() || null, number, level };
}

export const isTitle = (line: string, next = ""): boolean =>
  line.length <= 60 &&
  /^["'<]?[\p{Lu}\p{Lo}]/u.test(line) &&
  !/[.!?,;]$|: .|\t| (the|a|an|of|in|on|to|and|or|with|by|for)$/.test(line) &&
  !/^\p{Ll}/u.test(next) &&
  (line.match(/ \p{Ll}{4}/gu) ?? []).length < 3 &&
  !TYPE_LINE.test(line);

function inSentence(head: string): Omit<Naming, "heading"> | undefined {
  const words = head
    .slice(-LONGEST_NAME)
    .replace(/[\s:([]{1,9}$/, "")
    .replace(/\n(?=\p{Ll})/gu, " ");
  const line = words.slice(words.lastIndexOf("\n") + 1);
  const [, count, noun] = IN_SENTENCE.exec(line) ?? [];
  const isName = !count && /^\p{Lu}/u.test(noun ?? "") && !/ \p{Ll}{3}/u.test(line.replace(/ the /g, " "));
  if (!noun || isName || (!/[([]\s?$/.test(head) && !line.startsWith(count ?? "\n"))) return undefined;
  const number = count && String(NUMBERS.indexOf(count.toLowerCase()) + 1 || count);
  const name = capitalised(number && number !== "1" ? noun.replace(/\S+(?= of |$)/, singular) : noun);
  const from = Math.max(0, head.toLowerCase().lastIndexOf(`${count ? `${count} ` : ""}${noun}`.toLowerCase()));
  return { name, from: from || head.length, to: head.length, number, isCounted: true };
}

/** `hasColumns`: the last title is a row of column headings, and the name is above that. */
export function nameIn(head: string, hasColumns = false): Naming {
  const counted = inSentence(head);
  if (counted) return { ...counted, heading: "" };
  let at = Math.max(0, head.length - FARTHEST_NAME);
  const lines = head
    .slice(at)
    .split("\n")
    .map((line) => ({ line, from: at, to: (at += line.length + 1) - 1 }));
  const last = lines.at(-1) ?? { line: "", from: 0, to: 0 };
  const sentence = last.line.search(
    /(?<=(?:[\p{Ll}\d)]{2}|\p{Lu}{3}|^\d)[.!?] |\b[A-Z]\. |^\d+\w?[.)] \p{Lu}[\p{L} ']+: )[^.!?:]{1,80}[: ]*$/u,
  );
  if (/\p{L}/u.test(last.line) && !TYPE_LINE.test(last.line) && (sentence >= 0 || !/[.!?] ?$/.test(last.line))) {
    const from = last.from + Math.max(0, sentence);
    return { ...tidyName(head.slice(from)), from, to: head.length, heading: "" };
  }
  const written = lines.filter(({ line }) => line);
  const heading = hasColumns && written.length > 1 ? written.pop() : undefined;
  const titles = written.filter(({ line }, index) => isTitle(line, written[index + 1]?.line));
  const above = written.at(-1);
  const isPlainlyName =
    above &&
    (titles.includes(above) ||
      (/^\p{Ll}[\p{L} ,'-]{1,30}\p{L}$/u.test(above.line) && lines.at(-3)?.line !== written.at(-2)?.line));
  const title = isPlainlyName ? above : (titles.findLast(({ line }) => !/ \p{Ll}{4}/u.test(line)) ?? titles.at(-1));
  const { from = head.length, to = head.length, line = "" } = title ?? {};
  return { ...tidyName(line), from, to, heading: heading?.line ?? line };
}

/** Where a family's heading, such as "Bears" above "Bear, Black", starts the text of the next monster. */
export function familyStart(gap: string, next: string, previous: string): number | undefined {
  const theirs = stemsOf(next);
  const ours = stemsOf(previous);
  for (const { 1: line = "", index } of gap.matchAll(/(?<=^|\n\n)([^\n]{3,40})\n/g)) {
    const words = stemsOf(line);
    const names = (stems: string[]): boolean => words.length > 0 && words.every((word) => stems.includes(word));
    if (isTitle(line) && names(theirs) && !names(ours)) return index;
  }
  return undefined;
}
