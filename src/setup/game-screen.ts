import { asCard, isTold } from "../actions/cards/card";
import { sceneDelved } from "../actions/records/living-scenes";
import { isStoryUnderWay, partyActor } from "../actions/records/party";
import { windows } from "../apps/windows";
import { langKey } from "../foundry/i18n";
import { hasGameScreen, SYSTEM_ID } from "../foundry/system";
import { valueAt } from "../rules/schema/values";

export function registerPartyMenuKey(): void {
  game.keybindings.register(SYSTEM_ID, "partyMenu", {
    name: langKey("Game.PartyMenu"),
    editable: [{ key: "KeyM" }],
    onDown() {
      if (hasGameScreen()) void windows.game("party");
      return hasGameScreen();
    },
  });
}

export function tellCardsAsTheyCome(): void {
  for (const hook of ["jrpg-basic.done", "jrpg-basic.undone"] as const)
    Hooks.on(hook, (card) => void windows.tell(card));
  // A card that says nothing is hidden from the players, but may still bring them to a menu.
  Hooks.on("updateChatMessage", (message) => {
    const card = asCard(message);
    if (card?.system.outcome.title && isTold(card.system.request) && !card.visible) void windows.tell();
  });
  if (isStoryUnderWay() || sceneDelved() || valueAt(partyActor(), "system.inSession")) void windows.tell();
}
