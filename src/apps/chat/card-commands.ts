import type { CardMessage } from "../../actions/card";
import { confirm, landOn, retry, undo } from "../../actions/follow-ups";
import { snapshotAt } from "../../actions/world";
import { t, warn } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import { act, FROM_WINDOW, type Click, type Commands } from "../kit/commands";
import { chooseTargets } from "../play/targeting";

async function apply(message: CardMessage): Promise<unknown> {
  const { held, outcome, request } = message.system;
  if (held || !outcome.unaimed) return confirm(message);
  const user = snapshotAt(request.actor);
  const targets = user && isCreature(user) ? await chooseTargets(user, outcome.unaimed.item) : [];
  if (targets?.length) return landOn(message, targets, FROM_WINDOW);
  if (targets) warn(t(user ? "Refuse.PickTarget" : "Refuse.ActorGone"));
  return null;
}

function takeOffer(message: CardMessage, { value }: Click): unknown {
  const offer = message.system.offers[Number(value)];
  return offer && act(offer.request, { key: `offer:${message.id}`, follows: message });
}

export const CARD_COMMANDS: Commands<CardMessage> = {
  apply,
  undo,
  retry: (message) => retry(message, FROM_WINDOW),
  offer: takeOffer,
};
