import { asCard, isTold, type CardMessage } from "../../actions/cards/card";
import { isStoryUnderWay } from "../../actions/records/party";
import { windows } from "../windows";

const READ_EVENTS = ["narrated", "shopOpened", "finale", "staged"];

/** The story screen opens by itself when a page says something or asks something, and for someone who joins then. */
export function openStoryAsItIsTold(): void {
  const onCard = (card: CardMessage): void => {
    const { request, rows } = card.system;
    if (isTold(request) || rows.some(({ event }) => READ_EVENTS.includes(event))) void windows.storyScreen(card);
  };
  Hooks.on("jrpg-basic.done", onCard);
  Hooks.on("jrpg-basic.undone", onCard);
  // A card that says nothing is hidden from the players, but may still bring them to a menu.
  Hooks.on("updateChatMessage", (message) => {
    const card = asCard(message);
    if (card?.system.outcome.title && isTold(card.system.request) && !card.visible) void windows.storyScreen();
  });
  if (isStoryUnderWay()) void windows.storyScreen();
}
