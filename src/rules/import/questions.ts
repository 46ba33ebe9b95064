import { asRefused } from "../refusal";
import type { Label, Text } from "../text";
import { cleanTyped } from "./typed";

export interface OpenQuestion {
  id: string;
  text: Text;
  /** With none, the answer is typed. */
  choices: { value: string; label: Label }[];
  preselected?: string;
  /** The answer that was given, if it is one. */
  answer?: string;
  /** Why what was typed is no answer. */
  fault?: Text;
}

export type Answers = Record<string, string | undefined>;

/** Collects what a block leaves open, and gives back the user's answers. */
export class QuestionList {
  readonly questions: OpenQuestion[] = [];
  /** What was settled without asking, and should be checked. */
  readonly remarks: Text[] = [];

  constructor(
    private readonly prefix: string,
    private readonly answers: Answers,
    /** A preselected answer counts until another is given. */
    private readonly trusting = false,
  ) {}

  remark(words: Text): void {
    this.remarks.push(words);
  }

  askChoice(
    topic: string,
    text: Text,
    options: (string | OpenQuestion["choices"][number])[],
    preselected?: string,
  ): string | undefined {
    const choices = options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
    const id = `${this.prefix}.${topic}`;
    // The paste may have changed since the answer was given.
    const answer = choices.find(({ value }) => value === this.answers[id]?.trim())?.value;
    return this.#settle({ id, text, choices, preselected, answer });
  }

  /** `read` is the reader that takes a correction of the same value, and refuses what it can't read. */
  askTyped<T>(topic: string, text: Text, read: (typed: string) => T, preselected?: string): T | undefined {
    const question: OpenQuestion = { id: `${this.prefix}.${topic}`, text, choices: [], preselected };
    try {
      const typed = cleanTyped(this.answers[question.id] ?? "", text);
      if (typed) read(typed);
      question.answer = typed || undefined;
    } catch (error) {
      question.fault = asRefused(error).refused;
    }
    const answer = this.#settle(question);
    return answer === undefined ? undefined : read(answer);
  }

  #settle(question: OpenQuestion): string | undefined {
    if (!this.questions.some(({ id }) => id === question.id)) this.questions.push(question);
    return question.answer ?? (this.trusting ? question.preselected : undefined);
  }
}
