import { findItem } from "../../foundry/compendiums";
import { fetchItem } from "../../foundry/documents";
import type { ClassGrant } from "../../rules/creatures/classes";
import { isGrantable, type Crystal, type ItemOf, type ItemState } from "../../rules/items/types";
import type { School } from "../../rules/vocabulary";
import { itemsOfType } from "./catalogue";

/** Snapshots of every item of a type in the world and its compendiums. */
export const available = async <T extends ItemState["type"]>(type: T): Promise<ItemOf<T>[]> =>
  (await itemsOfType(type)).map((item) => item.system.snapshot() as ItemOf<T>);

/** A class with the features that it lists. A feature whose link is dead is left out. */
export async function grantOf(item: Item.Implementation): Promise<ClassGrant | undefined> {
  const snapshot = item.system.snapshot();
  if (snapshot.type !== "class") return undefined;
  const linked = await Promise.all(snapshot.features.map(fetchItem));
  const features = linked.flatMap((feature) => feature?.system.snapshot() ?? []).filter(isGrantable);
  return { class: snapshot, features };
}

export const startingCrystals = async (schools: readonly School[]): Promise<Crystal[]> =>
  (await available("crystal")).filter(({ mana, school }) => mana === 1 && schools.includes(school));

/** A wand, with the first of these crystals set in it. */
export async function wandWith([first, ...rest]: Crystal[]): Promise<ItemState[]> {
  const wand = (await findItem("wand"))?.system.snapshot();
  return [...(wand ? [wand] : []), ...(first ? [{ ...first, holder: wand?.id ?? "" }] : []), ...rest];
}
