// The world as the rules are given it.
import { throwDie } from "../../dice/foundry-dice";
import { actorsOfType } from "../../foundry/actor-index";
import { flagOf } from "../../foundry/documents";
import { runsItself } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { actorOf } from "../../foundry/tokens";
import { UNSTARTED, type TurnMark } from "../../rules/combat/turn-clock";
import { Draft, type Battle, type World } from "../../rules/engine/draft";
import { SCHEMAS } from "../../variants/schemas";
import { content } from "../library/content-port";
import { isManaInFlux } from "../records/party";
import { currentRules } from "../records/rules-in-force";
import { board } from "./board";
import { combatAround, type WhereAndWhen } from "./moments";
import { memberUuids, snapshotAt } from "./snapshots";

export const fightersIn = (combat: Combat.Implementation): string[] => [
  ...new Set(combat.turns.flatMap((combatant) => actorOf(combatant)?.uuid ?? [])),
];

export const clockOf = (combat: Combat.Implementation): TurnMark =>
  (flagOf(combat, "clock") as TurnMark | undefined) ?? UNSTARTED;

function battleOf(
  combat: Combat.Implementation,
  { round = combat.round, combatant, early = false }: WhereAndWhen,
): Battle {
  const late = early || (round < combat.round && round < clockOf(combat).round);
  return { id: combat.uuid, round, turn: combatant ?? combat.combatant?.id ?? "", fighters: fightersIn(combat), late };
}

const entitiesOf = (summoner: string): string[] =>
  actorsOfType("summon")
    .filter(({ system }) => system.summoner === summoner)
    .map(({ uuid }) => uuid);

/** The world as the rules see it from where an actor stands. */
export function worldAround(whereAndWhen: WhereAndWhen): World {
  const combat = combatAround(whereAndWhen);
  return {
    rules: currentRules(),
    schemas: SCHEMAS,
    partyId: PARTY_UUID,
    combat: combat ? battleOf(combat, whereAndWhen) : null,
    members: memberUuids(),
    entitiesOf,
    content,
    board,
    isManaInFlux: isManaInFlux(),
    runsItself: runsItself(),
    load: snapshotAt,
  };
}

export const DRAFT_TOOLS = { die: throwDie, newId: () => foundry.utils.randomID() };

/** A draft for asking the rules questions. Nothing done to it is kept. */
export const draftAround = (whereAndWhen: WhereAndWhen): Draft => new Draft(worldAround(whereAndWhen), DRAFT_TOOLS);
