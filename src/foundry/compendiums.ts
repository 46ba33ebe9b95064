import { fetchItem } from "./documents";
import { isOn } from "./settings";
import { SYSTEM_ID } from "./system";

export interface Listing {
  uuid: string;
  name: string;
  img: string;
  type: string;
  identifier: string;
  bundled: boolean;
  /** The optional rule set that it is only for, if any. */
  ruleSet: string;
  hitDice: number;
}

const INDEXED = ["system.identifier", "system.ruleSet", "system.hitDice"];

type Indexed = Partial<Pick<Listing, "name" | "img" | "type">> & { uuid: string; system?: Partial<Listing> };

const listing = ({ uuid, name = "", img = "", type = "", system }: Indexed, bundled: boolean): Listing => ({
  uuid,
  name,
  img,
  type,
  identifier: system?.identifier ?? "",
  ruleSet: system?.ruleSet ?? "",
  hitDice: system?.hitDice ?? 0,
  bundled,
});

async function inPacks(kind: "Item" | "Actor", all: boolean): Promise<Listing[]> {
  const isOurs = (pack: { metadata: { packageName: string } }): boolean => pack.metadata.packageName === SYSTEM_ID;
  const packs = game.packs.filter((pack) => pack.documentName === kind && (all ? pack.visible : isOurs(pack)));
  const indexes = packs.map(async (pack) => {
    const index = await pack.getIndex({ fields: INDEXED as "name"[] });
    return index.map((entry) => listing(entry as Indexed, isOurs(pack)));
  });
  return (await Promise.all(indexes)).flat();
}

/** Everything of a kind that this user may see, in the world and in every compendium, by name. */
export async function catalogue(kind: "Item" | "Actor"): Promise<Listing[]> {
  const documents: { visible: boolean }[] = kind === "Item" ? game.items.contents : game.actors.contents;
  const inWorld = documents
    .filter(({ visible }) => visible)
    .map((document) => listing(document as unknown as Indexed, false));
  return [...inWorld, ...(await inPacks(kind, true))]
    .filter(({ ruleSet }) => !ruleSet || isOn(ruleSet))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** The bundled item or actor with an identifier. */
export async function findBundled(identifier: string): Promise<Item.Implementation | Actor.Implementation | null> {
  for (const kind of ["Item", "Actor"] as const) {
    const found = (await inPacks(kind, false)).find((entry) => entry.identifier === identifier);
    if (found) return fromUuid<Item.Implementation | Actor.Implementation>(found.uuid);
  }
  return null;
}

/** The items of a type that the catalogue lists. */
export async function itemsOfType(type: string): Promise<Item.Implementation[]> {
  const listed = (await catalogue("Item")).filter((entry) => entry.type === type);
  return (await Promise.all(listed.map(({ uuid }) => fetchItem(uuid)))).filter((item) => item !== undefined);
}

export async function findItem(identifier: string): Promise<Item.Implementation | undefined> {
  const found = await findBundled(identifier);
  return found instanceof Item ? found : undefined;
}
