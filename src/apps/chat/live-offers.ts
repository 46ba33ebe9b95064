// Foundry redraws a card only when the card changes, but an offer lapses when the world does.
import { isTold, type CardMessage } from "../../actions/cards/card";
import { offerKey } from "../../actions/pipeline/open-choices";
import { storedStory } from "../../actions/records/party";
import { openOffers } from "../play/offers";
import { watchAlways } from "../shared/kit/refresh";

/** Older cards than these have scrolled out of sight. Their buttons still refuse, with the reason. */
const MAX_WATCHED = 30;

/** The typings lack this. */
interface ChatLog {
  updateMessage(message: object): Promise<void>;
}

/** Whether the story stands at the menu that this card came to. */
export const leadsToMenu = ({ id }: CardMessage): boolean =>
  id === storedStory()?.stop && storedStory()?.bookmarks.at(-1)?.waits !== "fight";

const watched = new Map<CardMessage, string>();

const openOn = (card: CardMessage): string => [leadsToMenu(card), ...openOffers(card).map(({ value }) => value)].join();

function redrawChanged(): void {
  for (const [card, drawn] of watched) {
    const message = game.messages.get(card.id);
    if (!message) watched.delete(card);
    else if (openOn(card) !== drawn)
      void (ui.chat as foundry.applications.sidebar.tabs.ChatLog & ChatLog).updateMessage(message);
  }
}

watchAlways({ watches: () => watched.size > 0, render: redrawChanged });

/** Call as a card is drawn. */
export function watchOffers(card: CardMessage): void {
  const { offers, spent, status } = card.system;
  const isSpentUp = offers.every((offer) => spent.includes(offerKey(card, offer))) && !isTold(card.system.request);
  if (status !== "done" || isSpentUp) watched.delete(card);
  else watched.set(card, openOn(card));
  const newestFirst = [...watched.keys()].sort((a, b) => b.timestamp - a.timestamp);
  for (const old of newestFirst.slice(MAX_WATCHED)) watched.delete(old);
}
