import { asItem } from "./documents";
import { SYSTEM_ID } from "./system";

export interface Listing {
  uuid: string;
  name: string;
  img: string;
  type: string;
  identifier: string;
  bundled: boolean;
  /** The title of its compendium. Blank in the world. */
  source: string;
  /** The optional rule set that it is only for, if any. */
  ruleSet: string;
  hitDice: number;
  danger: string;
  /** A class that has to be earned. */
  locked: boolean;
  /** In a compendium it has only the fields that were asked for, and of those only what is stored. */
  system: object;
}

const INDEXED = [
  "system.identifier",
  "system.ruleSet",
  "system.hitDice",
  "system.danger",
  "system.locked",
  `flags.${SYSTEM_ID}.identifier`,
];

export type ListedKind = "Item" | "Actor" | "RollTable" | "JournalEntry";

type Indexed = Partial<Pick<Listing, "name" | "img" | "type">> & {
  uuid: string;
  flags?: Record<string, { identifier?: string } | undefined>;
  system?: Partial<Listing>;
};

const listing = (
  { uuid, name = "", img = "", type = "", system, flags }: Indexed,
  bundled: boolean,
  source = "",
): Listing => ({
  uuid,
  name,
  img,
  type,
  identifier: system?.identifier ?? flags?.[SYSTEM_ID]?.identifier ?? "",
  ruleSet: system?.ruleSet ?? "",
  hitDice: system?.hitDice ?? 0,
  danger: system?.danger ?? "",
  locked: system?.locked ?? false,
  system: system ?? {},
  bundled,
  source,
});

async function inPacks(kind: ListedKind, all: boolean, fields: string[] = []): Promise<Listing[]> {
  const isOurs = (pack: { metadata: { packageName: string } }): boolean => pack.metadata.packageName === SYSTEM_ID;
  const packs = game.packs.filter((pack) => pack.documentName === kind && (all ? pack.visible : isOurs(pack)));
  const indexes = packs.map(async (pack) => {
    const index = await pack.getIndex({ fields: [...INDEXED, ...fields] as "name"[] });
    return index.map((entry) => listing(entry as Indexed, isOurs(pack), pack.title));
  });
  return (await Promise.all(indexes)).flat();
}

/** Everything of a kind that this user may see, in the world and in every compendium, by name. */
export async function listings(
  kind: ListedKind,
  isAlsoKnown: (listed: Listing) => boolean,
  fields?: string[],
): Promise<Listing[]> {
  const documents: { visible: boolean }[] = {
    Item: game.items,
    Actor: game.actors,
    RollTable: game.tables,
    JournalEntry: game.journal,
  }[kind].contents;
  const inWorld = documents.flatMap((document) => {
    const listed = listing(document as unknown as Indexed, false);
    return document.visible || isAlsoKnown(listed) ? listed : [];
  });
  return [...inWorld, ...(await inPacks(kind, true, fields))].sort((a, b) => a.name.localeCompare(b.name));
}

/** The bundled document with an identifier. */
export async function findBundled(identifier: string): Promise<object | null> {
  for (const kind of ["Item", "Actor", "RollTable", "JournalEntry"] as const) {
    const found = (await inPacks(kind, false)).find((entry) => entry.identifier === identifier);
    if (found) return fromUuid(found.uuid);
  }
  return null;
}

/** A document by its UUID or, if it is bundled, by its identifier. */
export async function lookUp(reference: string): Promise<object | null> {
  if (!reference) return null;
  return reference.includes(".") ? fromUuid(reference) : findBundled(reference);
}

export async function findItem(reference: string): Promise<Item.Implementation | undefined> {
  const found = await lookUp(reference);
  return asItem(found);
}
