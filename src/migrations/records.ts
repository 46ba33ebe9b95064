// Cards, plans and claims hold changes, differences, snapshots and whole documents, all in the format of their day.
import { asJournal, fromJournal } from "../actions/commit/plan";
import type { Add, Swap } from "../rules/engine/differences";
import type { StoredType } from "../rules/schema";
import { stateOf } from "../rules/schema/values";
import { SCHEMAS } from "../variants/schemas";
import { DATA_FORMAT, migrate, MIGRATIONS, type Source } from "./steps";

const isRecord = (value: unknown): value is Source => typeof value === "object" && value !== null;
const isType = (type: unknown): type is StoredType => typeof type === "string" && type in SCHEMAS;
const isUpdate = (value: unknown): value is Add | Swap => isRecord(value) && "op" in value && "path" in value;

function visit(node: Source, card: Source): void {
  const { type, system, mana } = node;
  if (isType(type) && isRecord(system)) migrate(system, type);
  else if (isType(type) && ("make" in node || "fight" in node))
    Object.assign(node, stateOf(SCHEMAS[type], migrate(node, type)), mana && { mana });
  else if ("kind" in node) for (const step of MIGRATIONS) step.change?.(node);

  for (const [key, value] of Object.entries(node)) {
    if (Array.isArray(value) && value.some(isUpdate))
      node[key] = MIGRATIONS.reduce<unknown[]>(
        (list, step) => list.flatMap((one) => (isUpdate(one) && step.difference?.(one, card)) || one),
        value,
      );
    if (key === "rows" && Array.isArray(value))
      for (const row of value.filter(isRecord)) for (const step of MIGRATIONS) step.row?.(row);
    if (isRecord(value)) visit(value, card);
  }
}

/** A plan that was cut short, as the journal holds it. */
export function migrateJournal(stored: string): string {
  const plan = fromJournal(stored);
  return plan ? asJournal(migrateRecord(plan)) : stored;
}

export function migrateRecord<T extends object>(record: T): T {
  const source = record as Source;
  visit(source, source);
  if (typeof source.journal === "string") source.journal = migrateJournal(source.journal);
  if ("format" in source) source.format = DATA_FORMAT;
  return record;
}
