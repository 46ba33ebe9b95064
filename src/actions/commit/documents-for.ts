import { actorAt, copyOf, fetchItem, flagPath, itemAt } from "../../foundry/documents";
import { alwaysShowIcon } from "../../foundry/generation";

import { nodeAt } from "../../foundry/schema";
import { iconPath, patch } from "../../foundry/system";
import { nameOf } from "../../rules/creatures/lasting-effects";
import { isPerson, type Character, type LastingEffect } from "../../rules/creatures/types";
import {
  actorState,
  alterationsOn,
  itemState,
  valueAt,
  type Add,
  type Difference,
  type Swap,
} from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import type { ItemState } from "../../rules/items/types";
import { refuse } from "../../rules/refusal";
import { text } from "../../rules/text";
import { say } from "../world/wording";
import { stagingOf } from "./staging";
import { removal } from "./store";

async function itemData(item: ItemState): Promise<Record<string, unknown>> {
  const origin = await fetchItem(item.origin);
  const source = origin ? copyOf(origin) : (item.source ?? refuse("Refuse.OriginGone", { item: item.name }));
  return foundry.utils.mergeObject(
    structuredClone(source) as Record<string, unknown>,
    patch({ ...itemState(item), _id: item.id, name: item.name, sort: 0 }),
  );
}

const playersOf = (uuid: string): string[] =>
  game.users
    .filter((user) => !user.isGM && actorAt(uuid)?.testUserPermission(user, "OWNER") === true)
    .map(({ id }) => id);

/** A retainer is played by its employer's players, unless the GM runs it. */
const ownersOf = ({ player, employer, loyalty }: Character): string[] =>
  player ? [player] : loyalty === null ? [] : playersOf(employer);

async function birth(person: Character): Promise<Difference> {
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: OBSERVER, ...Object.fromEntries(ownersOf(person).map((user) => [user, OWNER])) };
  const items = await Promise.all(
    person.items.map(async (item, index) => ({ ...(await itemData(item)), sort: index + 1 })),
  );
  const data = {
    name: person.name,
    type: person.type,
    ...(person.img && { img: person.img }),
    ownership,
    items,
    ...patch(actorState(person)),
  };
  return { op: "create", parent: "", type: "Actor", id: person.id.replace("Actor.", ""), data };
}

function handOverControl(retainer: Character, before: Character): Difference[] {
  if (
    retainer.type !== "retainer" ||
    (retainer.employer === before.employer && (retainer.loyalty === null) === (before.loyalty === null))
  )
    return [];
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const [had, has] = [playersOf(retainer.id), ownersOf(retainer)];
  const swap = (user: string, from: number, to: number): Difference => ({
    op: "swap",
    doc: retainer.id,
    path: `ownership.${user}`,
    from,
    to,
  });
  return [
    ...had.filter((user) => !has.includes(user)).map((user) => swap(user, OWNER, OBSERVER)),
    ...has.filter((user) => !had.includes(user)).map((user) => swap(user, OBSERVER, OWNER)),
  ];
}

function effectData(effect: LastingEffect): Record<string, unknown> {
  const { id, name, title, img, conditions, ...rest } = effect;
  const [condition = ""] = conditions;
  return {
    name: say(nameOf(effect)),
    img: img || iconPath(condition ? `condition:${condition}` : "type:feature"),
    // v13 shows a token icon only for an effect with a status.
    statuses: conditions.length ? conditions : ["spell"],
    ...alwaysShowIcon(),
    ...patch({ [flagPath("effect")]: rest, "flags.core.overlay": condition === "dead" }),
  };
}

/** Foundry would clamp a number past its field's limit without a word, and the card could then not be undone. */
function requireStorable(difference: Add | Swap): void {
  const { doc, path } = difference;
  const document = actorAt(doc) ?? itemAt(doc);
  const { min = 0, max = Infinity } = (document && nodeAt(document.system.schema, path)) ?? {};
  const value = difference.op === "add" ? Number(valueAt(document?._source, path)) + difference.by : difference.to;
  if (typeof value === "number" && value > max)
    refuse("Input.OutOfRange", { field: text(`Field.${path.split(".")[1] ?? ""}`), min, max, value });
}

/** What happened in the draft, as differences between Foundry's documents. */
export async function differencesOn(draft: Draft): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const alteration of alterationsOn(draft)) {
    const { actor, before, fields, items, effects } = alteration;
    if (isPerson(actor))
      differences.push(...(isPerson(before) ? handOverControl(actor, before) : [await birth(actor)]));
    const parent = actor.id;
    fields.forEach(requireStorable);
    differences.push(...fields);
    for (const item of items.added)
      differences.push({ op: "create", parent, type: "Item", id: item.id, data: await itemData(item) });
    for (const effect of effects.added)
      differences.push({ op: "create", parent, type: "ActiveEffect", id: effect.id, data: effectData(effect) });
    for (const { id } of items.removed) differences.push(...removal(parent, "Item", id));
    for (const { id } of effects.removed) differences.push(...removal(parent, "ActiveEffect", id));
    differences.push(...stagingOf(draft, alteration));
  }
  if (draft.combatEnds && draft.combat)
    differences.push(...removal("", "Combat", draft.combat.id.replace("Combat.", "")));
  return differences;
}
