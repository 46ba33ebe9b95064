type Source = Record<string, unknown>;

/**
 * Takes an actor's or item's `system` from one data format to the next, in place. Foundry also hands it partial updates
 * and data that is already current, so it converts only the keys that are there, and is safe to repeat.
 */
export type Migration = (system: Source, documentName: "Actor" | "Item") => void;

/** Oldest first. A change that no single document's data can settle is made in `world.ts` instead. */
export const MIGRATIONS: Migration[] = [];

export const DATA_FORMAT = 2;

export function migrate<T extends Source>(system: T, documentName: "Actor" | "Item"): T {
  for (const step of MIGRATIONS) step(system, documentName);
  return system;
}
