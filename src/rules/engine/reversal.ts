import { addExactly } from "../money";
import { asRefused, refuse, type Refused } from "../refusal";
import type { Schema } from "../schema/fields";
import { fieldAt, labelAt, sameValue, valueAt } from "../schema/values";
import { byValueName } from "../story/values";
import { text, type Text } from "../text";
import { bringsAny, uuidOf, type Add, type CreateOrDelete, type Difference, type Swap } from "./differences";

/** A document as it is now: what is stored, and what is derived from it. Undefined once it is gone. */
export type Lookup = (
  uuid: string,
) => { source: Record<string, unknown>; prepared: unknown; schema?: Schema } | undefined;

function nameAt(lookup: Lookup, doc: string, path: string): Text {
  const field = fieldAt(lookup(doc)?.schema ?? {}, path);
  return text(`Field.${labelAt(field, path)}`);
}

const QUANTITY = "system.quantity";
const HP = "system.hp.value";
const CEILINGS: Record<string, string> = { "system.hp.value": "system.hp.max", "system.mana.value": "system.mana.max" };

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

const isIn = (list: unknown[], entry: unknown): boolean => list.some((other) => sameValue(other, entry));

/** A list from which Undo takes its own entry, such as a spent parry, whatever has been added since. */
const isTally = (path: string): boolean => /\.(used\w*|finds|unlocked)$/.test(path);

/** The story's values, of which Undo puts back only those that its card changed. */
const isNamedValues = (path: string): boolean => path.endsWith(".story.values");

/** A token that has been moved since goes back too. With only its x or its y put back, it could stand in a wall. */
const isTokenPlace = (path: string): boolean => path === "x" || path === "y";

function withValuesRestored(current: unknown[], from: unknown[], to: unknown[]): unknown[] {
  const added = to.filter((entry) => !isIn(from, entry));
  const restored = [...current.filter((entry) => !isIn(added, entry)), ...from.filter((entry) => !isIn(to, entry))];
  const named = restored as { name: string }[];
  const isSetTwice = new Set(named.map(({ name }) => name)).size < named.length;
  if (isSetTwice || !added.every((entry) => isIn(current, entry))) refuse("Refuse.UndoOvertaken");
  return named.sort(byValueName);
}

const isFall = (createOrDelete: CreateOrDelete): boolean => bringsAny(createOrDelete, ["dead", "unconscious"]);

const affectsMana = (data: CreateOrDelete["data"]): boolean =>
  data.type === "class" || data.type === "feature" || JSON.stringify(data).includes('"stat":"mana"');

/** Undoes differences one by one on an overlay, so that each step sees the ones before it. */
class Reversal {
  readonly #updates = new Map<string, Add | Swap>();
  readonly #createsAndDeletes = new Map<string, CreateOrDelete>();

  constructor(private readonly lookup: Lookup) {}

  get differences(): Difference[] {
    const kept = [...this.#updates.values()].filter(({ doc }) => this.#createsAndDeletes.get(doc)?.op !== "delete");
    return [...this.#createsAndDeletes.values(), ...kept];
  }

  #source(doc: string): Record<string, unknown> | undefined {
    const createOrDelete = this.#createsAndDeletes.get(doc);
    if (createOrDelete) return createOrDelete.op === "create" ? createOrDelete.data : undefined;
    return this.lookup(doc)?.source;
  }

  #value(doc: string, path: string): unknown {
    const stored = valueAt(this.#source(doc) ?? refuse("Refuse.UndoGone"), path);
    const update = this.#updates.get(`${doc}/${path}`);
    if (!update) return stored;
    return update.op === "add" ? addExactly(Number(stored), update.by) : update.to;
  }

  #moved(doc: string, path: string): number {
    const update = this.#updates.get(`${doc}/${path}`);
    return update?.op === "add" ? update.by : 0;
  }

