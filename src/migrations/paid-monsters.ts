import { claims, OUT } from "../actions/records/claims";
import { everyActor, flagOf } from "../foundry/documents";
import { patch } from "../foundry/system";
import { combatOf } from "../foundry/tokens";
import type { Stored } from "./runner";

/** Format 1 listed the monsters that had paid on their combat. From format 2 each monster records it. */
export function paidMonsters(): Stored[] {
  const looted = game.combats.contents.flatMap((combat) => (flagOf(combat, "looted") as string[] | undefined) ?? []);
  // A corpse in no fight was paid for in one that has since ended.
  const isOldCorpse = ({ uuid, statuses }: Actor.Implementation): boolean =>
    OUT.some((status) => statuses.has(status)) && !combatOf(uuid) && !claims().some(({ id }) => id === uuid);
  return everyActor()
    .filter((actor) => actor.type === "monster" && (looted.includes(actor.uuid) || isOldCorpse(actor)))
    .map((actor) => ({ name: actor.name, save: () => actor.update(patch({ "system.paidAs": actor.uuid })) }));
}
