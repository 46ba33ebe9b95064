import { actorsOfType } from "../../foundry/actor-index";
import { actorAt } from "../../foundry/documents";
import { tokenOf } from "../../foundry/tokens";
import { isCreature, type ActorState } from "../../rules/creatures/types";
import type { Appearance } from "../../rules/engine/resolve";
import { withPerks } from "../../rules/rule-set";
import { partySnapshot } from "../records/party";
import { currentRules } from "../records/rules-in-force";
import { isHidden, isPublic } from "./secrets";

/** A monster goes by its token's name and picture, which is all that players are meant to know. */
export function appearanceOf(actor: Actor.Implementation): Appearance {
  const id = actor.uuid;
  const hidden = isHidden(actor);
  if (actor.type !== "monster") return { id, name: actor.name, img: actor.img ?? "", hidden };
  const { name, texture } = tokenOf(actor) ?? actor.prototypeToken;
  return { id, name: name || actor.name, img: texture.src ?? "", hidden };
}

export function snapshotAt(uuid: string): ActorState | undefined {
  const actor = actorAt(uuid);
  const snapshot = actor && { ...actor.system.snapshot(), ...appearanceOf(actor) };
  return isCreature(snapshot) ? withPerks(currentRules(), snapshot, partySnapshot) : snapshot;
}

/** A character that no player may see is the GM's own. */
function isMember(actor: Actor.Implementation | undefined): boolean {
  if (actor?.isOfType("character")) return !actor.system.benched && isPublic(actor);
  if (!actor?.isOfType("retainer") || !actor.system.employer) return false;
  const employer = actorAt(actor.system.employer);
  return employer?.type !== "character" || isMember(employer);
}

export const memberUuids = (): string[] =>
  actorsOfType("character", "retainer")
    .filter(isMember)
    .map(({ uuid }) => uuid);
