// Starting a fight that was prepared.
import { actorAt, combatAt } from "../../foundry/documents";
import { gmsOnly } from "../../foundry/generation";
import type { FightOrder } from "../../rules/campaign/fights";
import { uuidOf, type CreateOrDelete } from "../../rules/engine/differences";
import { worldCopyOf } from "../records/links";
import type { CardMessage } from "../cards/card";
import { allInWorld, foesListedBy } from "./import-requests";
import { forParty } from "../pipeline/party-actions";
import type { PerformOptions } from "../pipeline/perform";

/** The fight that a card made, or brought monsters to. */
export function combatFrom({ system: { differences } }: CardMessage): Combat.Implementation | undefined {
  const created = differences.filter((one): one is CreateOrDelete => one.op === "create");
  const combat = created.find(({ type }) => type === "Combat");
  return combatAt(combat ? uuidOf(combat) : (created.find(({ type }) => type === "Combatant")?.parent ?? ""));
}

async function withMonstersInWorld({ encounters = [], foes = [], ...order }: FightOrder): Promise<FightOrder> {
  const listed = (await Promise.all(encounters.map(foesListedBy))).flat();
  await allInWorld([...encounters, ...listed, ...foes.map(({ actor }) => actor)]);
  return {
    ...order,
    encounters: encounters.map(worldCopyOf),
    foes: foes.map(({ actor, count }) => ({ actor: worldCopyOf(actor), count })),
  };
}

function fightOfEncounter(uuid: string): Combat.Implementation | undefined {
  const actor = actorAt(worldCopyOf(uuid));
  return actor?.isOfType("encounter") ? combatAt(actor.system.combat) : undefined;
}

/** Resolves to the fight that the monsters are in. While an encounter's fight lasts, it is always the same one. */
export async function gatherFight(order: FightOrder, options?: PerformOptions): Promise<Combat.Implementation | null> {
  const [encounter = ""] = order.encounters ?? [];
  const gathered = fightOfEncounter(encounter);
  if (gathered) return gathered;
  const request = { action: "beginFight", ...(await withMonstersInWorld(order)) } as const;
  const card = await forParty(request, { ...options, audience: gmsOnly() });
  return fightOfEncounter(encounter) ?? (card && combatFrom(card)) ?? null;
}
