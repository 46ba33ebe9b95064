import { actorAt } from "../foundry/documents";
import { isOn } from "../foundry/settings";
import { PARTY_UUID } from "../foundry/system";
import { combatantOf, combatOf, tokenOf } from "../foundry/tokens";
import type { Actor as Snapshot } from "../rules/creatures/types";
import type { Face } from "../rules/engine/resolve";
import type { Battle, World } from "../rules/engine/table";
import { CORE_RULES, type Rules } from "../rules/rule-set";

export const currentRules = (): Rules => ({ ...CORE_RULES, whiteMagicUsesWis: isOn("whiteMagicUsesWis") });

/** A monster goes by its token's name and picture, which is all that players are meant to know. */
export function faceOf(actor: Actor.Implementation): Face {
  const id = actor.uuid;
  if (actor.type !== "monster") return { id, name: actor.name, img: actor.img ?? "", hidden: false };
  const token = tokenOf(actor);
  const combat = combatOf(id);
  const { name, texture } = token ?? actor.prototypeToken;
  const hidden = token?.hidden === true || (combat && combatantOf(combat, id)?.hidden) === true;
  return { id, name: name || actor.name, img: texture.src ?? "", hidden };
}

export function snapshotAt(uuid: string): Snapshot | undefined {
  const actor = actorAt(uuid);
  return actor && { ...actor.system.snapshot(), ...faceOf(actor) };
}

const battleOf = (combat: Combat.Implementation): Battle => ({
  id: combat.uuid,
  round: combat.round,
  fighters: [...new Set(combat.turns.flatMap(({ actor }) => actor?.uuid ?? []))],
});

/** The world as the rules see it from where an actor stands. */
export function worldAround(uuid: string): World {
  const combat = uuid === PARTY_UUID ? game.combats.find(({ started }) => started) : combatOf(uuid);
  return { rules: currentRules(), partyId: PARTY_UUID, combat: combat ? battleOf(combat) : null, load: snapshotAt };
}
