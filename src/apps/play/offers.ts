import type { CardMessage } from "../../actions/cards/card";
import { isOpen, offerKey } from "../../actions/pipeline/open-choices";
import { say } from "../../actions/cards/wording";
import { actorAt } from "../../foundry/documents";
import { PUBLIC } from "../../foundry/generation";
import type { Request } from "../../rules/engine/requests";
import { creatureOf } from "./snapshot";
import { act } from "../shared/kit/act";
import type { Click } from "../shared/kit/commands";
import { targetsForEntity } from "./entities";
import { chooseTargets } from "./targeting";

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

/** The offers that this user could still take. */
export const openOffers = (message: CardMessage) =>
  [...message.system.offers.entries()]
    .filter(([, offer]) => isOpen(message, offer))
    .map(([index, { label, die }]) => ({
      action: "offer",
      value: String(index),
      label: say(label, message.system.faces),
      die,
    }));
