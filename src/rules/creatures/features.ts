import { skillTerms } from "../checks/skills";
import { sum } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addCopy, addUnits } from "../items/inventory";
import { recordReceipt } from "../items/receipts";
import { itemsOf } from "../items/summary";
import { isGoods, isStone, type Feature, type ItemState } from "../items/types";
import { isMage, knowsSchool } from "../magic/economy";
import { keepingSpentMana } from "../magic/mana";
import { refuse } from "../refusal";
import { mention } from "../text";
import { hasTalent, modifierTerms } from "./modifiers";
import { isCreature, type Carrier, type Creature } from "./types";

export const hasExtraFeature = (creature: Creature): boolean =>
  itemsOf(creature, "feature").some(({ extra, grantedBy }) => extra && !grantedBy);

/** Whether a feature may be someone's extra one: nothing that they already have is offered. */
export function mayTakeAsExtra(creature: Creature, feature: Feature): boolean {
  if (!feature.extra || (feature.extra === "mages" && !isMage(creature))) return false;
  const { talents, schools, training, modifiers } = feature;
  return !(
    talents.some((talent) => hasTalent(creature, talent)) ||
    schools.some((school) => knowsSchool(creature, school)) ||
    training.skills.some((skill) => sum(skillTerms(creature, skill) ?? []) >= training.chance) ||
    modifiers.some(({ stat }) => stat === "surpriseDice" && modifierTerms(creature, stat).length > 0)
  );
}

/** Adds new items. A stone that names one of the others as its holder arrives set in it. */
export function addItems(draft: Draft, carrier: Carrier, items: readonly ItemState[]): void {
  const ids = new Map<string, string>();
  for (const item of items) {
    const holder = isStone(item) ? ids.get(item.holder) : undefined;
    const added =
      !isGoods(item) || holder
        ? addCopy(draft, carrier, { ...item, ...(holder && { holder }) })
        : addUnits(draft, carrier, item, item.quantity);
    ids.set(item.id, added.id);
  }
}

export function receive(draft: Draft, { who, items }: { who: string; items: ItemState[] }): void {
  const carrier = draft.actor(who);
  const twin = items.find(
    (item) =>
      item.type === "feature" && carrier.items.some(({ type, name }) => type === "feature" && name === item.name),
  );
  if (twin) refuse("Refuse.HasFeature", { name: mention(carrier), item: twin.name });
  const add = (): void => {
    addItems(draft, carrier, items);
  };
  if (isCreature(carrier)) keepingSpentMana(draft, carrier, add);
  else add();
  for (const item of items) recordReceipt(draft, carrier, item, isGoods(item) ? item.quantity : undefined);
}

/** More of something that is already carried. */
export function stack(context: ActionContext, { item }: { item: ItemState }): void {
  context.now({ kind: "receive", who: context.actor.id, items: [item] });
}

/** A feature, and whatever comes with it. */
export function takeFeature(context: ActionContext, { feature, kit }: { feature: Feature; kit: ItemState[] }): void {
  context.headline(feature.name, feature.img);
  context.now({ kind: "receive", who: context.creature.id, items: [{ ...feature, grantedBy: "" }, ...kit] });
}
