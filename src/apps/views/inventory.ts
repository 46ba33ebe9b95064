import { enrich, t } from "../../foundry/i18n";
import { hasExtraFeature } from "../../rules/creatures/features";
import type { Carrier, Creature } from "../../rules/creatures/types";
import { isInnate } from "../../rules/items/give";
import { holderOf } from "../../rules/items/sockets";
import { isGoods, isStone, type Goods } from "../../rules/items/types";
import type { Rules } from "../../rules/rule-set";
import { button, type RowView, type Section } from "../shared/kit/widgets";
import { itemRow, menuButton } from "./actions";
import { itemChips } from "./item-chips";

const GROUPS: Goods["type"][] = ["weapon", "armour", "focus", "crystal", "nexus", "consumable", "gear"];

export const byGroup = (goods: Goods[], rowOf: (item: Goods) => RowView): Section[] =>
  GROUPS.map((type) => ({
    title: t(`Group.${type}`),
    rows: goods.filter((item) => item.type === type).map(rowOf),
  })).filter(({ rows }) => rows.length);

export function inventorySections(rules: Rules, carrier: Carrier, givesGold = false): Section[] {
  const rowOf = (item: Goods): RowView => {
    const holder = isStone(item) ? holderOf(carrier, item, rules.magic) : undefined;
    return {
      ...itemRow(item),
      action: "openItem",
      chips: itemChips(item),
      tags: holder && [{ text: t("Chip.SetIn", { holder: holder.name }) }],
      holder: rules.magic.slots(item) ? item.id : undefined,
      buttons: [menuButton(item)],
    };
  };
  const goods = carrier.items.filter(isGoods).filter((item) => !isInnate(item));
  return [
    ...byGroup(goods, rowOf),
    {
      rows: [],
      note: t("Sheet.DropItems"),
      buttons: [
        button("addItem", "Sheet.AddItem"),
        ...(givesGold ? [button("giveGold", "Action.GiveGold", { quiet: true })] : []),
      ],
    },
  ];
}

export async function featureSections(actor: Actor.Implementation, creature: Creature): Promise<Section[]> {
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
  const classes = actor.type === "monster" ? [] : [button("addItem", "Sheet.ChooseClass", { value: "class" })];
  const extra =
    creature.type === "character" && !hasExtraFeature(creature) ? [button("chooseExtra", "Sheet.ChooseExtra")] : [];
  return [
    {
      rows: await Promise.all(rows),
      buttons: [...classes, ...extra, button("addItem", "Sheet.AddFeature", { value: "feature" })],
    },
  ];
}
