import { partyActor } from "../../actions/records/party";
import { currentRules } from "../../actions/records/rules-in-force";
import { appearanceOf } from "../../actions/world/snapshots";
import { openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isGranted } from "../../rules/creatures/classes";
import { has } from "../../rules/creatures/conditions";
import { stonesIn } from "../../rules/items/sockets";
import { isGoods, isInnate, isStone, type Goods } from "../../rules/items/types";
import { fitsHotbar } from "../play/hotbar";
import { addToHotbar, isSet } from "../play/hotbar-buttons";
import { companions } from "../play/targeting";
import { act } from "../shared/kit/act";
import { fromExtensions } from "../shared/kit/extensions";
import { asPrompt } from "../shared/kit/menu";
import { ask, askGold, confirm, menu, pick, type MenuEntry } from "../shared/kit/prompts";
import { reorder, socketStone } from "./drops";

export async function askQuantity(item: Goods, submit: string, value = item.quantity): Promise<number | undefined> {
  if (item.quantity === 1) return 1;
  return (await ask(item.name, submit, { quantity: { label: t("Field.quantity"), value } }))?.quantity;
}

function pickReceiver(actor: Actor.Implementation, item: string) {
  const party = partyActor();
  const living = companions().filter((member) => !has(member, "dead"));
  const others = [...living, ...(party ? [appearanceOf(party)] : [])].filter(({ id }) => id !== actor.uuid);
  return pick(
    t("Prompt.GiveTo", { item }),
    others.map(({ id, name, img }) => ({ id, label: name, img })),
  );
}

export async function giveGoldAway(actor: Actor.Implementation): Promise<unknown> {
  const receiver = await pickReceiver(actor, t("Pool.gold"));
  const amount = receiver && (await askGold(t("Action.GiveGold")));
  return receiver && amount !== null && act({ action: "giveGold", actor: actor.uuid, to: receiver.id, amount });
}

async function giveAway(actor: Actor.Implementation, item: Goods): Promise<unknown> {
  const receiver = await pickReceiver(actor, item.name);
  const quantity = receiver ? await askQuantity(item, t("Action.Give")) : undefined;
  return (
    receiver &&
    quantity !== undefined &&
    act({ action: "give", actor: actor.uuid, item: item.id, to: receiver.id, quantity })
  );
}

export async function chooseHolder(actor: Actor.Implementation, stone: Item.Implementation): Promise<unknown> {
  const carrier = actor.system.snapshot();
  const { magic } = currentRules();
  const holders = carrier.items
    .filter((item) => magic.slots(item) > 0)
    .map((item) => ({
      id: item.id,
      label: item.name,
      img: item.img,
      note: `${stonesIn(carrier, item).length} / ${magic.slots(item)}`,
    }));
  const holder = await pick(t("Prompt.SetIn", { item: stone.name }), holders, t("Refuse.NoFocus"));
  return holder && socketStone(actor, stone, holder.id);
}

export async function discard(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (!(await confirm(item.name, t("Prompt.Delete", { item: item.name }), t("Action.Delete")))) return;
  const granted = item.type === "class" ? actor.items.filter((other) => isGranted(other.system.snapshot())) : [];
  await actor.deleteEmbeddedDocuments(
    "Item",
    [item, ...granted].map(({ id }) => id ?? ""),
  );
}

/** Everything that can be done by dragging a row can be done from here. */
export function itemMenu(
  actor: Actor.Implementation,
  item: Item.Implementation,
  row: Element | null,
): Promise<unknown> {
  const snapshot = item.system.snapshot();
  const neighbour = (element: Element | null | undefined): string =>
    (element as HTMLElement | null)?.dataset.itemId ?? "";
  const above = neighbour(row?.previousElementSibling);
  const below = neighbour(row?.nextElementSibling);
  const entries: [shown: boolean, key: string, run: () => unknown][] = [
    [true, "Action.Open", () => openSheet(item)],
    [isStone(snapshot) && !isInnate(snapshot), "Action.SetIn", () => chooseHolder(actor, item)],
    [isSet(item), "Action.Unset", () => socketStone(actor, item, "")],
    [isGoods(snapshot) && !isInnate(snapshot), "Action.GiveTo", () => giveAway(actor, snapshot as Goods)],
    [fitsHotbar(item), "Action.Hotbar", () => addToHotbar(item)],
    [above !== "", "Action.MoveUp", () => reorder(actor, item, above)],
    [below !== "", "Action.MoveDown", () => reorder(actor, item, below)],
    [snapshot.identifier !== "unarmed", "Action.Delete", () => discard(actor, item)],
  ];
  return menu(
    item.name,
    entries
      .filter(([shown]) => shown)
      .map(([, key, run]): MenuEntry => ({ label: t(key), run }))
      .toSpliced(1, 0, ...asPrompt(fromExtensions((extension) => extension.forItem?.(item)))),
  );
}
