import { retyping } from "../../../foundry/generation";
import { t } from "../../../foundry/i18n";
import { iconPath } from "../../../foundry/system";
import { sameValue } from "../../../rules/schema/values";
import { forged } from "../fields";
import { forge, type Forged } from "../forge";
import type { ForgeOrder, Recipe } from "../recipe";

export interface ItemData {
  name: string;
  type: Forged["type"];
  img: string;
  system: Forged["system"];
}

/** The forge's figures, and data from which an item can be created. */
export function forgeItem({
  name = "",
  ...order
}: ForgeOrder): Omit<Forged, "type" | "system"> & { itemData: ItemData } {
  const { type, system, ...figures } = forge(order);
  const { recipe } = figures;
  const usualName = t(recipe.type === "unique" ? `Forge.class.${recipe.class}` : `Forge.type.${recipe.type}`);
  return { ...figures, itemData: { name: name.trim() || usualName, type, img: iconPath(`type:${type}`), system } };
}

export const recipeOf = ({ system }: Item.Implementation): Partial<Recipe> =>
  JSON.parse(forged.of(system.snapshot()).recipe || "{}") as Partial<Recipe>;

/** Changes only what the new recipe changes, so that the GM's own edits to the item stay. */
export async function reforge(item: Item.Implementation, { name, type, system }: ItemData): Promise<void> {
  const whole = (kind: string, data: Source): object => CONFIG.Item.dataModels[kind]?.cleanData(data) ?? {};
  const before = whole(item.type, forge(recipeOf(item)).system);
  const reforged = keepingEdits(whole(type, system), before, item.toObject().system) as Source;
  await item.update({ name, ...(type === item.type ? { system: reforged } : retyping(type, reforged)) });
}

type Source = Record<string, unknown>;

const isGroup = (value: unknown): value is Source =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Takes each value from the item, unless the recipes before and after differ on it. */
function keepingEdits(after: unknown, before: unknown, own: unknown): unknown {
  if (!isGroup(after) || !isGroup(before) || !isGroup(own)) return sameValue(after, before) ? own : after;
  return Object.fromEntries(
    Object.entries(after).map(([key, value]) => [key, keepingEdits(value, before[key], own[key])]),
  );
}
