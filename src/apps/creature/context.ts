import { t } from "../../foundry/i18n";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { mapValues } from "../../rules/schema/fields";
import { fromExtensions } from "../shared/kit/extensions";
import { asButton } from "../shared/kit/menu";
import { chips, type Group, type RowView, type Section } from "../shared/kit/widgets";
import { actionSections } from "../shared/rows/actions";
import { featureRows, inventorySections } from "../shared/rows/inventory";
import { specialMoves } from "./moves";
import { fightGroups } from "./situation";

export interface CreatureContext {
  /** Where it stands, what is on it, and what the rule sets add. */
  situation: Group[];
  defenses: Group[];
  actions: Section[];
  items: Section[];
  features: RowView[];
}

export function defenseGroups({ defenses: { conditions, ...types } }: Creature): Group[] {
  const names = mapValues(types, (listed) => listed.map((type) => t(`Damage.${type}`)));
  names.immune?.push(...conditions.map((condition) => t(`Condition.${condition}`)));
  return Object.entries(names).flatMap(([kind, listed]) =>
    listed.length ? { title: t(`Field.${kind}`), tags: chips(...listed) } : [],
  );
}

export async function creatureContext(
  actor: Actor.Implementation,
  draft: Draft,
  creature: Creature,
): Promise<CreatureContext> {
  const buttons = specialMoves(draft, creature).map(asButton);
  return {
    situation: [
      ...fightGroups(draft, creature),
      ...fromExtensions((extension) => extension.side?.(draft, creature)),
      ...(buttons.length ? [{ buttons }] : []),
    ],
    defenses: defenseGroups(creature),
    actions: actionSections(draft, creature),
    items: inventorySections(draft.rules, creature),
    features: await featureRows(actor),
  };
}
