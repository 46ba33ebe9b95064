import { skillTerms } from "../checks/skills";
import { sum } from "../dice/terms";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { addCopy, addUnits, itemsOf } from "../items/inventory";
import { isGoods, isStone, type Feature, type Item } from "../items/types";
import { isMage, knowsSchool } from "../magic/economy";
import { keepingSpentMana } from "../magic/mana";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { hasTalent, modifierTerms } from "./modifiers";
import { isCreature, type Creature, type Keeper } from "./types";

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
export function addItems(table: Table, keeper: Keeper, items: readonly Item[]): void {
  const ids = new Map<string, string>();
  for (const item of items) {
    const holder = isStone(item) ? ids.get(item.holder) : undefined;
    const added =
      !isGoods(item) || holder
        ? addCopy(table, keeper, { ...item, ...(holder && { holder }) })
        : addUnits(table, keeper, item, item.quantity);
    ids.set(item.id, added.id);
  }
}

export function receive(table: Table, { who, items }: { who: string; items: Item[] }): void {
  const keeper = table.actor(who);
  const twin = items.find(
    (item) =>
      item.type === "feature" && keeper.items.some(({ type, name }) => type === "feature" && name === item.name),
  );
  if (twin) refuse("Refuse.HasFeature", { name: mention(keeper), item: twin.name });
  const add = (): void => {
    addItems(table, keeper, items);
  };
  if (isCreature(keeper)) keepingSpentMana(table, keeper, add);
  else add();
  for (const item of items)
    table.report(keeper, text("Row.Receives", { item: item.name }), isGoods(item) ? { amount: item.quantity } : {});
}

/** More of something that is already carried. */
export function stack(play: Play, { item }: { item: Item }): void {
  play.pay({ kind: "receive", who: play.actor.id, items: [item] });
}

/** A feature, and whatever comes with it. */
export function takeFeature(play: Play, { feature, kit }: { feature: Feature; kit: Item[] }): void {
  play.headline(feature.name, feature.img);
  play.pay({ kind: "receive", who: play.creature.id, items: [{ ...feature, grantedBy: "" }, ...kit] });
}
