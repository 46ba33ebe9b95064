import { actorAt } from "../foundry/documents";
import { actionFor } from "../rules/engine/askers";
import { cardAt, isAboutCard, type Card } from "./card";

import { currentRules } from "./rules-in-force";
import { worldAround } from "./world";

type User = User.Implementation;

const owns = (user: User, uuid: string): boolean => actorAt(uuid)?.testUserPermission(user, "OWNER") === true;

export function mayAsk(
  user: User | null | undefined,
  { request, follows }: Pick<Card, "request" | "follows">,
): boolean {
  if (!user || user.isGM) return Boolean(user);
  if (!isAboutCard(request)) {
    const { asker } = actionFor(currentRules(), request);
    if (asker === "member") return worldAround(request).members.some((member) => owns(user, member));
    return asker === "anyone" || (asker === "owner" && owns(user, request.actor));
  }
  const card = cardAt(follows);
  return request.action === "undo" && card?.author?.id === user.id && !card.blind;
}
