import { isCommitted } from "../../actions/commit/ledger";
import { allCards, isRaised, type CardMessage } from "../../actions/pipeline/card";
import { rowsSeen, rowWords, say, seenAs } from "../../actions/world/wording";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import type { Row } from "../../rules/engine/draft";
import { cardsOf } from "./offers";

const POP_MS = 1400;
const STAGGER_MS = 250;
const NEWS_LINES = 3;

function rowText(row: Row, { system: { faces } }: CardMessage): string {
  const { text, amount } = rowWords(row, faces);
  return [text, amount].filter(Boolean).join(" ");
}

/** A card as one line, for the message bar and for screen readers. */
export function summaryOf(message: CardMessage): string {
  const { outcome, request, faces, status } = message.system;
  const actor = seenAs(request.actor, faces);
  const title = say(outcome.title, faces);
  const headline = request.actor === PARTY_UUID ? title : actor.id ? `${actor.name}: ${title}` : t("Card.UnseenActs");
  const rows = rowsSeen(message.system)
    .filter((row) => row.who !== request.actor || rowText(row, message) !== title)
    .map((row) => `${seenAs(row.who, faces).name} ${rowText(row, message)}`);
  return [headline, ...rows, ...(status === "waiting" && message.system.held ? [t("Card.AwaitingGM")] : [])].join(
    " · ",
  );
}

/** The last action that still stands, and whatever the passing of time has added to it. */
export function latestNews(combat: Combat.Implementation): string[] {
  const cards = cardsOf(combat).filter(({ system }) => isCommitted(system));
  return cards
    .slice(
      Math.max(
        0,
        cards.findLastIndex(({ system }) => !isRaised(system.request)),
      ),
    )
    .slice(-NEWS_LINES)
    .map(summaryOf);
}

export const victoryIn = ({ uuid }: Combat.Implementation): CardMessage | undefined =>
  allCards().findLast(
    ({ system: { request, status } }) => request.action === "victory" && request.combat === uuid && status === "done",
  );

export function spoilsOf(combat: Combat.Implementation): string[] {
  const message = victoryIn(combat);
  return message ? rowsSeen(message.system).map((row) => rowText(row, message)) : [];
}

/** Pops each result over its figure. The pops live outside the parts, so a redraw doesn't cut them short. */
export function popResults(frame: HTMLElement, message: CardMessage): void {
  const origin = frame.getBoundingClientRect();
  const counts = new Map<string, number>();
  for (const { who, label, amount, tone = "plain" } of rowsSeen(message.system)) {
    const figure = [...frame.querySelectorAll<HTMLElement>(".jrpg-figure")].find(
      ({ dataset }) => dataset.value === who,
    );
    const words = amount === undefined ? say(label, message.system.faces) : `${tone === "hurt" ? "" : "+"}${amount}`;
    if (!figure || (amount !== undefined && tone !== "hurt" && tone !== "heal")) continue;
    const { left, top, width, height } = figure.getBoundingClientRect();
    const delay = (counts.get(who) ?? 0) * STAGGER_MS;
    counts.set(who, (counts.get(who) ?? 0) + 1);
    const pop = Object.assign(frame.ownerDocument.createElement("span"), {
      className: `jrpg-pop is-${amount === undefined ? "word" : tone}`,
      textContent: words,
      ariaHidden: "true",
    });
    Object.assign(pop.style, {
      left: `${left - origin.left + width / 2}px`,
      top: `${top - origin.top + height / 4 + delay / 8}px`,
      animationDelay: `${delay}ms`,
    });
    frame.append(pop);
    setTimeout(() => {
      pop.remove();
    }, POP_MS + delay);
  }
}
