type Source = Record<string, unknown>;

/**
 * Takes an actor's or item's `system` from one data format to the next, in place. Foundry also hands it partial updates
 * and data that is already current, so it converts only the keys that are there, and is safe to repeat.
 */
export type Migration = (system: Source, documentName: "Actor" | "Item") => void;

/** The first of these leads from format 1 to format 2. */
export const MIGRATIONS: Migration[] = [];

export const DATA_FORMAT = MIGRATIONS.length + 1;

export function migrate<T extends Source>(system: T, documentName: "Actor" | "Item"): T {
  for (const step of MIGRATIONS) step(system, documentName);
  return system;
}
