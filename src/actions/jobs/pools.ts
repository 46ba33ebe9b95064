// Keeps HP and mana within the rules when something other than an action has moved them.
import { actorsOfType } from "../../foundry/actor-index";
import { everyActor, flagOf } from "../../foundry/documents";
import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import { isUnsettled } from "../../rules/creatures/pools";
import type { Creature } from "../../rules/creatures/types";
import type { Change } from "../../rules/engine/changes";
import { valueAt } from "../../rules/schema/values";
import { plainWork, planEvent, recordFlag } from "../commit/event-plan";
import type { Job } from "../commit/host";
import type { Plan } from "../commit/plan";
import { isManaInFlux, partyActor, poolInForce } from "../records/party";
import { magicInForce } from "../records/rules-in-force";
import { isInPlay } from "../world/secrets";

const NO_MANA = { value: 0, max: 0, temp: 0 };

export function needsReconciling({ type, system, statuses }: Actor.Implementation): boolean {
  if (type === "summon" || !("hp" in system)) return false;
  const { hp, fight, mana = NO_MANA } = system as Pick<Creature, "hp" | "fight"> & Partial<Creature>;
  return isUnsettled({ hp, fight, mana }, statuses.has("dead") || statuses.has("unconscious"));
}

const OUTSIDE_FIGHTS = { actor: PARTY_UUID, combat: "" };

/** The ids of the actors that have changed since they were last found to be in order. Undefined stands for all. */
let changedIds: Set<string | null> | undefined;

export function suspectEveryone(): void {
  changedIds = undefined;
}

/** An unlinked token's actor has the id of the one in the sidebar, and follows it. */
export function suspect(actorId: string | null): void {
  changedIds?.add(actorId);
}

/** People are always looked at, since the party's perks can move their maximums. */
function suspects(): Actor.Implementation[] {
  const ids = changedIds;
  if (!ids) return everyActor();
  const inSidebar = [...ids].flatMap((id) => game.actors.get(id ?? "") ?? []);
  const ofTokens = (ids.size ? game.scenes.contents : []).flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, actorId }) => !actorLink && ids.has(actorId)).flatMap(({ actor }) => actor ?? []),
  );
  return [...new Set([...actorsOfType("character", "retainer"), ...inSidebar, ...ofTokens])];
}

export const reconcilePools: Job = () => {
  if (isManaInFlux()) return undefined;
  const unsettled = suspects().filter(needsReconciling);
  changedIds = new Set(unsettled.map(({ id }) => id));
  // What the players may know of goes on one card, and the rest on another.
  const inPlay = unsettled.some(isInPlay);
  const actors = unsettled.filter((actor) => isInPlay(actor) === inPlay);
  if (!actors.length) return undefined;
  const changes = actors.map(({ uuid }): Change => ({ kind: "reconcile", who: uuid }));
  return {
    id: JSON.stringify(actors.map((actor) => [actor.uuid, valueAt(actor._source, "system")])),
    plan: () => planEvent({ action: "tidy", ...OUTSIDE_FIGHTS, changes }, { audience: inPlay ? PUBLIC : gmsOnly() }),
  };
};

export const switchPools: Job = () => {
  const party = partyActor();
  const from = poolInForce();
  const to = magicInForce();
  if (!party || flagOf(party, "magicRules") === to) return undefined;
  const noted = recordFlag(party, "magicRules", to);
  const plan = async (): Promise<Plan> => {
    const switched = from === to ? [] : await (await import("./pool-switch")).switchedPools(from, to);
    return plainWork(to, [...switched, noted]).plan();
  };
  return { id: from + to, plan };
};
