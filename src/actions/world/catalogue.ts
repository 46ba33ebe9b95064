import { listings, type ListedKind, type Listing } from "../../foundry/compendiums";
import { fetchItem } from "../../foundry/documents";
import type { ItemType } from "../../rules/items/types";
import { isAvailable } from "./rules-in-force";

/** Everything of a kind that this user may see and that the world's rules have, by name. */
export const catalogue = async (kind: ListedKind): Promise<Listing[]> => (await listings(kind)).filter(isAvailable);

export async function itemsOfType(type: ItemType): Promise<Item.Implementation[]> {
  const listed = (await catalogue("Item")).filter((entry) => entry.type === type);
  return (await Promise.all(listed.map(({ uuid }) => fetchItem(uuid)))).filter((item) => item !== undefined);
}
