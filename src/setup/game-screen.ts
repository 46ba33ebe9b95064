import { asCard, isTold } from "../actions/cards/card";
import { sceneDelved } from "../actions/records/living-scenes";
import { isStoryUnderWay, isUnbegun, isWorldBlank, partyActor } from "../actions/records/party";
import { windows } from "../apps/windows";
import { langKey } from "../foundry/i18n";
import { isHost } from "../foundry/referee";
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

/** The title screen opens by itself in a new world, while the heroes gather, and for a host who comes back. */
export function offerTitle(): boolean {
  const isGathering = isUnbegun() && game.settings.get(SYSTEM_ID, "campaign") !== "";
  const isComingBack = isHost() && !game.combats.size;
  const isWanted = isGathering || isComingBack || (game.user.isGM && isWorldBlank());
  const opens = isWanted && hasGameScreen() && !game.settings.get(SYSTEM_ID, "smallScreen");
  if (opens) void windows.title(true);
  return opens;
}

export function tellCardsAsTheyCome(): void {
  for (const hook of ["jrpg-basic.done", "jrpg-basic.undone"] as const)
    Hooks.on(hook, (card) => void windows.tell(card));
  // A card that says nothing is hidden from the players, but may still bring them to a menu.
  Hooks.on("updateChatMessage", (message) => {
    const card = asCard(message);
    if (card?.system.outcome.title && isTold(card.system.request) && !card.visible) void windows.tell();
  });
  if (offerTitle()) return;
  if (isStoryUnderWay() || sceneDelved() || valueAt(partyActor(), "system.inSession")) void windows.tell();
}
