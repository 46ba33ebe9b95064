import { throwDie } from "../dice/foundry-dice";
import { actorAt, documentAt } from "../foundry/documents";
import { PARTY_UUID } from "../foundry/system";
import { combatantOf, combatOf, tokenOf } from "../foundry/tokens";
import { isCreature, type Actor as Snapshot } from "../rules/creatures/types";
import type { Face } from "../rules/engine/resolve";
import { Table, type Battle, type World } from "../rules/engine/table";
import { dressed } from "../rules/rule-set";
import { almanac } from "./almanac";
import { partySnapshot } from "./party";
import { currentRules } from "./rules-in-force";

/** A monster goes by its token's name and picture, which is all that players are meant to know. */
export function faceOf(actor: Actor.Implementation): Face {
  const id = actor.uuid;
  if (actor.type !== "monster") return { id, name: actor.name, img: actor.img ?? "", hidden: false };
  const token = tokenOf(actor);
  const combatant = game.combats.contents.flatMap((combat) => combatantOf(combat, id) ?? [])[0];
  const { name, texture } = token ?? actor.prototypeToken;
  return {
    id,
    name: name || actor.name,
    img: texture.src ?? "",
    hidden: token?.hidden === true || combatant?.hidden === true,
  };
}

export function snapshotAt(uuid: string): Snapshot | undefined {
  const actor = actorAt(uuid);
  const snapshot = actor && { ...actor.system.snapshot(), ...faceOf(actor) };
  return isCreature(snapshot) ? dressed(currentRules(), snapshot, partySnapshot) : snapshot;
}

export const fightersIn = (combat: Combat.Implementation): string[] => [
  ...new Set(combat.turns.flatMap(({ actor }) => actor?.uuid ?? [])),
];

const battleOf = (combat: Combat.Implementation): Battle => ({
  id: combat.uuid,
  round: combat.round,
  fighters: fightersIn(combat),
});

function isMember(actor: Actor.Implementation | undefined): boolean {
  if (actor?.isOfType("character")) return !actor.system.benched;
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
}

function combatAround({ actor, combat }: Standpoint): Combat.Implementation | undefined {
  if (combat !== undefined) return documentAt(combat) as Combat.Implementation | undefined;
  return actor === PARTY_UUID ? game.combats.find(({ started }) => started) : combatOf(actor);
}

/** The world as the rules see it from where an actor stands. */
export function worldAround(standpoint: Standpoint): World {
  const combat = combatAround(standpoint);
  return {
    rules: currentRules(),
    partyId: PARTY_UUID,
    combat: combat ? battleOf(combat) : null,
    members: memberUuids(),
    entitiesOf,
    almanac,
    load: snapshotAt,
  };
}

export const TABLE_TOOLS = { die: throwDie, newId: () => foundry.utils.randomID() };

/** A table for asking the rules questions. Nothing done to it is kept. */
export const tableAround = (standpoint: Standpoint): Table => new Table(worldAround(standpoint), TABLE_TOOLS);
