// The log is read back from the chat cards, so it is true after a reload or an Undo.
import { allCards, hasNoRule, type CardMessage } from "../../actions/cards/card";
import { isCommitted } from "../../actions/cards/ledger";
import { isScene, noticeOf, passagesOn } from "./passages";

export interface LogLine {
  name?: string;
  text: string;
  isChoice?: boolean;
}

const MAX_CARDS = 100;

/** Whether this user may read a card that belongs to no fight. */
export function isTellable({ visible, isRevealed, system: { request, outcome } }: CardMessage): boolean {
  const onlyClearsAway = request.action === "moveOn";
  return visible && isRevealed && !hasNoRule(request) && !onlyClearsAway && Boolean(outcome.title);
}

function linesOfCard(card: CardMessage): LogLine[] {
  const isInFight = Boolean(card.system.at?.combat) && !isScene(card);
  if (isInFight && card.system.request.action !== "victory") return [];
  return (isScene(card) ? passagesOn(card, false) : [noticeOf(card)]).flatMap(({ chosen, name, words, news }) => [
    ...(chosen ? [{ text: chosen, isChoice: true }] : []),
    ...(words ? [{ name, text: words }] : []),
    ...news.map(({ text }) => ({ text })),
  ]);
}

export const logLines = (): LogLine[] =>
  allCards()
    .slice(-MAX_CARDS)
    .filter((card) => isCommitted(card.system) && isTellable(card))
    .flatMap(linesOfCard);
