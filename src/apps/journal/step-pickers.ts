// The small questions that Insert a step asks. Backing out of any one of them abandons the step.
import { say } from "../../actions/cards/wording";
import { catalogue } from "../../actions/library/catalogue";
import type { ListedKind } from "../../foundry/compendiums";
import { t, warn } from "../../foundry/i18n";
import { requireSayable } from "../../rules/campaign/dialogue";
import { requireFormula } from "../../rules/dice/formula";
import { refusalOf } from "../../rules/refusal";
import { plainWords, valueNameIn } from "../../rules/story/values";
import { knownValues } from "../campaign/pages";
import { Prompt, type Choice } from "../shared/kit/prompt";
import { ask, pick } from "../shared/kit/prompts";

export class Abandoned extends Error {}

export function answered<Answer>(answer: Answer | null | undefined): Answer {
  if (answer === null || answer === undefined) throw new Abandoned();
  return answer;
}

/** One line of a menu: the words that it stands for, or the way to ask for them. */
export interface WordsOption extends Choice {
  words: string | (() => Promise<string>);
}

export async function pickWords(title: string, options: WordsOption[]): Promise<string> {
  const { words } = answered(await pick(title, options));
  return typeof words === "string" ? words : words();
}

export const wordsOption = (key: string, words: WordsOption["words"]): WordsOption => ({ label: t(key), words });

export const vocabularyOptions = (words: readonly string[], labels: string): WordsOption[] =>
  words.map((word) => ({ label: t(`${labels}.${word}`), words: word }));

/** `check` refuses what can't be read, and the box stays open. A closing bracket would end the button early. */
export async function typeWords(
  title: string,
  label: string,
  check: (typed: string) => unknown,
  value = "",
): Promise<string> {
  const read = (form: FormData): string | undefined => {
    const typed = (form.get("words") as string).trim().replace(/[[{]/g, "(").replace(/[\]}]/g, ")");
    const problem = refusalOf(() => check(typed));
    if (problem) warn(say(problem));
    return problem ? undefined : typed;
  };
  return answered(
    await Prompt.open({ title, submit: t("Action.OK"), questions: [{ name: "words", label, value }], read }),
  );
}

export const typeSentence = (title: string, label = t("Field.words")): Promise<string> =>
  typeWords(title, label, (typed) => {
    requireSayable(typed, []);
  });

export const typeDice = (title: string, value = "1d6"): Promise<string> =>
  typeWords(title, t("Story.Dice"), (typed) => requireFormula(typed, title), value);

export async function typeCount(title: string, value = 1, max = 1_000_000): Promise<string> {
  const asked = { count: { label: t("Field.howMany"), value, min: 1, max } };
  return String(answered(await ask(title, t("Action.OK"), asked)).count);
}

/** By name, which reads better on the page than a UUID. */
export async function listedOptions(kind: ListedKind, types?: readonly string[]): Promise<WordsOption[]> {
  const listed = (await catalogue(kind)).filter(({ type }) => types?.includes(type) ?? true);
  const byName = new Map(listed.toReversed().map(({ name, img }) => [name, { label: name, img, words: name }]));
  return [...byName.values()].reverse();
}

export const pickListed = async (title: string, kind: ListedKind, types?: readonly string[]): Promise<string> =>
  pickWords(title, await listedOptions(kind, types));

export function pickValueName(title: string): Promise<string> {
  const typeName = () => typeWords(title, t("Field.name"), valueNameIn);
  const known = [...new Set([...typedNames, ...knownValues()])].map((name) => ({ label: name, words: name }));
  const picking = known.length ? pickWords(title, [wordsOption("Story.NewValue", typeName), ...known]) : typeName();
  return picking.then((name) => {
    typedNames.add(plainWords(name));
    return name;
  });
}

/** Those that have been put on pages that may not have been saved yet. */
const typedNames = new Set<string>();

/** Asks for one part after another, until the user has no more to add. */
export async function joinedParts(title: string, part: () => Promise<string>, joiners: WordsOption[]): Promise<string> {
  let words = await part();
  for (;;) {
    const joiner = await pickWords(`${title}: ${words}`, [wordsOption("Story.Done", ""), ...joiners]);
    if (!joiner) return words;
    words += joiner + (await part());
  }
}
