import { t } from "../foundry/i18n";
import { iconPath } from "../foundry/system";
import { forge, type Forged } from "../rules/variants/forge/forge";
import type { Order } from "../rules/variants/forge/recipe";

export type ForgeOrder = Order & { name?: string };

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
