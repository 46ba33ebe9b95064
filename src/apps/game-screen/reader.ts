import { storedStory } from "../../actions/records/party";
import { Typewriter } from "../show/typewriter";
import type { Passage } from "./passages";

const MAX_UNREAD = 200;

/** What one user has yet to read, and how far they are through the passage on screen. */
export class Reader {
  /** The first is on screen. */
  #unread: Passage[] = [];
  /** The passage that was last drawn, and a number that tells it from any with the same words. */
  #shown: { passage?: Passage; serial: number } = { serial: 0 };
  #typewriter: Typewriter | undefined;
  #typedInto: Element | undefined;
  /** The story's menu that has been on screen, by its stop. */
  menuSeen = "";

  get current(): Passage | undefined {
    return this.#unread[0];
  }

  get hasMore(): boolean {
    return this.#unread.length > 1;
  }

  get isNew(): boolean {
    return this.current !== this.#shown.passage;
  }

  get isTyping(): boolean {
    return Boolean(this.current?.words) && (this.isNew || this.#typewriter?.isTyping !== false);
  }

  /** Words that were only waiting on a menu make way for what is added. */
  add(passages: Passage[]): void {
    const { current } = this;
    const wasOnlyWaiting = this.menuSeen !== "" && this.menuSeen !== storedStory()?.stop && !this.hasMore;
    const isOnlyStage = current && !current.words && !current.news.length && !current.feature && passages.length > 0;
    this.#unread = [...(wasOnlyWaiting || isOnlyStage ? [] : this.#unread), ...passages].slice(-MAX_UNREAD);
    if (wasOnlyWaiting) this.menuSeen = "";
  }

  /** It is read before whatever is waiting. */
  interject(passage: Passage): void {
    this.#unread.unshift(passage);
  }

  /** Forgets what has been undone. */
  drop(card: string): void {
    this.#unread = this.#unread.filter((passage) => passage.card !== card);
  }

  /** Gives the number of the passage that is about to be drawn. */
  turnToCurrent(): number {
    if (this.isNew) {
      this.#typewriter?.stop();
      this.#typewriter = undefined;
      this.#shown = { passage: this.current, serial: this.#shown.serial + 1 };
    }
    return this.#shown.serial;
  }

  typeInto(words: HTMLElement | null, onDone: () => void): void {
    const { passage } = this.#shown;
    if (words && words !== this.#typedInto && passage?.words) {
      this.#typewriter?.stop();
      this.#typewriter = new Typewriter(words, passage.words, onDone);
    }
    this.#typedInto = words ?? undefined;
  }

  /** Whether there were words left to type. */
  hurry(): boolean {
    const wasTyping = this.#typewriter?.isTyping === true;
    this.#typewriter?.finish();
    return wasTyping;
  }

  next(): Passage | undefined {
    return this.#unread.shift();
  }

  skip(): void {
    this.#typewriter?.stop();
    this.#unread = [];
  }
}
