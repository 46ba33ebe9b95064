import { attack, wield } from "../combat/attack";
import { requireAble } from "../creatures/conditions";
import { isCreature } from "../creatures/types";
import type { Play } from "../engine/play";
import { cast } from "../magic/cast";
import { costOf } from "../magic/payment";
import type { Power } from "../magic/spell-numbers";
import { refuse } from "../refusal";
import { text } from "../text";
import { itemOn } from "./inventory";
import { holderOf } from "./sockets";
import { isGoods, type Item, type Weapon } from "./types";

export interface UseOptions {
  targets: string[];
  modifier?: number;
  damageModifier?: number;
  thrown?: boolean;
  /** Refuse, instead of burning the crystal, if it is no longer set. */
  keep?: boolean;
}

export type Usable = Weapon | Power;

export const isUsable = (item: Item): item is Usable => item.type === "weapon" || "spell" in item;

function pay(play: Play, item: Usable, options: UseOptions): void {
  const { creature, rules, table } = play;
  if (item.type === "weapon") {
    wield(play, item, options);
    return;
  }
  table.require(options.targets.length <= 1, "Refuse.OneTarget", { item: item.name });
  if (item.type === "consumable") {
    play.pay({ kind: "useUp", who: creature.id, item: item.id });
    return;
  }
  const cost = costOf(rules, creature, item);
  if (cost.burns && options.keep) refuse("Refuse.NotSet", { item: item.name });
  const holder = holderOf(creature, item, rules.magic);
  if (holder) play.remark(holder.name);
  if (cost.burns) play.remark(text("Card.Burned"));
  if (cost.mana) play.remark(text("Card.Mana", { mana: cost.mana }));
  play.pay({ kind: "payForStone", who: creature.id, item: item.id, ...cost });
}

function aim(play: Play, item: Usable, targets: string[]): string[] {
  if (item.type === "weapon") return targets;
  const onSelf =
    item.spell.target === "self" || (item.type === "consumable" && item.spell.target === "ally" && !targets.length);
  return onSelf ? [play.creature.id] : targets;
}

const deliver = (play: Play, item: Usable, options: UseOptions): Promise<void> =>
  item.type === "weapon" ? attack(play, item, options) : cast(play, item, options);

export async function useItem(play: Play, order: UseOptions & { item: string }): Promise<void> {
  const item = itemOn(play.creature, order.item, isGoods);
  if (!isUsable(item)) refuse("Refuse.NotUsable", { item: item.name });
  if (item.quantity < 1) refuse("Refuse.NoneLeft", { item: item.name });
  requireAble(play.table, play.creature);
  if (!order.targets.every((id) => isCreature(play.table.actor(id)))) refuse("Refuse.NotCreature");
  const options = { ...order, targets: aim(play, item, [...new Set(order.targets)]) };
  play.headline(item.name, item.img);
  pay(play, item, options);
  await deliver(play, item, options);
  if (!options.targets.length) play.unaimed = { item, options };
}

/** Lands a card that was played with no target. It is already paid for, and the item may be gone. */
export async function land(play: Play, order: { item: Usable; options: UseOptions }): Promise<void> {
  const { item, options } = order;
  play.table.require(options.targets.length === 1, "Refuse.OneTarget", { item: item.name });
  play.headline(item.name, item.img);
  await deliver(play, item, options);
}
