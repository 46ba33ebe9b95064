import { actorAt, combatAt, documentAt, everyActor, flagOf, itemAt } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { combatantOf } from "../../foundry/tokens";
import { creaturesOn } from "../../rules/combat/sides";
import type { Creature, LastingEffect } from "../../rules/creatures/types";
import { uuidOf, type Difference, type Presence } from "../../rules/engine/differences";
import type { Job } from "../commit/host";
import { exit, removal } from "../commit/store";
import { turnKeeping } from "../commit/turn-keeping";
import { tokenSnapshot } from "../world/board";
import { OUT } from "../world/claims";
import { draftAround } from "../world/snapshots";
import { loadingWork, plainWork, planEvent, swapOn } from "./event-plan";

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

/** A pin whose journal is missing shows to everyone, and ours name the rooms. Importing the chapter puts them back. */
const strayPins = (): Presence[] =>
  game.scenes
    .filter((scene) => flagOf(scene, "start") !== undefined)
    .flatMap(({ uuid, notes }) =>
      notes
        .filter(({ entryId }) => Boolean(entryId) && !game.journal.has(entryId ?? ""))
        .flatMap(({ id }) => removal(uuid, "Note", id ?? "")),
    );

/** An encounter keeps those of its monsters who weren't beaten as they are, for when the party comes back. */
function keptSurvivors(leaving: readonly Presence[]): Difference[] {
  const tokens = leaving.map(uuidOf);
  return game.actors.contents.flatMap((actor) => {
    const roster = tokens.length && actor.isOfType("encounter") ? actor.system.roster : [];
    const survivors = roster
      .flatMap(({ token, beaten }) => (!beaten && tokens.includes(token) ? (tokenSnapshot(token) ?? []) : []))
      .filter((token) => !OUT.some((out) => actorAt(token.actor)?.statuses.has(out)));
    return survivors.length ? swapOn(actor, "system.survivors", survivors) : [];
  });
}

let tidying: typeof import("../../rules/creatures/tidy") | undefined;

/** The rules load only once someone is in a fight, summoned or under a spell. */
const loadTidying = loadingWork("tidying", async () => (tidying = await import("../../rules/creatures/tidy")));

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
  const leaving = [...unboundSummons(), ...spentExtras(), ...strayPins()];
  due = leaving.length > 0;
  const differences = [...keptSurvivors(leaving), ...leaving, ...turnKeeping(leaving)];
  return due ? plainWork(leaving.map(uuidOf).join(), differences) : undefined;
};
