import { throwDie } from "../../dice/foundry-dice";
import { actorAt, combatAt, flagOf } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { actorOf, combatOf, runningCombats, tokenOf } from "../../foundry/tokens";
import { UNSTARTED, type TurnMark } from "../../rules/combat/turn-clock";
import { isCreature, type ActorState } from "../../rules/creatures/types";
import { Draft, type Battle, type World } from "../../rules/engine/draft";
import type { Face } from "../../rules/engine/resolve";
import { withPerks } from "../../rules/rule-set";
import { SCHEMAS } from "../../variants/schemas";
import type { Moment } from "../pipeline/card";
import { board } from "./board";
import { content } from "./content-port";
import { isManaInFlux, partySnapshot } from "./party";
import { currentRules } from "./rules-in-force";
import { isHidden, isPublic } from "./secrets";

/** A monster goes by its token's name and picture, which is all that players are meant to know. */
export function faceOf(actor: Actor.Implementation): Face {
  const [id, hidden] = [actor.uuid, isHidden(actor)];
  if (actor.type !== "monster") return { id, name: actor.name, img: actor.img ?? "", hidden };
  const { name, texture } = tokenOf(actor) ?? actor.prototypeToken;
  return { id, name: name || actor.name, img: texture.src ?? "", hidden };
}

export function snapshotAt(uuid: string): ActorState | undefined {
  const actor = actorAt(uuid);
  const snapshot = actor && { ...actor.system.snapshot(), ...faceOf(actor) };
  return isCreature(snapshot) ? withPerks(currentRules(), snapshot, partySnapshot) : snapshot;
}

export const fightersIn = (combat: Combat.Implementation): string[] => [
  ...new Set(combat.turns.flatMap((combatant) => actorOf(combatant)?.uuid ?? [])),
];

export const clockOf = (combat: Combat.Implementation): TurnMark =>
  (flagOf(combat, "clock") as TurnMark | undefined) ?? UNSTARTED;

function battleOf(
  combat: Combat.Implementation,
  { round = combat.round, combatant, early = false }: Standpoint,
): Battle {
  const late = early || (round < combat.round && round < clockOf(combat).round);
  return { id: combat.uuid, round, turn: combatant ?? combat.combatant?.id ?? "", fighters: fightersIn(combat), late };
}

/** A character that no player may see is the GM's own. */
function isMember(actor: Actor.Implementation | undefined): boolean {
  if (actor?.isOfType("character")) return !actor.system.benched && isPublic(actor);
  if (!actor?.isOfType("retainer") || !actor.system.employer) return false;
  const employer = actorAt(actor.system.employer);
  return employer?.type !== "character" || isMember(employer);
}

export const memberUuids = (): string[] => game.actors.filter(isMember).map(({ uuid }) => uuid);

const entitiesOf = (summoner: string): string[] =>
  game.actors.filter((actor) => actor.isOfType("summon") && actor.system.summoner === summoner).map(({ uuid }) => uuid);

/** Where an action takes place. */
export interface Standpoint {
  actor: string;
  combat?: string;
  /** The round that it was made in, if that may no longer be the present one. */
  round?: number;
  combatant?: string;
  /** It was made before the fight that the actor is now in. */
  early?: boolean;
}

export const standpointAt = (request: Standpoint, at: Moment | null): Standpoint =>
  at?.combat ? { ...request, ...at } : { actor: request.actor, combat: request.combat, early: at !== null };

function combatAround({ actor, combat }: Standpoint): Combat.Implementation | undefined {
  if (combat !== undefined) return combatAt(combat);
  return actor === PARTY_UUID ? runningCombats()[0] : combatOf(actor);
}

export function momentOf({ actor, combat }: Standpoint): Moment {
  const { uuid = "", round = 0, turn = 0, combatant } = combatAround({ actor, combat }) ?? {};
  return { combat: uuid, round, turn: turn ?? 0, combatant: combatant?.id ?? "" };
}

/** The world as the rules see it from where an actor stands. */
export function worldAround(standpoint: Standpoint): World {
  const combat = combatAround(standpoint);
  return {
    rules: currentRules(),
    schemas: SCHEMAS,
    partyId: PARTY_UUID,
    combat: combat ? battleOf(combat, standpoint) : null,
    members: memberUuids(),
    entitiesOf,
    content,
    board,
    isManaInFlux: isManaInFlux(),
    load: snapshotAt,
  };
}

export const DRAFT_TOOLS = { die: throwDie, newId: () => foundry.utils.randomID() };

/** A draft for asking the rules questions. Nothing done to it is kept. */
export const draftAround = (standpoint: Standpoint): Draft => new Draft(worldAround(standpoint), DRAFT_TOOLS);
