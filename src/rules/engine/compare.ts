// Compares a draft with the world that it was copied from.
import type { ActorState, LastingEffect } from "../creatures/types";
import type { ItemState } from "../items/types";
import { sameValue } from "../schema/values";
import { fieldDifferences, uuidOf, type Difference, type CreateOrDelete } from "./differences";
import type { Draft } from "./draft";

/** How the world stores what a draft has made or removed. */
export interface Documents {
  /** What else follows from a change to an actor, such as its being made. `before` is undefined for a new one. */
  around(actor: ActorState, before: ActorState | undefined): Promise<Difference[]>;
  item(item: ItemState): Promise<CreateOrDelete["data"]>;
  effect(effect: LastingEffect): CreateOrDelete["data"];
  removal(parent: string, type: "Item" | "ActiveEffect", id: string): CreateOrDelete[];
}

const missingFrom = <T extends { id: string }>(others: readonly T[], all: readonly T[]): T[] => {
  const ids = new Set(others.map(({ id }) => id));
  return all.filter(({ id }) => !ids.has(id));
};

async function differencesOf(
  draft: Draft,
  before: ActorState,
  actor: ActorState,
  documents: Documents,
): Promise<Difference[]> {
  const { schemas } = draft.world;
  const parent = actor.id;
  const earlier = new Map(before.items.map((item) => [item.id, item]));
  const differences: Difference[] = fieldDifferences(schemas[actor.type], parent, before, actor, draft.clamps);
  if (before.type !== actor.type)
    differences.push({ op: "swap", doc: parent, path: "type", from: before.type, to: actor.type });
  for (const item of actor.items) {
    const was = earlier.get(item.id);
    const id = item.id;
    if (was) differences.push(...fieldDifferences(schemas[item.type], uuidOf({ parent, type: "Item", id }), was, item));
    else differences.push({ op: "create", parent, type: "Item", id, data: await documents.item(item) });
  }
  for (const effect of missingFrom(before.effects, actor.effects))
    differences.push({ op: "create", parent, type: "ActiveEffect", id: effect.id, data: documents.effect(effect) });
  return [
    ...differences,
    ...missingFrom(actor.items, before.items).flatMap(({ id }) => documents.removal(parent, "Item", id)),
    ...missingFrom(actor.effects, before.effects).flatMap(({ id }) => documents.removal(parent, "ActiveEffect", id)),
  ];
}

/** The ids of the actors that a draft has changed or made. */
export const changedIn = ({ actors, world, clamps }: Draft): string[] =>
  [...actors.values()]
    .filter((actor) => {
      const before = world.load(actor.id);
      return (
        !before ||
        !sameValue([before.items, before.effects], [actor.items, actor.effects]) ||
        fieldDifferences(world.schemas[actor.type], actor.id, before, actor, clamps).length > 0
      );
    })
    .map(({ id }) => id);

export async function differencesIn(draft: Draft, documents: Documents): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const actor of [...draft.actors.values()]) {
    const before = draft.world.load(actor.id);
    if (before) differences.push(...(await differencesOf(draft, before, actor, documents)));
    differences.push(...(await documents.around(actor, before)));
  }
  return differences;
}
