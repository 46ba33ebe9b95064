import type { Label, Text } from "../text";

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

  constructor(
    private readonly prefix: string,
    private readonly answers: Answers,
  ) {}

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
    return answer === "" ? undefined : answer;
  }

  /** A whole number in a range, or null while the answer isn't one. */
  askNumber(topic: string, text: Text, min: number, max: number): number | null {
    const value = Number(this.ask(topic, text));
    return Number.isInteger(value) && value >= min && value <= max ? value : null;
  }
}
