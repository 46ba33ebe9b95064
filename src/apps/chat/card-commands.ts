import type { CardMessage } from "../../actions/pipeline/card";
import { confirmCard, landOn, retry, undo } from "../../actions/pipeline/follow-ups";
import { offerKey } from "../../actions/pipeline/open-choices";
import { passTimeOf } from "../../actions/pipeline/party-actions";
import { snapshotAt } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { PUBLIC } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import type { Request } from "../../rules/engine/requests";
import { targetsForEntity } from "../play/fight-commands";
import { chooseTargets } from "../play/targeting";
import { act, FROM_WINDOW } from "../shared/kit/act";
import type { Click, Commands } from "../shared/kit/dispatch";
import { creatureOf } from "../views/creature";

async function apply(message: CardMessage): Promise<unknown> {
  const { held, outcome, request } = message.system;
  if (held || !outcome.unaimed) return confirmCard(message);
  const user = snapshotAt(request.actor);
  const targets = user && isCreature(user) ? await chooseTargets(user, outcome.unaimed.item) : [];
  if (targets?.length) return landOn(message, targets, FROM_WINDOW);
  if (targets) warn(t(user ? "Refuse.PickTarget" : "Refuse.ActorGone"));
  return null;
}

/** A cleave or a summon's rolled action still needs its target. */
async function aimed(request: Request): Promise<Request | null> {
  const actor = actorAt(request.actor);
  if (!actor || (request.action !== "use" && request.action !== "direct")) return request;
  const weapon = request.action === "use" ? actor.items.get(request.item)?.system.snapshot() : undefined;
  const choosing =
    request.action === "direct"
      ? targetsForEntity(actor, request.rolled ?? "")
      : weapon?.type === "weapon"
        ? chooseTargets(creatureOf(actor), weapon)
        : [];
  const targets = await choosing;
  return targets && { ...request, targets };
}

export async function takeOffer(
  message: CardMessage,
  { value }: Pick<Click, "value">,
  targets?: string[],
): Promise<unknown> {
  const offer = message.system.offers[Number(value)];
  const request = offer && (targets ? ({ ...offer.request, targets } as Request) : await aimed(offer.request));
  return (
    offer &&
    request &&
    act(request, { key: offerKey(message, offer), follows: message, audience: offer.public ? PUBLIC : undefined })
  );
}

export const CARD_COMMANDS: Commands<CardMessage> = {
  apply,
  undo,
  retry: (message) => retry(message, FROM_WINDOW),
  offer: (message, click) => takeOffer(message, click),
  fight: async (message) => (await import("../battle/open")).fightAgainst(message),
  passTime: (message) => passTimeOf(message, FROM_WINDOW),
};
