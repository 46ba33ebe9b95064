// Where and when an action takes place.
import { combatAt } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { combatOf, runningCombats } from "../../foundry/tokens";
import type { Moment } from "../cards/card";

/** Where an action takes place. */
export interface WhereAndWhen {
  actor: string;
  combat?: string;
  /** The round that it was made in, if that may no longer be the present one. */
  round?: number;
  combatant?: string;
  /** It was made before the fight that the actor is now in. */
  early?: boolean;
}

export const whereAndWhenOf = (request: WhereAndWhen, at: Moment | null): WhereAndWhen =>
  at?.combat ? { ...request, ...at } : { actor: request.actor, combat: request.combat, early: at !== null };

export function combatAround({ actor, combat }: WhereAndWhen): Combat.Implementation | undefined {
  if (combat !== undefined) return combatAt(combat);
  return actor === PARTY_UUID ? runningCombats()[0] : combatOf(actor);
}

export function momentOf({ actor, combat }: WhereAndWhen): Moment {
  const { uuid = "", round = 0, turn = 0, combatant } = combatAround({ actor, combat }) ?? {};
  return { combat: uuid, round, turn: turn ?? 0, combatant: combatant?.id ?? "" };
}
