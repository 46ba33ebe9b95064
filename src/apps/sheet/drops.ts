import { inWorld } from "../../actions/campaign/import-requests";
import { say } from "../../actions/cards/wording";
import { grantOf } from "../../actions/library/kits";
import { regionSpots } from "../../actions/records/links";
import { DRAFT_TOOLS, worldAround } from "../../actions/world/drafts";
import { actorAt, copyOf } from "../../foundry/documents";
import { inTurn } from "../../foundry/edit-queue";
import { gmsOnly } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { patch } from "../../foundry/system";
import { classOf } from "../../rules/creatures/class-of";
import { requireTakeable } from "../../rules/creatures/classes";
import { isHoard, isPerson, isSite } from "../../rules/creatures/types";
import { idIn } from "../../rules/engine/board";
import { Draft } from "../../rules/engine/draft";
import type { Request } from "../../rules/engine/requests";
import { stackFor } from "../../rules/items/inventory";
import { isGoods, isGrantable, isStone } from "../../rules/items/types";
import { refusalOf } from "../../rules/refusal";
import type { Link } from "../../rules/schema/fields";
import { valueAt } from "../../rules/schema/values";
import { addRoad, settleIn } from "../campaign/places";
import { addEntry, save } from "../shared/editing/edit";
import { act } from "../shared/kit/act";
import { windows } from "../windows";
import { addFeature } from "./features";
import { preparedPage } from "./prepared-pages";

/** The GM may work on sockets anywhere. */
export const socketStone = (actor: Actor.Implementation, item: Item.Implementation, holder: string) =>
  act(
    {
      action: "socket",
      actor: actor.uuid,
      item: item.actor?.uuid === actor.uuid ? (item.id ?? "") : item.system.snapshot(),
      holder,
    },
    { force: true },
  );

/** Puts an item where another is in the list. */
export async function reorder(actor: Actor.Implementation, item: Item.Implementation, targetId: string): Promise<void> {
  const ids = actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ id }) => id);
  const place = ids.indexOf(targetId);
  if (place < 0 || !item.id || targetId === item.id) return;
  const order = ids.filter((id) => id !== item.id).toSpliced(place, 0, item.id);
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
  );
}

/** Two drops in quick succession make one stack, and a drop adds to whatever has happened to that stack meanwhile. */
const addCopy = (actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> =>
  inTurn<unknown>(actor.uuid, () => {
    const snapshot = item.system.snapshot();
    const stack = isGoods(snapshot) && snapshot.type !== "weapon" && stackFor(actor.system.snapshot(), snapshot);
    if (stack && !actor.pack)
      return act({ action: "stack", actor: actor.uuid, item: snapshot }, { audience: gmsOnly() });
    const unlinked = patch(
      isGrantable(snapshot) ? { "system.grantedBy": "" } : isStone(snapshot) ? { "system.holder": "" } : {},
    );
    return actor.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(copyOf(item), unlinked) as never]);
  });

