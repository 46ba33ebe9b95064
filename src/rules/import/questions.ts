import type { Label, Text } from "../text";
import { cleanPaste } from "./clean";
import { cleanDice, leadingDice } from "./dice";

export interface OpenQuestion {
  id: string;
  text: Text;
  /** With none, the answer is typed. */
  choices: { value: string; label: Label }[];
  preselected?: string;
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

  ask(
    topic: string,
    text: Text,
    choices: (string | OpenQuestion["choices"][number])[] = [],
    preselected?: string,
  ): string | undefined {
    const id = `${this.prefix}.${topic}`;
    const listed = choices.map((choice) => (typeof choice === "string" ? { value: choice, label: choice } : choice));
    if (!this.questions.some((question) => question.id === id))
      this.questions.push({ id, text, choices: listed, preselected });
    const answer = this.answers[id]?.trim();
    // The paste may have changed since it was given.
    const isStale = Boolean(answer) && listed.length > 0 && !listed.some(({ value }) => value === answer);
    if (answer === undefined || isStale) return this.trusting ? preselected : undefined;
    return answer === "" ? undefined : answer;
  }

  /** Dice or a range, or null while the answer is neither. */
  askDice(topic: string, text: Text, preselected?: string): string | null {
    const answer = cleanPaste(this.ask(topic, text, [], preselected) ?? "");
    return (/d/i.test(answer) ? cleanDice(answer) : null) ?? leadingDice(answer);
  }

  /** A whole number in a range, or null while the answer isn't one. */
  askNumber(topic: string, text: Text, min: number, max: number, preselected?: number): number | null {
    const value = Number(cleanPaste(this.ask(topic, text, [], preselected?.toString()) ?? "none"));
    return Number.isInteger(value) && value >= min && value <= max ? value : null;
  }
}
