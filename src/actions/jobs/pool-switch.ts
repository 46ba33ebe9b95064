import { everyActor } from "../../foundry/documents";
import { isPerson } from "../../rules/creatures/types";
import { fieldDifferences, type Difference } from "../../rules/engine/differences";
import { switchPool } from "../../rules/magic/idle-pools";
import type { Rules } from "../../rules/rule-set";
import { rulesWith } from "../../variants";
import { SCHEMAS } from "../../variants/schemas";
import { currentRules } from "../records/rules-in-force";
import { snapshotAt } from "../world/snapshots";

/** The GM may switch again while this is worked out, so it goes by neither the setting nor the rules in force. */
export async function switchedPools(from: string, to: string): Promise<Difference[]> {
  const [former, next] = await Promise.all([rulesWith([from]), rulesWith([to])]);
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
