import { passTimeOf } from "../../actions/campaign";
import type { CardMessage } from "../../actions/card";
import { confirm, landOn, retry, undo } from "../../actions/follow-ups";
import { offerKey } from "../../actions/open-choices";
import { snapshotAt } from "../../actions/world";
import { actorAt } from "../../foundry/documents";
import { PUBLIC } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { isCreature } from "../../rules/creatures/types";
import type { Request } from "../../rules/engine/requests";
import { act, FROM_WINDOW } from "../kit/act";
import type { Click, Commands } from "../kit/dispatch";
import { targetsForEntity } from "../play/fight-commands";
import { chooseTargets } from "../play/targeting";
import { creatureOf } from "../views/creature";

async function apply(message: CardMessage): Promise<unknown> {
  const { held, outcome, request } = message.system;
  if (held || !outcome.unaimed) return confirm(message);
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
