import type { CardMessage } from "../../actions/cards/card";
import { confirmCard, landOn, retry, undo } from "../../actions/pipeline/follow-ups";
import { passTimeOf } from "../../actions/pipeline/party-actions";
import { snapshotAt } from "../../actions/world/snapshots";
import { actorAt, openSheet } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import { FROM_WINDOW } from "../shared/kit/act";
import type { Commands } from "../shared/kit/commands";
import { takeOffer } from "../play/offers";
import { chooseTargets } from "../play/targeting";
import { windows } from "../windows";

async function apply(message: CardMessage): Promise<unknown> {
  const { held, outcome, request } = message.system;
  if (held || !outcome.unaimed) return confirmCard(message);
  const user = snapshotAt(request.actor);
  const targets = user && isCreature(user) ? await chooseTargets(user, outcome.unaimed.item) : [];
  if (targets?.length) return landOn(message, targets, FROM_WINDOW);
  if (targets) warn(t(user ? "Refuse.PickTarget" : "Refuse.ActorGone"));
  return null;
}

export const CARD_COMMANDS: Commands<CardMessage> = {
  apply,
  undo,
  retry: (message) => retry(message, FROM_WINDOW),
  offer: (message, click) => takeOffer(message, click),
  fight: windows.fightAgainst,
  story: () => windows.game(),
  look: ({ system }) => openSheet(actorAt(system.outcome.shows ?? "")),
  passTime: (message) => passTimeOf(message, FROM_WINDOW),
};
