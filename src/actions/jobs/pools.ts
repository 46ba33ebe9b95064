// Keeps HP and mana within the rules when something other than an action has moved them.
import { everyActor, flagOf } from "../../foundry/documents";
import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import { isUnsettled } from "../../rules/creatures/pools";
import { isPerson, type Creature } from "../../rules/creatures/types";
import type { Change } from "../../rules/engine/changes";
import { fieldDifferences, type Difference } from "../../rules/engine/differences";
import type { Rules } from "../../rules/rule-set";
import { valueAt } from "../../rules/schema/values";
import { rulesWith } from "../../variants";
import { SCHEMAS } from "../../variants/schemas";
import type { Job } from "../commit/host";
import type { Plan } from "../commit/plan";
import { isManaInFlux, partyActor, poolInForce } from "../world/party";
import { currentRules, magicInForce } from "../world/rules-in-force";
import { isInPlay } from "../world/secrets";
import { snapshotAt } from "../world/snapshots";
import { plainWork, planEvent, recordFlag } from "./event-plan";

const NO_MANA = { value: 0, max: 0, temp: 0 };

export function needsReconciling({ type, system, statuses }: Actor.Implementation): boolean {
  if (type === "summon" || !("hp" in system)) return false;
  const { hp, fight, mana = NO_MANA } = system as Pick<Creature, "hp" | "fight"> & Partial<Creature>;
  return isUnsettled({ hp, fight, mana }, statuses.has("dead") || statuses.has("unconscious"));
}

const OUTSIDE_FIGHTS = { actor: PARTY_UUID, combat: "" };

export const reconcilePools: Job = () => {
  const unsettled = isManaInFlux() ? [] : everyActor().filter(needsReconciling);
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

/** The GM may switch again while this is worked out, so it goes by neither the setting nor the rules in force. */
async function switchedPools(from: string, to: string): Promise<Difference[]> {
  const [former, next, { switchPool }] = await Promise.all([
    rulesWith([from]),
    rulesWith([to]),
    import("../../rules/magic/idle-pools"),
  ]);
  const people = everyActor()
    .map(({ uuid }) => snapshotAt(uuid))
    .filter(isPerson);
  return people.flatMap((person) => {
    const bonus = person.mana.max - currentRules().magic.maxMana(person);
    const maxUnder = ({ magic }: Rules): number => Math.max(0, bonus + magic.maxMana(person));
    const after = switchPool(person, { from, to, formerMax: maxUnder(former), max: maxUnder(next) });
    return fieldDifferences(SCHEMAS[person.type], person.id, person, after);
  });
}

export const switchPools: Job = () => {
  const party = partyActor();
  const from = poolInForce();
  const to = magicInForce();
  if (!party || flagOf(party, "magicRules") === to) return undefined;
  const noted = recordFlag(party, "magicRules", to);
  const plan = async (): Promise<Plan> =>
    plainWork(to, [...(from === to ? [] : await switchedPools(from, to)), noted]).plan();
  return { id: from + to, plan };
};