  add({ doc, path, by }: Pick<Add, "doc" | "path" | "by">): void {
    if (!by) return;
    if (addExactly(Number(this.#value(doc, path)), -by) < 0)
      refuse("Refuse.UndoRange", { value: nameAt(this.lookup, doc, path) });
    this.#updates.set(`${doc}/${path}`, { op: "add", doc, path, by: addExactly(this.#moved(doc, path), -by) });
  }

  swap({ doc, path, from, to, incidental }: Swap): void {
    const current = this.#source(doc) && this.#value(doc, path);
    const restore = (value: unknown) =>
      this.#updates.set(`${doc}/${path}`, { op: "swap", doc, path, from: current, to: value });
    if (sameValue(current, to) || (isTokenPlace(path) && current !== undefined)) restore(from);
    else if (isNamedValues(path) && isList(current) && isList(from) && isList(to))
      restore(withValuesRestored(current, from, to));
    else if (isTally(path) && isList(current) && isList(from) && isList(to))
      restore(current.filter((entry) => isIn(from, entry) || !isIn(to, entry)));
    else if (!incidental) refuse("Refuse.UndoOvertaken");
  }

  create(created: CreateOrDelete): void {
    const doc = uuidOf(created);
    const source = this.#source(doc);
    if (!source) {
      if (created.type === "Item") refuse("Refuse.UndoGone");
      return;
    }
    // An actor that has been given things since can't just vanish with them.
    const goods = (data: Record<string, unknown>) => [
      valueAt(data, "items.length") ?? 0,
      valueAt(data, "system.gold") ?? 0,
    ];
    if (created.type === "Actor" && !sameValue(goods(source), goods(created.data))) refuse("Refuse.UndoOvertaken");
    const quantity = valueAt(created.data, QUANTITY);
    // Units that joined the stack later stay.
    if (typeof quantity === "number" && this.#value(doc, QUANTITY) !== quantity)
      this.add({ doc, path: QUANTITY, by: quantity });
    else if (this.#createsAndDeletes.has(doc)) this.#createsAndDeletes.delete(doc);
    else this.#createsAndDeletes.set(doc, { ...created, op: "delete", data: source });
  }

  delete(deleted: CreateOrDelete): void {
    if (this.#source(uuidOf(deleted))) return;
    if (!deleted.parent || this.#source(deleted.parent))
      this.#createsAndDeletes.set(uuidOf(deleted), { ...deleted, op: "create" });
    else if (deleted.type === "Item") refuse("Refuse.UndoGone");
  }

  checkCeilings(): void {
    for (const { doc, path } of this.#updates.values()) {
      const ceiling = CEILINGS[path];
      if (!ceiling || this.#moved(doc, path) <= 0 || (path !== HP && this.#movesMaxMana(doc))) continue;
      const max = Number(valueAt(this.lookup(doc)?.prepared, ceiling)) + this.#moved(doc, ceiling);
      if (Number(this.#value(doc, path)) > max) refuse("Refuse.UndoRange", { value: nameAt(this.lookup, doc, path) });
    }
  }

  /** Only the card that felled or raised someone can take them back across 0 HP, even if later cards are deleted. */
  checkFalls(done: readonly Difference[]): void {
    for (const { doc, path } of this.#updates.values()) {
      if (path !== HP || !this.#source(doc) || this.#moved(doc, CEILINGS[HP] ?? "")) continue;
      const after = Number(this.#value(doc, HP));
      const before = after - this.#moved(doc, HP);
      const felled = done.some((one) => one.op === "create" && one.parent === doc && isFall(one));
      const raised = done.some((one) => one.op === "delete" && one.parent === doc && isFall(one));
      if (before === 0 && after > 0 && !felled) refuse("Refuse.UndoFallen");
      if (before > 0 && after === 0 && !raised) refuse("Refuse.UndoRange", { value: nameAt(this.lookup, doc, HP) });
    }
  }

  /** What comes back may bring its own maximum, which can't be read yet. */
  #movesMaxMana(doc: string): boolean {
    return (
      [...this.#updates.keys()].some(
        (key) => key === `${doc}/system.level` || key.startsWith(`${doc}/system.variants.`),
      ) ||
      [...this.#createsAndDeletes.values()].some(
        ({ parent, op, data }) => parent === doc && op === "create" && affectsMana(data),
      )
    );
  }
}

/**
 * The differences that take back `done`, oldest first, given what `later` cards did.
 * They are subtracted from the present values, so an undo keeps what has happened since.
 */
export function reverse(
  done: readonly Difference[],
  later: readonly Difference[],
  lookup: Lookup,
): Difference[] | Refused {
  const clamped = new Set(
    later.flatMap((other) => (other.op === "add" && other.clamped ? [`${other.doc}/${other.path}`] : [])),
  );
  // A value that later cards changed and changed back looks untouched, but it is theirs now.
  const swapped = new Set(later.flatMap((other) => (other.op === "swap" ? [`${other.doc}/${other.path}`] : [])));
  const isOvertaken = ({ doc, path, incidental }: Swap): boolean =>
    !incidental && !isTally(path) && !isNamedValues(path) && swapped.has(`${doc}/${path}`);
  const reversal = new Reversal(lookup);
  try {
    for (const difference of done.toReversed()) {
      if (difference.op === "add") {
        const { doc, path, by } = difference;
        if (by && clamped.has(`${doc}/${path}`)) refuse("Refuse.UndoClamped", { value: nameAt(lookup, doc, path) });
        reversal.add(difference);
      } else if (difference.op !== "swap") reversal[difference.op](difference);
      else if (isOvertaken(difference)) refuse("Refuse.UndoOvertaken");
      else reversal.swap(difference);
    }
    reversal.checkCeilings();
    reversal.checkFalls(done);
  } catch (error) {
    return asRefused(error);
  }
  return reversal.differences;
}
