// What the sweep does about what it finds.
import { actorAt, combatAt } from "../../foundry/documents";
import { PARTY_UUID } from "../../foundry/system";
import { combatantOf } from "../../foundry/tokens";
import { creaturesOn } from "../../rules/combat/sides";
import { looseEnds } from "../../rules/creatures/tidy";
import type { Creature } from "../../rules/creatures/types";
import { uuidOf, type Difference, type CreateOrDelete } from "../../rules/engine/differences";
import { planEvent, swapOn } from "../commit/event-plan";
import { turnKeeping } from "../commit/turn-keeping";
import type { Work } from "../commit/writer";
import { OUT } from "../records/claims";
import { tokenSnapshot } from "../world/board";
import { draftAround } from "../world/drafts";

/** An encounter keeps those of its monsters who weren't beaten as they are, for when the party comes back. */
function keptSurvivors(leaving: readonly CreateOrDelete[]): Difference[] {
  const tokens = leaving.map(uuidOf);
  return game.actors.contents.flatMap((actor) => {
    const roster = tokens.length && actor.isOfType("encounter") ? actor.system.roster : [];
    const survivors = roster
      .flatMap(({ token, beaten }) => (!beaten && tokens.includes(token) ? (tokenSnapshot(token) ?? []) : []))
      .filter((token) => !OUT.some((out) => actorAt(token.actor)?.statuses.has(out)));
    return survivors.length ? swapOn(actor, "system.survivors", survivors) : [];
  });
}

/** All that goes with these documents' going. */
export const clearingOf = (leaving: readonly CreateOrDelete[]): Difference[] => [
  ...keptSurvivors(leaving),
  ...leaving,
  ...turnKeeping(leaving),
];

function isFighting({ id, fight }: Creature): boolean {
  const combat = combatAt(fight.combat);
  return combat !== undefined && combatantOf(combat, id) !== undefined;
}

/** Ends whatever these actors still have of a fight, a summoner or a spell that has gone. */
export function tidyingOf(entangled: string[]): Work | undefined {
  const whereAndWhen = { actor: PARTY_UUID, combat: "" };
  const draft = draftAround(whereAndWhen);
  const changes = creaturesOn(draft, entangled).flatMap((creature) => looseEnds(draft, creature, isFighting));
  if (!changes.length) return undefined;
  return { id: JSON.stringify(changes), plan: () => planEvent({ action: "tidy", ...whereAndWhen, changes }) };
}
