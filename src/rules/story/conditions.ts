// Reading the words of an `if`. They are parsed, and never run.
import { cannotRead } from "../buttons/kind";
import { countedIn } from "../buttons/lists";
import { questStageIn } from "../campaign/quests";
import { refuse } from "../refusal";
import type { QuestStage } from "../vocabulary";
import { readPrice, type NameTest, type Price } from "./prices";
import type { StoryValue } from "./state";
import { plainWords, unquoted, VALUE_NAME, valueIn, valueNameIn } from "./values";

export type Comparison = "=" | "<" | "<=" | ">" | ">=";

export type StoryCondition =
  | { is: "all" | "any"; of: StoryCondition[] }
  | { is: "not"; of: [StoryCondition] }
  | { is: "on"; name: string }
  | { is: "compared"; name: string; by: Comparison; value: StoryValue }
  | { is: "had"; price: Price }
  | { is: "quest"; name: string; stage: QuestStage }
  | { is: "beaten" | "member"; name: string };

const MAX_CLAUSES = 40;
const COMPARISONS: [words: string, by: Comparison, isNegated?: true][] = [
  ["is at least|>=|=>|≥", ">="],
  ["is at most|<=|=<|≤", "<="],
  ["is more than|is over|>", ">"],
  ["is less than|is under|<", "<"],
  ["is not|isn't|!=|<>|≠", "=", true],
  ["is|===?|=", "="],
];
const NAMING = /^(?:(?:the )?party has|have|has|quest|beaten) /;

const negated = (condition: StoryCondition): StoryCondition => ({ is: "not", of: [condition] });

function comparisonIn(words: string): StoryCondition | undefined {
  for (const [signs, by, isNegated] of COMPARISONS) {
    const pattern = new RegExp(String.raw`^(${VALUE_NAME})(?: |(?=\W))(?:${signs})(?: |(?<=\W))(.+)$`, "u");
    const [, name, written] = pattern.exec(words) ?? [];
    if (!name || !written) continue;
    const value = valueIn(written);
    if ((by !== "=" && typeof value !== "number") || /^[=<>!]/.test(written)) cannotRead(written);
    const condition = { is: "compared", name: valueNameIn(name), by, value } as const;
    return isNegated ? negated(condition) : condition;
  }
  return undefined;
}

function questIn(words: string, isName: NameTest): StoryCondition {
  const [, name, not, word = ""] = /^(.+?):?(?: is)?( not)? (\S+)$/.exec(words) ?? [];
  const stage = name && !isName(words) ? questStageIn(word) : undefined;
  if (!name || !stage) return { is: "quest", name: unquoted(words), stage: "active" };
  const condition = { is: "quest", name: unquoted(name), stage } as const;
  return not ? negated(condition) : condition;
}

function clauseIn(words: string, isName: NameTest): StoryCondition {
  const [opening = ""] = NAMING.exec(words) ?? [];
  const rest = words.slice(opening.length);
  if (opening.includes("party")) return { is: "member", name: unquoted(rest.replace(/^an? /, "")) };
  if (opening === "quest ") return questIn(rest, isName);
  if (opening === "beaten ") return { is: "beaten", name: unquoted(rest) };
  if (opening) return { is: "had", price: readPrice(rest, () => true) };
  const isOneWord = new RegExp(`^${VALUE_NAME}$`, "u").test(words);
  return isOneWord ? { is: "on", name: valueNameIn(words) } : (comparisonIn(words) ?? cannotRead(words));
}

const OPENERS = /^(?:not\b ?|\( ?)*/;

/** Without the brackets that close a group. One that it opened itself is part of a name. */
function withoutClosers(words: string): string {
  const extra = words.split(")").length - words.split("(").length;
  return extra > 0 ? words.replace(new RegExp(String.raw`(?: ?\)){1,${extra}}$`), "") : words;
}

/** Whether an "and" or an "or" is inside a name, as in "have Hammer and Tongs". */
function isOneName(before: string, joiner: string, after: string, isName: NameTest): boolean {
  const named = before.replace(OPENERS, "");
  if (named.split('"').length % 2 === 0) return true;
  if (!NAMING.test(named)) return false;
  const name = withoutClosers(`${named.replace(NAMING, "")} ${joiner} ${after}`);
  return [name, countedIn(name).name, name.replace(/:?(?: is)? \S+$/, "")].some(isName);
}

/** Brackets, the three joining words, and the clauses between them. */
function tokensIn(plain: string, isName: NameTest): string[] {
  const [first = "", ...pieces] = plain.split(/ (and|or) /);
  if (pieces.length > 2 * MAX_CLAUSES) refuse("Button.TooMany", { max: MAX_CLAUSES });
  const parts = [first];
  for (let at = 0; at < pieces.length; at += 2) {
    const [before = "", joiner = "", after = ""] = [parts.pop(), pieces[at], pieces[at + 1]];
    // "have 10 GP and 2 rations" says "have" once.
    const isMoreGoods = /^(?:have|has) /.test(before.replace(OPENERS, "")) && /^(?:\d|an? |")/.test(after);
    if (isOneName(before, joiner, after, isName)) parts.push(`${before} ${joiner} ${after}`);
    else parts.push(before, joiner, isMoreGoods ? `have ${after}` : after);
  }
  return parts.flatMap((part) => {
    const [openers = ""] = OPENERS.exec(part) ?? [];
    const clause = withoutClosers(part.slice(openers.length));
    const closers = part.slice(openers.length + clause.length);
    return [...(openers.match(/not|\(/g) ?? []), clause, ...(closers.match(/\)/g) ?? [])];
  });
}

/** "not" binds first, and "or" last. */
export function readCondition(written: string, isName: NameTest): StoryCondition {
  const tokens = tokensIn(plainWords(written), isName);
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() === token;
  function joined(is: "all" | "any", joiner: string, part: () => StoryCondition): StoryCondition {
    const first = part();
    const rest: StoryCondition[] = [];
    while (takes(joiner)) rest.push(part());
    return rest.length ? { is, of: [first, ...rest] } : first;
  }
  function single(): StoryCondition {
    if (takes("not")) return negated(single());
    if (!takes("(")) return clauseIn(tokens.shift() || cannotRead(written), isName);
    const group = whole();
    return takes(")") ? group : cannotRead(written);
  }
  const whole = (): StoryCondition => joined("any", "or", () => joined("all", "and", single));
  const condition = whole();
  return tokens.length ? cannotRead(written) : condition;
}

export const clausesOf = (condition: StoryCondition): StoryCondition[] =>
  "of" in condition ? condition.of.flatMap(clausesOf) : [condition];