/** Adds a copy of an item from a compendium or the sidebar. */
export async function addItem(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> {
  const snapshot = item.system.snapshot();
  const carrier = actor.system.snapshot();
  const fits = isGoods(snapshot) || ("hp" in carrier && (isGrantable(snapshot) || carrier.type !== "monster"));
  if (!fits || ["summon", "npc", "place"].includes(carrier.type)) {
    warn(t("Refuse.DoesNotFit", { name: actor.name, item: item.name }));
    return null;
  }
  if (snapshot.type === "feature" && !actor.pack) return addFeature(actor, snapshot);
  const grant = await grantOf(item);
  if (!grant) return addCopy(actor, item);
  const isChange = isPerson(carrier) && classOf(carrier) !== undefined;
  if (!isChange) return act({ action: "takeClass", actor: actor.uuid, ...grant });
  // The GM is asked whether to overrule a lock later. To a player, the window would give the class away.
  const draft = new Draft(worldAround({ actor: actor.uuid }), { ...DRAFT_TOOLS, force: isReferee() });
  const obstacle = refusalOf(() => {
    requireTakeable(draft, carrier, grant);
  });
  if (obstacle) warn(say(obstacle));
  return obstacle ? null : windows.classChange(actor, grant);
}

function exchange(from: Actor.Implementation, item: string, to: Actor.Implementation): Request {
  if (from.type === "town") return { action: "buy", actor: to.uuid, to: from.uuid, item, quantity: 1 };
  if (to.type === "town") return { action: "sell", actor: from.uuid, to: to.uuid, item, quantity: 1 };
  return from.type === "party"
    ? { action: "take", actor: to.uuid, item }
    : { action: "give", actor: from.uuid, item, to: to.uuid };
}

/** What dropping an item on a sheet means depends on where it came from and where it lands. */
export async function dropItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  onto: HTMLElement,
): Promise<unknown> {
  const snapshot = item.system.snapshot();
  const owner = item.pack ? null : item.actor;
  const zone = onto.closest<HTMLElement>("[data-zone]")?.dataset.zone;
  const row = onto.closest<HTMLElement>("[data-item-id]")?.dataset;
  const holder = zone === "loose" ? undefined : (zone ?? (isStone(snapshot) ? row?.holder : undefined));
  // What a monster fights with is part of its design, which the GM copies from one to another.
  const isDesign = owner?.type === "monster" && actor.type === "monster" && ["weapon", "crystal"].includes(item.type);
  if (owner && owner.uuid !== actor.uuid && !isDesign && isGoods(snapshot) && (!holder || isStone(snapshot))) {
    return act(exchange(owner, snapshot.id, actor));
  }
  if (!actor.isOwner || (actor.pack && game.packs.get(actor.pack)?.locked)) {
    warn(t("Refuse.NotYours"));
    return null;
  }
  const setIn = isStone(snapshot) && owner ? snapshot.holder : "";
  if (holder && holder !== setIn) return socketStone(actor, item, holder);
  if (owner?.uuid !== actor.uuid) return addItem(actor, item);
  return zone === "loose" && actor.items.has(setIn)
    ? socketStone(actor, item, "")
    : reorder(actor, item, row?.itemId ?? "");
}

/** Moves a place to where it was dropped on the region map. */
async function pin(dropped: Actor.Implementation, map: Element, { clientX, clientY }: DragEvent): Promise<unknown> {
  const { left, top, width, height } = map.getBoundingClientRect();
  const percent = (share: number): number => Math.round(Math.min(1, Math.max(0, share)) * 100);
  const system = { x: percent((clientX - left) / width), y: percent((clientY - top) / height) };
  const moved = await inWorld(dropped.uuid);
  // Those with no spot of their own are given the one that they have now, or they would shift to fill the gap.
  const spots = [...regionSpots()].filter(([uuid]) => uuid !== moved && valueAt(actorAt(uuid), "system.x") === null);
  const updates = [...spots, [moved, system] as const].map(([uuid, spot]) => ({ _id: idIn(uuid), system: spot }));
  return Actor.implementation.updateDocuments(updates);
}

export async function dropActor(
  actor: Actor.Implementation,
  dropped: Actor.Implementation,
  event: DragEvent,
): Promise<unknown> {
  if (actor.type === "character") return act({ action: "hire", actor: actor.uuid, to: dropped.uuid });
  const map = (event.target as Element).closest(".jrpg-map-field");
  const isPlace = isSite(dropped.system.snapshot());
  if (actor.isOwner && !game.packs.get(actor.pack ?? "")?.locked) {
    if (map && isPlace) return pin(dropped, map, event);
    if (isPlace && isSite(actor.system.snapshot()))
      return addRoad(actor, { uuid: await inWorld(dropped.uuid), name: dropped.name });
    if (dropped.type === "npc" && isSite(actor.system.snapshot())) return settleIn(dropped, actor);
    const taking = (await preparedPage(actor.type))?.takeActor?.(actor, dropped);
    if (taking) return taking;
  }
  warn(t("Refuse.DoesNotFit", { name: actor.name, item: dropped.name }));
  return null;
}

/** A table is treasure to a hoard, and what wanders to a place. */
export function dropTable(actor: Actor.Implementation, table: Link): unknown {
  const state = actor.system.snapshot();
  if (isHoard(state)) return addEntry(actor, "system.rolls", { table });
  if (isSite(state)) return save(actor, "system.encounters", table);
  warn(t("Refuse.DoesNotFit", { name: actor.name, item: table.name }));
  return null;
}
