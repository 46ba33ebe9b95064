import { enrich, t } from "../../../foundry/i18n";
import { isHoard, type ActorState, type Carrier } from "../../../rules/creatures/types";
import { holderOf } from "../../../rules/items/sockets";
import { isGoods, isInnate, isStone, type Goods } from "../../../rules/items/types";
import type { Rules } from "../../../rules/rule-set";
import type { Button, RowView, Section } from "../kit/widgets";
import { itemButton, itemRow, menuButton } from "./actions";
import { itemChips } from "./item-chips";

const GROUPS: Goods["type"][] = ["weapon", "armour", "focus", "crystal", "nexus", "consumable", "gear"];

export const byGroup = (goods: Goods[], rowOf: (item: Goods) => RowView): Section[] =>
  GROUPS.map((type) => ({
    title: t(`Group.${type}`),
    rows: goods.filter((item) => item.type === type).map(rowOf),
  })).filter(({ rows }) => rows.length);

/** A consumable's page plays when it is consumed. */
export const pageButtons = (carrier: Carrier, item: Goods): Button[] =>
  item.page.uuid && item.type !== "consumable" && !isHoard(carrier as ActorState)
    ? [itemButton("usePage", item, "Action.Use")]
    : [];

export function inventorySections(rules: Rules, carrier: Carrier): Section[] {
  const rowOf = (item: Goods): RowView => {
    const holder = isStone(item) ? holderOf(carrier, item, rules.magic) : undefined;
    return {
      ...itemRow(item),
      action: "openItem",
      chips: itemChips(item),
      tags: holder && [{ text: t("Chip.SetIn", { holder: holder.name }) }],
      holder: rules.magic.slots(item) ? item.id : undefined,
      buttons: [...pageButtons(carrier, item), menuButton(item)],
    };
  };
  const goods = carrier.items.filter(isGoods).filter((item) => !isInnate(item));
  return byGroup(goods, rowOf);
}

export function featureRows(actor: Actor.Implementation): Promise<RowView[]> {
  const traits = ["class", "feature"].flatMap((type) => actor.items.filter((item) => item.type === type));
  const rows = traits.map(async (trait): Promise<RowView> => {
    const item = trait.system.snapshot();
    return {
      ...itemRow(item),
      action: "openItem",
      html: await enrich(trait.system.description, trait),
      buttons: [menuButton(item)],
    };
  });
  return Promise.all(rows);
}
