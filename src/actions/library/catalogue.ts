import { listings, type ListedKind, type Listing } from "../../foundry/compendiums";
import { fetchItem } from "../../foundry/documents";
import { isReferee } from "../../foundry/referee";
import type { ItemType } from "../../rules/items/types";
import { partyActor } from "../records/party";
import { isAvailable } from "../records/rules-in-force";

export function hasBeenUnlocked({ type, identifier }: Pick<Listing, "type" | "identifier">): boolean {
  const party = partyActor();
  return type === "class" && party?.isOfType("party") === true && party.system.unlocked.includes(identifier);
}

/** Everything of a kind that this user may see and that the world's rules have, by name. A class that the party has unlocked counts, whoever may see it. */
export const catalogue = async (kind: ListedKind, fields?: string[]): Promise<Listing[]> =>
  (await listings(kind, hasBeenUnlocked, fields)).filter(isAvailable);

/** Players don't learn of a class before they have earned it. */
export const isOnOffer = (listed: Listing): boolean => isReferee() || !listed.locked || hasBeenUnlocked(listed);

export async function itemsOfType(type: ItemType): Promise<Item.Implementation[]> {
  const listed = (await catalogue("Item")).filter((entry) => entry.type === type);
  return (await Promise.all(listed.map(({ uuid }) => fetchItem(uuid)))).filter((item) => item !== undefined);
}
