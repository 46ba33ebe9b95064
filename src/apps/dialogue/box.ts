// A console's message box, over whatever is on screen. It shows cards, which are kept in chat.
import type { CardMessage } from "../../actions/cards/card";
import { say } from "../../actions/cards/wording";
import { combatAt } from "../../foundry/documents";
import { isReferee } from "../../foundry/referee";
import { runningCombats } from "../../foundry/tokens";
import { takeOffer } from "../play/offers";
import { workButtons } from "../shared/kit/button-keys";
import { runClick } from "../shared/kit/commands";
import { IN_USE } from "../shared/kit/focus";
import { renderTemplate } from "../shared/kit/templates";
import { LETTER_MS, Typewriter } from "../show/typewriter";

/** How long a finished line stays, at least, before the next takes its place. */
const READING_MS = 1500;
const CHOICE_MS = 500;
const MAX_WAITING = 5;

const waiting: CardMessage[] = [];
let current: Box | undefined;

class Box {
  readonly #element = document.createElement("div");
  readonly #opener = document.activeElement as HTMLElement | null;
  #typewriter: Typewriter | undefined;
  #hasBeenRead = false;

  constructor(readonly card: CardMessage) {}

  async open(): Promise<void> {
    const { request, offers } = this.card.system;
    if (request.action !== "speak") return;
    const element = Object.assign(this.#element, { className: "jrpg jrpg-dialogue" });
    element.classList.toggle(
      "is-high",
      document.querySelector(".jrpg-battle, .jrpg-game-screen") !== null || runningCombats().length > 0,
    );
    element.innerHTML = await renderTemplate("dialogue/box", {
      ...request,
      choices: offers.map(({ label }) => say(label)),
    });
    if (current !== this) return;
    element.addEventListener("click", this.#onClick);
    element.addEventListener("keydown", this.#onKey);
    document.body.append(element);
    // Someone who is typing or choosing a command keeps their cursor.
    if (!this.#opener?.closest(`${IN_USE}, .jrpg-battle`) && !isReferee()) this.#part("next").focus();
    this.#part("told").textContent = request.words;
    this.#typewriter = new Typewriter(element, request.words, () => {
      this.#finish();
    });
  }

  #part(name: string): HTMLElement {
    return this.#element.querySelector<HTMLElement>(`[data-part=${name}]`) ?? this.#element;
  }
  #finish(): void {
    this.#element.classList.add("is-typed");
    // The key that hurried the words along must not answer them too.
    setTimeout(() => {
      if (this.#part("next") === document.activeElement)
        this.#element.querySelector<HTMLElement>("[data-value]")?.focus();
    }, CHOICE_MS);
    setTimeout(
      () => {
        this.#hasBeenRead = true;
        this.makeWay();
      },
      READING_MS + LETTER_MS * this.#part("told").textContent.length,
    );
  }

  makeWay(): void {
    if (this.#hasBeenRead && (waiting.length > 0 || isLeftFromFight(this.card))) this.close();
  }

  readonly #onClick = (event: MouseEvent): void => {
    const choice = (event.target as HTMLElement).closest<HTMLElement>("[data-value]");
    if (this.#typewriter?.isTyping) this.#typewriter.finish();
    else if (choice) runClick(this.card.id, event, choice, (click) => takeOffer(this.card, click));
    else if (!this.card.system.offers.length || (event.target as HTMLElement).closest("[data-part=next]")) this.close();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    workButtons(event, this.#element.querySelectorAll("button"), () => {
      this.close();
    });
  };

  close(): void {
    if (current !== this) return;
    this.#typewriter?.stop();
    if (this.#element.contains(document.activeElement)) this.#opener?.focus();
    this.#element.remove();
    current = undefined;
    showNextLine();
  }
}

const isOver = ({ id, system }: CardMessage): boolean =>
  !game.messages.has(id) || system.status !== "done" || system.spent.length > 0;

/** It was said in a fight that has ended, and asks nothing. */
const isLeftFromFight = ({ system: { at, offers } }: CardMessage): boolean =>
  Boolean(at?.combat) && !combatAt(at?.combat ?? "") && !offers.length;

function showNextLine(): void {
  if (current) {
    if (isOver(current.card)) current.close();
    else current.makeWay();
    return;
  }
  const card = waiting.shift();
  if (card && isOver(card)) showNextLine();
  else if (card) (current = new Box(card)).open().catch(console.error);
}

Hooks.on("updateChatMessage", showNextLine);
Hooks.on("deleteChatMessage", showNextLine);
Hooks.on("deleteCombat", showNextLine);

export function showSpeech(card: CardMessage): void {
  waiting.push(card);
  waiting.splice(0, waiting.length - MAX_WAITING);
  showNextLine();
}
