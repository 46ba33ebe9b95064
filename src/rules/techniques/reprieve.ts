import { alliesOf } from "../combat/sides";
import { canReact } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import { spendUse, usesLeft } from "../items/uses";
import reprieve from "../effects/kinds/reprieve";
/** Spends an ally's power to keep someone from dying, if any is ready. */
export function takeReprieve(draft: Draft, dying: Creature): boolean {
  for (const ally of alliesOf(draft, dying)) {
    const power = itemsOf(ally, "technique").find(
      (technique) => reprieve.in(technique).length > 0 && usesLeft(technique, ally) > 0,
    );
    if (!power || !canReact(ally)) continue;
    spendUse(draft, { who: ally.id, item: power.id });
    draft.record(dying, { event: "flourished", flourish: power.flourish });
    draft.report(dying, power.name, { tone: "heal" });
    return true;
  }
  return false;
}
