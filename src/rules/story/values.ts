// The story's named values.
import { cannotRead } from "../buttons/kind";
import { signed } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { MAX_AMOUNT } from "../money";
import { refuse } from "../refusal";
import { plainCharacters, plainName, text, type Label } from "../text";
import { parseNumber, requireWithin } from "../typed-number";
import { storyOn } from "./memory";
import type { StoryState, StoryValue } from "./state";

const MAX_NAME = 60;
const MAX_WORD = 100;
export const MAX_VALUES = 2000;

export const VALUE_NAME = String.raw`\p{L}[\p{L}\p{M}\p{N}_]*(?:-[\p{L}\p{M}\p{N}_]+)*`;
const SETTING = new RegExp(String.raw`^(${VALUE_NAME})(?:\s*(:|=)\s*|\s+(to|is)\s+|\s+|(?=\+)|$)(.*)$`, "u");
const SWITCHES = new Map([
  ...["on", "true", "yes"].map((word) => [word, true] as const),
  ...["off", "false", "no"].map((word) => [word, false] as const),
]);

/** In lower case, with plain digits, signs and quotation marks. */
export const plainWords = (written: string): string => plainName(plainCharacters(written)).replace(/[“”„]/g, '"');

export const unquoted = (words: string): string => words.replace(/^(["'])(.*)\1$/, "$2");

export function valueNameIn(written: string): string {
  const name = plainWords(written);
  if (name.length > MAX_NAME) refuse("Input.TooLong", { field: text("Field.name"), max: MAX_NAME });
  const isName = new RegExp(`^${VALUE_NAME}$`, "u").test(name) && !["not", "and", "or"].includes(name);
  return isName ? name : refuse("Story.BadName", { word: written });
}

export function valueIn(written: string): StoryValue {
  const plain = unquoted(plainWords(written));
  if (plain.length > MAX_WORD) refuse("Input.TooLong", { field: text("Story.Value"), max: MAX_WORD });
  if (plain.startsWith("@")) cannotRead(written);
  return SWITCHES.get(plain || "on") ?? parseNumber(plain)?.value ?? plain;
}

export interface ValueSetting {
  name: string;
  value: StoryValue;
  /** The number is added to what is there. */
  adds?: boolean;
}

/** A number with a sign is added. */
export function settingOf(name: string, written: string): ValueSetting {
  const value = valueIn(written);
  const isSigned = /^[+-]/.test(plainWords(written));
  // Dice, or a sum, would otherwise be kept as a word.
  if (typeof value === "string" && (isSigned || /^\d*d\d/.test(value))) cannotRead(written);
  return { name: valueNameIn(name), value, adds: isSigned };
}

/** "lever", "lever off", "tide low", "verse 3" or "verse +1". After "=" or "to", a negative number is itself. */
export function readSetting(written: string): ValueSetting {
  const [, name = "", sign, word, rest = ""] = SETTING.exec(plainWords(written)) ?? cannotRead(written);
  const setting = settingOf(name, rest);
  return sign === "=" || word ? { ...setting, adds: false } : setting;
}

export const storyValue = ({ values }: Pick<StoryState, "values">, name: string): StoryValue =>
  values.find((stored) => stored.name === plainWords(name))?.value ?? false;

/** A word counts for nothing, and "on" for one. */
export const asNumber = (value: StoryValue): number => (typeof value === "string" ? 0 : Number(value));

export function storeValue(draft: Draft, { name, value, adds }: ValueSetting): void {
  const story = storyOn(draft);
  const stored = adds ? Math.round((asNumber(storyValue(story, name)) + asNumber(value)) * 100) / 100 : value;
  if (typeof stored === "number") requireWithin(stored, { min: -MAX_AMOUNT, max: MAX_AMOUNT }, name);
  const others = story.values.filter((other) => other.name !== name);
  if (others.length >= MAX_VALUES) refuse("Story.TooManyValues", { max: MAX_VALUES });
  // What is off is the same as what was never set.
  story.values = stored === false ? others : [...others, { name, value: stored }].sort(byValueName);
}

export const byValueName = (a: { name: string }, b: { name: string }): number => (a.name < b.name ? -1 : 1);

export const valueLabel = (value: StoryValue): Label =>
  typeof value === "boolean" ? text(value ? "Story.On" : "Story.Off") : String(value);

export const settingLabel = ({ name, value, adds }: ValueSetting): Label =>
  adds ? `${name} ${signed(asNumber(value))}` : text("Story.Set", { name, value: valueLabel(value) });

export function setValue(context: ActionContext, { name, value, adds }: ValueSetting): void {
  context.headline(settingLabel({ name, value, adds }), "story:book");
  context.now({ kind: "storeValue", name, value, adds });
}

const MENTION = new RegExp(String.raw`([+-]?)\s*@(${VALUE_NAME})`, "gu");

/** The values that "+@hope" and its like stand for. */
export const valuesMentioned = (written: string): string[] =>
  [...written.matchAll(MENTION)].map(([, , name = ""]) => plainWords(name));

export const withValues = (written: string, story: Pick<StoryState, "values">): string =>
  written.replace(MENTION, (_, sign: string, name: string) => {
    const number = asNumber(storyValue(story, name));
    return sign ? signed(sign === "-" ? -number : number) : ` ${number}`;
  });
