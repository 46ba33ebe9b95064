import type { ActionContext } from "../engine/context";
import type { Offer } from "../engine/offers";
import { refuse } from "../refusal";
import { text } from "../text";
import type { Mood } from "../vocabulary";

export const MAX_SPEECH = 1000;
const MAX_CHOICES = 8;

export interface Speech {
  /** Blank for the narrator. */
  name: string;
  img: string;
  mood?: Mood;
  words: string;
  choices: string[];
}

/** Choices are typed on one line, with bars between them. */
export const choicesIn = (typed: string): string[] =>
  typed
    .split(/[|｜]/)
    .map((choice) => choice.trim())
    .filter(Boolean);

/** The choices that follow a button's words. */
export const repliesIn = (written: string): string[] => choicesIn(written.replace(/^[^|｜]*/, ""));

export function requireSayable(words: string, choices: readonly string[]): void {
  if (!words.trim()) refuse("Refuse.NothingToSay");
  if ([words, choices.join()].some(({ length }) => length > MAX_SPEECH))
    refuse("Input.TooLong", { field: text("Field.words"), max: MAX_SPEECH });
  if (choices.length > MAX_CHOICES) refuse("Refuse.TooManyChoices", { max: MAX_CHOICES });
}

export function speak(context: ActionContext, { name, img, words, choices }: Speech): void {
  requireSayable(words, choices);
  context.headline(name || text("Dialogue.Narrator"), img || "type:quest");
  context.tell(words);
  const offers = choices.map((choice): Offer => ({
    group: "reply",
    label: choice,
    request: { action: "reply", actor: context.draft.world.partyId, words: choice, speaker: name, question: words },
  }));
  if (offers.length) context.now({ kind: "offer", offers });
}

export interface Reply {
  words: string;
  speaker?: string;
  question?: string;
}

export function reply(context: ActionContext, { words, speaker = "", question = "" }: Reply): void {
  context.headline(words, "type:party");
  context.record(context.actor, { event: "answered", speaker, question, answer: words });
}

const MAX_READING = 20_000;

/** The GM reads a page's quote to the players, a paragraph at a time. */
export function readAloud(context: ActionContext, { paragraphs }: { paragraphs: string[] }): void {
  if (!paragraphs.length) refuse("Refuse.NothingToSay");
  if (paragraphs.join("").length > MAX_READING)
    refuse("Input.TooLong", { field: text("Field.words"), max: MAX_READING });
  context.headline(text("Dialogue.Narrator"), "story:book");
  for (const words of paragraphs) context.record(context.actor, { event: "narrated", name: "", img: "", words });
}
