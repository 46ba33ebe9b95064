import { copyOf, fetchItem, flagPath } from "../../foundry/documents";
import { alwaysShowIcon } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import { iconPath, patch } from "../../foundry/system";
import type { Effect } from "../../rules/creatures/types";
import { alterationsOn, itemState, type Difference } from "../../rules/engine/differences";
import type { Table } from "../../rules/engine/table";
import type { Item as ItemSnapshot } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";
import { stagingOf } from "./staging";
import { removal } from "./store";

export async function itemData(item: ItemSnapshot): Promise<Record<string, unknown>> {
  const origin = (await fetchItem(item.origin)) ?? refuse("Refuse.OriginGone", { item: item.name });
  const data = copyOf(origin);
  for (const [path, value] of itemState(item)) foundry.utils.setProperty(data, `system.${path}`, value);
  return { ...data, _id: item.id, name: item.name };
}

function effectData({ id, name, img, conditions, ...rest }: Effect): Record<string, unknown> {
  const [condition = ""] = conditions;
  return {
    name: name || t(`Condition.${condition}`),
    img: img || iconPath(`condition:${condition}`),
    // v13 shows a token icon only for an effect with a status.
    statuses: conditions.length ? conditions : ["spell"],
    ...alwaysShowIcon(),
    ...patch({ [flagPath("effect")]: rest, "flags.core.overlay": condition === "dead" }),
  };
}

/** What happened on the table, as differences between Foundry's documents. */
export async function differencesOn(table: Table): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const alteration of alterationsOn(table)) {
    const { actor, fields, items, effects } = alteration;
    const parent = actor.id;
    differences.push(...fields);
    for (const item of items.added)
      differences.push({ op: "create", parent, type: "Item", id: item.id, data: await itemData(item) });
    for (const effect of effects.added)
      differences.push({ op: "create", parent, type: "ActiveEffect", id: effect.id, data: effectData(effect) });
    for (const { id } of items.removed) differences.push(...removal(parent, "Item", id));
    for (const { id } of effects.removed) differences.push(...removal(parent, "ActiveEffect", id));
    differences.push(...stagingOf(table, alteration));
  }
  return differences;
}
