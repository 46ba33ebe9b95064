import { copyOf, documentAt, fetchItem, flagPath } from "../../foundry/documents";
import { alwaysShowIcon } from "../../foundry/generation";
import { t } from "../../foundry/i18n";
import { iconPath, patch } from "../../foundry/system";
import type { Effect } from "../../rules/creatures/types";
import { alterationsOn, itemState, uuidOf, type Difference, type Presence } from "../../rules/engine/differences";
import type { Table } from "../../rules/engine/table";
import type { Item as ItemSnapshot } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";

export async function itemData(item: ItemSnapshot): Promise<Record<string, unknown>> {
  const origin = (await fetchItem(item.origin)) ?? refuse("Refuse.OriginGone", { item: item.name });
  const data = copyOf(origin);
  for (const [path, value] of itemState(item)) foundry.utils.setProperty(data, `system.${path}`, value);
  return { ...data, _id: item.id };
}

function effectData({ name, img, conditions, ...rest }: Effect): Record<string, unknown> {
  const [condition = ""] = conditions;
  return {
    name: name || t(`Condition.${condition}`),
    img: img || iconPath(`condition:${condition}`),
    statuses: conditions,
    ...alwaysShowIcon(),
    ...patch({ [flagPath("effect")]: rest, "flags.core.overlay": condition === "dead" }),
  };
}

function removal(parent: string, type: Presence["type"], id: string): Presence[] {
  const document = documentAt(uuidOf({ parent, type, id }));
  return document ? [{ op: "delete", parent, type, id, data: document.toObject() }] : [];
}

/** What happened on the table, as differences between Foundry's documents. */
export async function differencesOn(table: Table): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const { actor, fields, items, effects } of alterationsOn(table)) {
    const parent = actor.id;
    differences.push(...fields);
    for (const item of items.added)
      differences.push({ op: "create", parent, type: "Item", id: item.id, data: await itemData(item) });
    for (const effect of effects.added)
      differences.push({ op: "create", parent, type: "ActiveEffect", id: effect.id, data: effectData(effect) });
    for (const { id } of items.removed) differences.push(...removal(parent, "Item", id));
    for (const { id } of effects.removed) differences.push(...removal(parent, "ActiveEffect", id));
  }
  return differences;
}
