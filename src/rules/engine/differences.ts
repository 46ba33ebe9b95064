import { freshFight, type ActorState, type LastingEffect } from "../creatures/types";
import type { ItemState } from "../items/types";
import { addExactly } from "../money";
import { MAGIC_RULES } from "../vocabulary";
import type { Draft } from "./draft";

/** A stored number moved by an amount. Paths are relative to the document. */
export interface Add {
  op: "add";
  doc: string;
  path: string;
  by: number;
  clamped?: boolean;
}

/** A stored value replaced by another. */
export interface Swap {
  op: "swap";
  doc: string;
  path: string;
  from: unknown;
  to: unknown;
  /** It gives way if someone has changed any such value of the document since. */
  yields?: boolean;
}

/** A document that came or went. `data` is all that it takes to make it. */
export interface Presence {
  op: "create" | "delete";
  /** Blank for a document at the top of the world. */
  parent: string;
  type: "Item" | "ActiveEffect" | "Actor" | "Token" | "Combatant" | "Combat" | "ChatMessage";
  id: string;
  data: Record<string, unknown>;
}

export type Difference = Add | Swap | Presence;

export const uuidOf = ({ parent, type, id }: Pick<Presence, "parent" | "type" | "id">): string =>
  parent ? `${parent}.${type}.${id}` : `${type}.${id}`;

/** Whether it is an effect with any of these conditions. */
export const bringsAny = ({ type, data }: Presence, conditions: readonly string[]): boolean =>
  type === "ActiveEffect" &&
  (data.statuses as string[] | undefined)?.some((status) => conditions.includes(status)) === true;

export const subjectOf = (difference: Difference): string =>
  "doc" in difference ? difference.doc : uuidOf(difference);

/** The snapshot fields that rules may change. Each has the same path under `system`. */
const ACTOR_FIELDS = {
  counted: [
    "hp.value",
    "hp.max",
    "mana.value",
    "mana.temp",
    "gold",
    "xp",
    "clock",
    "magicPoints",
    "tally",
    "unshaken",
    "pastZero",
    "team.xp",
    "team.points",
    "week",
    ...MAGIC_RULES.map((name) => `spentUnder.${name}`),
  ],
  swapped: [
    "level",
    "abilities",
    "employer",
    "loyalty",
    "upkeep",
    "attitude",
    "paidAs",
    "place",
    "torch",
    "session",
    "soldOut",
    "recruits",
    "dice",
    "busy",
    "resting",
    "signature",
    "prayedOn",
    "slot",
    "role",
    "team.feats",
    "team.cheatedIn",
    "team.headquarters",
    "team.discount",
    ...Object.keys(freshFight()).map((key) => `fight.${key}`),
  ],
};
const ITEM_FIELDS = {
  counted: ["quantity", "lost", "age", "defense"],
  swapped: [
    "holder",
    "grantedBy",
    "price",
    "resident",
    "charge",
    "jammed",
    "thrown",
    "rolledCost",
    "wear",
    "broken",
    "form",
    "ruleSet",
  ],
};

export const valueAt = (source: unknown, path: string): unknown =>
  path.split(".").reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], source);

export const sameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const stateOf = (snapshot: object, { counted, swapped }: typeof ITEM_FIELDS): Record<string, unknown> =>
  Object.fromEntries(
    [...counted, ...swapped]
      .map((path) => [`system.${path}`, valueAt(snapshot, path)] as const)
      .filter(([, value]) => value !== undefined),
  );

/** The values that a new item or actor takes from the rules, by path. */
export const itemState = (item: ItemState): Record<string, unknown> => stateOf(item, ITEM_FIELDS);
export const actorState = (actor: ActorState): Record<string, unknown> => stateOf(actor, ACTOR_FIELDS);

function fieldDifferences(
  draft: Draft,
  doc: string,
  fields: typeof ITEM_FIELDS,
  before: object,
  after: object,
): (Add | Swap)[] {
  const differences: (Add | Swap)[] = [];
  for (const field of fields.counted) {
    const by = addExactly(Number(valueAt(after, field) ?? 0), -Number(valueAt(before, field) ?? 0));
    const clamped = draft.clamps.has(`${doc}/${field}`);
    if (by || clamped) differences.push({ op: "add", doc, path: `system.${field}`, by, clamped });
  }
  for (const field of fields.swapped) {
    const [from, to] = [valueAt(before, field), valueAt(after, field)];
    if (!sameValue(from, to)) differences.push({ op: "swap", doc, path: `system.${field}`, from, to });
  }
  return differences;
}

/** What the table did to one actor. */
export interface Alteration {
  actor: ActorState;
  /** Undefined for an actor that the table made. */
  before: ActorState | undefined;
  fields: (Add | Swap)[];
  items: { added: ItemState[]; removed: ItemState[] };
  effects: { added: LastingEffect[]; removed: LastingEffect[] };
}

function turnover<T extends { id: string }>(before: readonly T[], after: readonly T[]): { added: T[]; removed: T[] } {
  const [had, has] = [new Set(before.map(({ id }) => id)), new Set(after.map(({ id }) => id))];
  return { added: after.filter(({ id }) => !had.has(id)), removed: before.filter(({ id }) => !has.has(id)) };
}

function alterationOf(draft: Draft, actor: ActorState): Alteration {
  const stored = draft.world.load(actor.id);
  const before = stored ?? actor;
  const earlier = new Map(before.items.map((item) => [item.id, item]));
  const itemFields = actor.items.flatMap((item) => {
    const was = earlier.get(item.id);
    return was
      ? fieldDifferences(draft, uuidOf({ parent: actor.id, type: "Item", id: item.id }), ITEM_FIELDS, was, item)
      : [];
  });
  return {
    actor,
    before: stored,
    fields: [
      ...fieldDifferences(draft, actor.id, ACTOR_FIELDS, before, actor),
      ...itemFields,
      ...(before.type === actor.type
        ? []
        : [{ op: "swap", doc: actor.id, path: "type", from: before.type, to: actor.type } as const]),
    ],
    items: turnover(before.items, actor.items),
    effects: turnover(before.effects, actor.effects),
  };
}

/** Compares the table with the world that it was copied from. */
export const alterationsOn = (draft: Draft): Alteration[] =>
  [...draft.actors.values()]
    .map((actor) => alterationOf(draft, actor))
    .filter(
      ({ before, fields, items, effects }) =>
        !before || [fields, items.added, items.removed, effects.added, effects.removed].some((list) => list.length),
    );
