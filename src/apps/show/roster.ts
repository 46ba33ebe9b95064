import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { isOut } from "../../rules/creatures/conditions";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { extraGauges } from "../shared/kit/extensions";
import { gauge } from "../shared/kit/widgets";

export const rosterView = (draft: Draft, creatures: Creature[], acting: string[] = []) =>
  creatures
    .filter((creature) => creature.side === "party" && isKnown(creature))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((creature) => ({
      id: creature.id,
      name: creature.name,
      out: isOut(creature),
      acting: acting.includes(creature.id),
      dice: creature.type === "summon" && knowsNumbers(creature.id) ? creature.dice : null,
      gauges:
        creature.type === "summon" || !knowsNumbers(creature.id)
          ? []
          : [
              gauge("hp", creature.hp),
              ...(creature.mana.max
                ? [gauge("mana", { ...creature.mana, value: creature.mana.value + creature.mana.temp })]
                : []),
              ...extraGauges(draft, creature).map((extra) => ({ ...extra, path: undefined })),
            ],
    }));
