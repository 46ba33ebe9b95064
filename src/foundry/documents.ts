import { SYSTEM_ID } from "./system";

/** What every kind of document can do, for code that handles them all alike. */
export interface AnyDocument {
  _source: Record<string, unknown>;
  toObject(): Record<string, unknown>;
  update(changes: object, options?: object): Promise<unknown>;
  delete(options?: object): Promise<unknown>;
}

/** A world document by its UUID. Any link may be dead, and one through a deleted or relinked token can throw. */
function worldDocument(uuid: string): unknown {
  if (!uuid || uuid.startsWith("Compendium.")) return undefined;
  try {
    return fromUuidSync(uuid) ?? undefined;
  } catch {
    return undefined;
  }
}

const isActor = (value: unknown): value is Actor.Implementation => value instanceof Actor;
const isItem = (value: unknown): value is Item.Implementation => value instanceof Item;

export const asActor = (value: unknown): Actor.Implementation | undefined => (isActor(value) ? value : undefined);
export const asItem = (value: unknown): Item.Implementation | undefined => (isItem(value) ? value : undefined);

export const documentAt = (uuid: string): AnyDocument | undefined => worldDocument(uuid) as AnyDocument | undefined;

export const combatAt = (uuid: string): Combat.Implementation | undefined =>
  worldDocument(uuid) as Combat.Implementation | undefined;

/** The options of a write that the rules have already checked. */
export const COMMITTING = { jrpgCommit: true };

export const isCommitting = (options: object): boolean => "jrpgCommit" in options;

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found = worldDocument(uuid);
  return asActor(found);
}

export function itemAt(uuid: string): Item.Implementation | undefined {
  const found = worldDocument(uuid);
  return asItem(found);
}

/** An item from the world or from a compendium. */
export async function fetchItem(uuid: string): Promise<Item.Implementation | undefined> {
  const found: unknown = uuid.startsWith("Compendium.") ? await fromUuid(uuid) : worldDocument(uuid);
  return asItem(found);
}

/** The data for a new copy of an item, which remembers the compendium that it came from. */
export const copyOf = (item: Item.Implementation): Record<string, unknown> => ({
  ...(item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject()),
  folder: null,
});

/** Makes a document of any kind, keeping its id. Resolves to undefined if it was vetoed. */
export function createDocument(type: string, data: object, parent: AnyDocument | undefined): Promise<unknown> {
  const documentClass = getDocumentClass(type as "Item") as unknown as {
    create(data: object, options: object): Promise<unknown>;
  };
  return documentClass.create(data, { parent, keepId: true, ...COMMITTING });
}

export const flagPath = (name: string): string => `flags.${SYSTEM_ID}.${name}`;

export const flagOf = (document: { flags: object }, name: string): unknown =>
  foundry.utils.getProperty(document, flagPath(name));

export function openSheet(document: { sheet: unknown } | null | undefined): Promise<unknown> | undefined {
  return (document?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });
}

/** The sidebar's actors, and those of unlinked tokens on every scene. */
export const everyActor = (): Actor.Implementation[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? []))),
  ),
];
