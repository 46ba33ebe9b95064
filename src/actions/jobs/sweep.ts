import { combatAt, documentAt, everyActor, flagOf, itemAt } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { combatantOf } from "../../foundry/tokens";
import { creaturesOn } from "../../rules/combat/sides";

import type { Creature, LastingEffect } from "../../rules/creatures/types";
import { uuidOf, type Presence } from "../../rules/engine/differences";
import type { Job } from "../commit/host";
import { exit, removal } from "../commit/store";
import type { Work } from "../commit/writer";
import { draftAround } from "../world/snapshots";
import { plainWork, planEvent } from "./event-plan";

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

const isEntangled = (actor: Actor.Implementation): boolean =>
  actor.type === "summon" ||
  Boolean(foundry.utils.getProperty(actor, "system.fight.combat")) ||
  actor.effects.some(
    (effect) => (flagOf(effect, "effect") as Partial<LastingEffect> | undefined)?.casting !== undefined,
  );

function isFighting({ id, fight }: Creature): boolean {
  const combat = combatAt(fight.combat);
  return combat !== undefined && combatantOf(combat, id) !== undefined;
}

const unboundSummons = (): Presence[] =>
  game.actors
    .filter((actor) => actor.isOfType("summon") && actor.system.nexus !== "" && !itemAt(actor.system.nexus))
    .flatMap(({ id }) => [...exit(id), ...removal("", "Actor", id)]);

/** The tokens that were made only so that monsters could be in a fight, once that fight is gone. */
const spentExtras = (): Presence[] =>
  game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => {
      const combat = flagOf(token, "madeFor") as string | undefined;
      return combat && !documentAt(combat) ? removal(scene.uuid, "Token", token.id ?? "") : [];
    }),
  );

let tidying: typeof import("../../rules/creatures/tidy") | undefined;

/** The rules load only once someone is in a fight, summoned or under a spell. */
const loadTidying: Work = {
  id: "tidying",
  async plan() {
    tidying = await import("../../rules/creatures/tidy");
    return plainWork("", []).plan();
  },
};

export const sweep: Job = () => {
  if (!due) return undefined;
  const entangled = everyActor()
    .filter(isEntangled)
    .map(({ uuid }) => uuid);
  if (entangled.length && !tidying) return loadTidying;
  const standpoint = { actor: PARTY_UUID, combat: "" };
  const draft = draftAround(standpoint);
  const changes = creaturesOn(draft, entangled).flatMap(
    (creature) => tidying?.looseEnds(draft, creature, isFighting) ?? [],
  );
  if (changes.length)
    return { id: JSON.stringify(changes), plan: () => planEvent({ action: "tidy", ...standpoint, changes }) };
  const differences = [...unboundSummons(), ...spentExtras()];
  due = differences.length > 0;
  return due ? plainWork(differences.map(uuidOf).join(), differences) : undefined;
};
