// Deleting a key, or replacing it without merging. v13 spells these in the key, and v14 in the value.
import { isPlain } from "../../shared/objects.js";
import { complain } from "../core/strict.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  static create = (value) => new ForcedReplacement(value);

  constructor(value) {
    this.value = value;
  }
}

/** Changes with every operator in v13's spelling, which is the sandbox's own. */
export function withOperatorKeys(changes) {
  if (!isPlain(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    if (/^[-=]=/.test(key) && game.release.generation >= 14) complain(`The key "${key}" is deprecated.`);
    return [key, withOperatorKeys(value)];
  });
  return Object.fromEntries(entries);
}
