// Words that appear a letter at a time, at this user's pace.
import { pace } from "./motion";

export const LETTER_MS = 22;

/** Fills `typed` from `untyped`. What is still to come holds its place unseen, so that no word jumps to the next line. */
export class Typewriter {
  #timer: ReturnType<typeof setInterval> | undefined;
  readonly #letters: string[];

  constructor(
    private readonly holder: HTMLElement,
    words: string,
    private readonly onDone: () => void,
  ) {
    this.#letters = [...new Intl.Segmenter().segment(words)].map(({ segment }) => segment);
    const began = performance.now();
    const typeOn = (): void => {
      const count = Math.floor(((performance.now() - began) * pace()) / LETTER_MS);
      if (pace() && count < this.#letters.length) this.#show(count);
      else this.finish();
    };
    this.#timer = setInterval(typeOn, LETTER_MS);
    if (pace()) this.#show(1);
    else queueMicrotask(typeOn);
  }

  get isTyping(): boolean {
    return this.#timer !== undefined;
  }

  #show(count: number): void {
    const [typed, untyped] = this.holder.querySelectorAll("[data-part=typed], [data-part=untyped]");
    if (typed) typed.textContent = this.#letters.slice(0, count).join("");
    if (untyped) untyped.textContent = this.#letters.slice(count).join("");
  }

  finish(): void {
    if (!this.isTyping) return;
    this.stop();
    this.#show(this.#letters.length);
    this.onDone();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
