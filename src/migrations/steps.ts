import type { Add, Swap } from "../rules/engine/differences";
import type { StoredType } from "../rules/schema";
import { cardEvents } from "./card-events";
import { effectLists } from "./effect-lists";
import { pledgesKept } from "./pledges";
import { variantKeys } from "./variant-keys";

export type Source = Record<string, unknown>;

/**
 * Takes data from one format to the next, in place. Foundry also hands it partial updates and data that is already
 * current, so it converts only the keys that are there, and is safe to repeat.
 */
export interface Migration {
  /** An actor's or item's `system`, or a snapshot of one. */
  system?(system: Source, type: StoredType): void;
  /** A change that a card holds. */
  change?(change: Source): void;
  /** One of a card's rows. */
  row?(row: Source): void;
  /** What one of a card's differences becomes. `card` may be only a part of it. */
  difference?(difference: Add | Swap, card: Source): (Add | Swap)[];
}

/** Oldest first. A change that no single document's data can settle is made in `world.ts` instead. */
export const MIGRATIONS: Migration[] = [effectLists, variantKeys, pledgesKept, cardEvents];

export const DATA_FORMAT = 4;

export function migrate<T extends Source>(system: T, type: StoredType): T {
  for (const step of MIGRATIONS) step.system?.(system, type);
  return system;
}
