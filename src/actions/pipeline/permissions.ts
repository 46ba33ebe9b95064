import { actorAt } from "../../foundry/documents";
import { tokenOf } from "../../foundry/tokens";
import { actionFor } from "../../rules/engine/askers";
import type { Request } from "../../rules/engine/requests";
import { cardAt, isAboutCard, type Card } from "./card";

import { currentRules } from "../world/rules-in-force";
import { isInPlay, sightOf } from "../world/secrets";
import { worldAround } from "../world/snapshots";

type User = User.Implementation;

const owns = (user: User, uuid: string): boolean => actorAt(uuid)?.testUserPermission(user, "OWNER") === true;

/** The other actors that a request names. */
export function othersIn(request: Request): string[] {
  const named: { to?: unknown; ally?: unknown; targets?: string[] } =
    request.action === "land" ? request.options : request.action === "optional" ? request.order : (request as object);
  const { to, ally, targets = [] } = named;
  return [to, ally, ...targets].filter((uuid): uuid is string => typeof uuid === "string" && uuid.includes("."));
}

/** The permission that an action needs on the actor that it names. To hire someone is to become their owner. */
const NEEDS: Partial<Record<Request["action"], "LIMITED" | "OBSERVER">> = {
  hire: "OBSERVER",
  buy: "LIMITED",
  sell: "LIMITED",
  recruit: "LIMITED",
};

function mayTarget(user: User, request: Request, uuid: string): boolean {
  const [actor, needed] = [actorAt(uuid), NEEDS[request.action]];
  // The rule itself says that it has gone.
  if (!actor) return true;
  if (needed) return actor.testUserPermission(user, needed);
  const isGift = request.action === "give" || request.action === "giveGold";
  const isMet = (): boolean =>
    actor.testUserPermission(user, "LIMITED") || isInPlay(actor) || tokenOf(actor) !== undefined;
  return sightOf(uuid, undefined, user) !== "nothing" && (!isGift || isMet());
}

export function mayAsk(
  user: User | null | undefined,
  { request, follows }: Pick<Card, "request" | "follows">,
): boolean {
  if (!user || user.isGM) return Boolean(user);
  if (!isAboutCard(request)) {
    const { permission } = actionFor(currentRules(), request);
    if (!othersIn(request).every((uuid) => mayTarget(user, request, uuid))) return false;
    if (permission === "member") return worldAround(request).members.some((member) => owns(user, member));
    return permission === "anyone" || (permission === "owner" && owns(user, request.actor));
  }
  const card = cardAt(follows);
  return request.action === "undo" && card?.author?.id === user.id && !card.blind;
}
