import { documentAt, everyActor, flagOf, itemAt } from "../../foundry/documents";
import type { LastingEffect } from "../../rules/creatures/types";
import { uuidOf, type CreateOrDelete } from "../../rules/engine/differences";
import { loadingWork, plainWork } from "../commit/event-plan";
import type { Job } from "../commit/host";
import { exit, removal } from "../commit/store";

/** After any of these, something may have been left behind. */
export const SWEEP_HOOKS = [
  "createActor",
  "createScene",
  "deleteJournalEntry",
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

const unboundSummons = (): CreateOrDelete[] =>
  game.actors
    .filter((actor) => actor.isOfType("summon") && actor.system.nexus !== "" && !itemAt(actor.system.nexus))
    .flatMap(({ id }) => [...exit(id), ...removal("", "Actor", id)]);

/** The tokens that were made only so that monsters could be in a fight, once that fight is gone. */
const spentExtras = (): CreateOrDelete[] =>
  game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => {
      const combat = flagOf(token, "madeFor") as string | undefined;
      return combat && !documentAt(combat) ? removal(scene.uuid, "Token", token.id ?? "") : [];
    }),
  );

/** A pin whose journal is missing shows to everyone, and ours name the rooms. Importing the chapter puts them back. */
const strayPins = (): CreateOrDelete[] =>
  game.scenes
    .filter((scene) => flagOf(scene, "start") !== undefined)
    .flatMap(({ uuid, notes }) =>
      notes
        .filter(({ entryId }) => Boolean(entryId) && !game.journal.has(entryId ?? ""))
        .flatMap(({ id }) => removal(uuid, "Note", id ?? "")),
    );

let clearing: typeof import("./clearing") | undefined;

/** The rules load only once there is something to clear, or someone is in a fight, summoned or under a spell. */
const loadClearing = loadingWork("clearing", async () => (clearing = await import("./clearing")));

export const sweep: Job = () => {
  if (!due) return undefined;
  const entangled = everyActor()
    .filter(isEntangled)
    .map(({ uuid }) => uuid);
  const leaving = [...unboundSummons(), ...spentExtras(), ...strayPins()];
  due = entangled.length + leaving.length > 0;
  if (!clearing) return due ? loadClearing : undefined;
  const tidying = clearing.tidyingOf(entangled);
  if (tidying) return tidying;
  due = leaving.length > 0;
  return due ? plainWork(leaving.map(uuidOf).join(), clearing.clearingOf(leaving)) : undefined;
};
