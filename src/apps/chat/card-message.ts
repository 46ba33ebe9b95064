import { asCard, type CardMessage } from "../../actions/cards/card";
import { GameMessage } from "../../documents/message";
import { diceLanding } from "../../foundry/dice-so-nice";
import { t } from "../../foundry/i18n";
import { valueAt } from "../../rules/schema/values";
import { runClick } from "../shared/kit/commands";
import { released } from "../shared/kit/stable-view";
import { renderTemplate } from "../shared/kit/templates";
import { WELCOME_COMMANDS, welcomeView } from "./welcome";

/** Tells the canvas, the battle screen and other modules, on each client that may see the result. */
function announce(card: CardMessage): void {
  const { status } = card.system;
  if (!card.isRevealed || !card.visible) return;
  if (status === "undone") Hooks.callAll("jrpg-basic.undone", card);
  if (status !== "done") return;
  void import("./floating").then(({ floatResults }) => {
    floatResults(card);
  });
  Hooks.callAll("jrpg-basic.done", card);
}

const privacyOf = ({ whisper, blind }: CardMessage): string =>
  whisper.length ? t(blind ? "Card.Blind" : "Card.Private") : "";

async function contentOf(message: GameMessage): Promise<string | undefined> {
  const card = asCard(message);
  if (!card) return (message.type as string) === "welcome" ? renderTemplate("chat/welcome", welcomeView()) : undefined;
  const view =
    card.isRevealed && !message.isQuiet ? await (await import("./card-view")).cardView(card) : { secret: true };
  return renderTemplate("chat/card", { ...view, privacy: privacyOf(card) });
}

const drawn = new WeakMap<object, string | undefined>();
/** Foundry replaces a card whole, which between the press and the release of a button would lose the click. */
const pressed = new WeakMap<object, Promise<unknown>>();

/** For the `renderChatMessageHTML` hook. It is the first to listen, so that what modules add to a card stays there. */
export function fillMessage(message: ChatMessage.Implementation, element: HTMLElement): void {
  const html = drawn.get(message);
  const content = element.querySelector<HTMLElement>(".message-content");
  const card = asCard(message);
  if (html === undefined || !content) return;
  element.classList.add("jrpg", "jrpg-message");
  element.hidden = message.isQuiet;
  content.innerHTML = html;
  content.addEventListener("pointerdown", ({ button, target }) => {
    if (button === 0 && (target as Element).closest("button")) pressed.set(message, released(content));
  });
  content.addEventListener("click", (event) => {
    const control = (event.target as HTMLElement).closest<HTMLElement>(".jrpg-card [data-action]");
    if (!control) return;
    // The chat log has actions of its own by some of these names.
    event.stopPropagation();
    const { action = "" } = control.dataset;
    runClick(message.id ?? "", event, control, async (click) =>
      card
        ? (await import("./commands")).CARD_COMMANDS[action]?.(card, click)
        : WELCOME_COMMANDS[action]?.(undefined, click),
    );
  });
}

/** Draws action cards. Each user sees only what they are entitled to, so nothing of it is stored. */
export class DrawnMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends GameMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await pressed.get(this);
    drawn.set(this, await contentOf(this));
    return super.renderHTML(options);
  }

  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const card = asCard(this);
    if (card && valueAt(changed, "system.status")) announce(card);
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    this.arrivedAt = performance.now();
    const card = asCard(this);
    const landing = card && diceLanding(card);
    // One that is still pending is announced by its commit.
    if (landing && card.system.status === "done")
      void landing.then(() => {
        announce(card);
      });
    else if (card) announce(card);
  }
}
