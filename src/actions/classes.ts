import { fetchItem } from "../foundry/documents";
import type { ClassGrant } from "../rules/creatures/classes";
import type { Feature } from "../rules/items/types";

/** A class with the features that it lists. A feature whose link is dead is left out. */
export async function grantOf(item: Item.Implementation): Promise<ClassGrant | undefined> {
  const snapshot = item.system.snapshot();
  if (snapshot.type !== "class") return undefined;
  const linked = await Promise.all(snapshot.features.map(fetchItem));
  const features = linked
    .map((feature) => feature?.system.snapshot())
    .filter((feature): feature is Feature => feature?.type === "feature");
  return { class: snapshot, features };
}
