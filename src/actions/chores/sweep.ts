import { documentAt, flagOf, itemAt } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { combatantOf } from "../../foundry/tokens";
import { creaturesOn } from "../../rules/combat/sides";
import { looseEnds } from "../../rules/creatures/tidy";
import type { Creature, Effect } from "../../rules/creatures/types";
import type { Chore } from "../commit/desk";
import { exit } from "../commit/staging";
import { removal } from "../commit/store";
import { tableAround } from "../world";
import { planEvent } from "./event-plan";

/** After any of these, something may have been left behind. */
export const SWEEP_HOOKS = [
  "createActor",
  "deleteCombat",
  "deleteCombatant",
  "deleteActor",
  "deleteToken",
  "deleteScene",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

let due = true;

export function requestSweep(): void {
  due = true;
}

export const everyActor = (): Actor.Implementation[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? []))),
  ),
];

const isEntangled = (actor: Actor.Implementation): boolean =>
  actor.type === "summon" ||
  Boolean(foundry.utils.getProperty(actor, "system.fight.combat")) ||
  actor.effects.some((effect) => (flagOf(effect, "effect") as Partial<Effect> | undefined)?.casting !== undefined);

function isFighting({ id, fight }: Creature): boolean {
  const combat = documentAt(fight.combat) as Combat.Implementation | undefined;
  return combat !== undefined && combatantOf(combat, id) !== undefined;
}

export const sweep: Chore = () => {
  if (!due) return undefined;
  const standpoint = { actor: PARTY_UUID, combat: "" };
  const table = tableAround(standpoint);
  const changes = creaturesOn(
    table,
    everyActor()
      .filter(isEntangled)
      .map(({ uuid }) => uuid),
  ).flatMap((creature) => looseEnds(table, creature, isFighting));
  if (changes.length)
    return { id: JSON.stringify(changes), plan: () => planEvent({ action: "tidy", ...standpoint, changes }, []) };
  const unbound = game.actors.find(
    (actor) => actor.isOfType("summon") && actor.system.nexus !== "" && !itemAt(actor.system.nexus),
  );
  due = unbound !== undefined;
  if (!unbound) return undefined;
  return {
    id: unbound.uuid,
    plan: () =>
      Promise.resolve({
        id: unbound.id,
        differences: [...exit(unbound.id), ...removal("", "Actor", unbound.id)],
        marks: [],
      }),
  };
};
