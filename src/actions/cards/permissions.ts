import { actorAt } from "../../foundry/documents";
import { tokenOf } from "../../foundry/tokens";
import type { Action } from "../../rules/engine/action";
import { actionFor, type Request } from "../../rules/engine/requests";
import { currentRules } from "../records/rules-in-force";
import { worldAround } from "../world/drafts";
import { isPresentFor, knowsOf, sightOf } from "../world/secrets";
import { cardAt, hasNoRule, mayUndo, type Card } from "./card";

type User = User.Implementation;

const owns = (user: User, uuid: string): boolean => actorAt(uuid)?.testUserPermission(user, "OWNER") === true;

/** The other actors that a request names. */
export function othersIn(request: Request): string[] {
  if (request.action === "together") return request.each.flatMap((part) => [part.actor, ...othersIn(part)]);
  const named: { to?: unknown; ally?: unknown; targets?: string[] } =
    request.action === "land" ? request.options : request.action === "optional" ? request.order : (request as object);
  const { to, ally, targets = [] } = named;
  return [to, ally, ...targets].filter((uuid): uuid is string => typeof uuid === "string" && uuid.includes("."));
}

function mayTarget(user: User, { needs }: Action, uuid: string): boolean {
  const actor = actorAt(uuid);
  // The rule itself says that it has gone.
  if (!actor) return true;
  if (needs === "PRESENT") return isPresentFor(user, actor);
  if (needs && needs !== "MET") return actor.testUserPermission(user, needs);
  const isMet = (): boolean => knowsOf(user, actor) || tokenOf(actor) !== undefined;
  return sightOf(uuid, undefined, user) !== "nothing" && (!needs || isMet());
}

export function mayAsk(
  user: User | null | undefined,
  { request, follows }: Pick<Card, "request" | "follows">,
): boolean {
  if (!user || user.isGM) return Boolean(user);
  if (request.action === "together") return request.each.every((part) => mayAsk(user, { request: part, follows }));
  if (request.action === "land" && cardAt(follows)?.system.outcome.unaimed?.byGM) return false;
  if (!hasNoRule(request)) {
    const declared = actionFor(currentRules(), request);
    const { permission } = declared;
    if (!othersIn(request).every((uuid) => mayTarget(user, declared, uuid))) return false;
    if (permission === "member") return worldAround(request).members.some((member) => owns(user, member));
    return permission === "anyone" || (permission === "owner" && owns(user, request.actor));
  }
  const card = cardAt(follows);
  return request.action === "undo" && card !== undefined && mayUndo(user, card);
}
