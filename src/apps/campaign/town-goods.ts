// What a town trades in, as rows.
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { iconPath } from "../../foundry/system";
import { CLASSED_UPKEEP } from "../../rules/creatures/classes";
import type { Town } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { isGoods, isInnate, type Goods } from "../../rules/items/types";
import { BASE_UPKEEP } from "../../rules/retainers/employment";
import { shelfOf } from "../../rules/town/stock";
import { buyingPrice, isEndless, sellingPrice } from "../../rules/town/trade";
import { ask } from "../shared/kit/prompts";
import { button, chips, type Button, type RowView, type Section } from "../shared/kit/widgets";
import { itemButton, itemRow, menuButton } from "../shared/rows/actions";
import { byGroup } from "../shared/rows/inventory";
import { itemChips } from "../shared/rows/item-chips";
import { fitTags } from "./town-services";

const priced = (price: number) => ({ text: t("Chip.Price", { price }), tone: "gold" });

function tradeButtons(action: "buy" | "sell", item: Goods, several: boolean): Button[] {
  const key = action === "buy" ? "Action.Buy" : "Action.Sell";
  const many = {
    action,
    value: "many",
    icon: "layer-group",
    quiet: true,
    label: t("Town.Several", { action: t(key), item: item.name }),
  };
  return [...(several ? [{ ...many, tip: many.label }] : []), itemButton(action, item, key, {})];
}

export function wareSections(draft: Draft, town: Town): Section[] {
  const rowOf = (item: Goods): RowView => ({
    ...itemRow(item),
    ...(isEndless(item) && { count: undefined }),
    action: "openItem",
    chips: itemChips(item, false),
    tags: chips(town.soldOut.includes(item.id) && t("Town.SoldOut")),
    fits: fitTags(draft, item),
    cost: priced(buyingPrice(item)),
    buttons: [
      ...tradeButtons("buy", item, isEndless(item) || item.quantity > 1),
      ...(isReferee() ? [menuButton(item)] : []),
    ],
  });
  const goods = town.items.filter(isGoods);
  const shelf = (key: string, items: Goods[]): Section[] =>
    items.length ? [{ title: t(key), rows: items.map(rowOf) }] : [];
  return [
    ...shelf(
      "Rarity.rare",
      goods.filter((item) => shelfOf(item) === "rare"),
    ),
    ...shelf(
      "Rarity.uncommon",
      goods.filter((item) => shelfOf(item) === "uncommon"),
    ),
    ...shelf(
      "Field.specials",
      goods.filter(({ resident }) => resident),
    ),
    ...shelf(
      "Field.keyItem",
      goods.filter(({ keyItem, resident }) => keyItem && !resident),
    ),
    ...byGroup(goods.filter(isEndless), rowOf),
  ];
}

export function saleSections(goods: Goods[]): Section[] {
  const rowOf = (item: Goods): RowView => ({
    ...itemRow(item),
    itemId: undefined,
    subject: item.id,
    cost: priced(sellingPrice(item)),
    buttons: tradeButtons("sell", item, item.quantity > 1),
  });
  return byGroup(
    goods.filter((item) => !isInnate(item) && !item.keyItem),
    rowOf,
  );
}

export function recruitRows(town: Town): RowView[] {
  return town.recruits.map(({ id, name, img, className }): RowView => ({
    subject: id,
    drag: true,
    name,
    img: img || iconPath("type:retainer"),
    chips: chips(className ? `${className} 1` : t("Retainer.LevelZero")),
    cost: { text: t("Retainer.Upkeep", { gold: className ? CLASSED_UPKEEP : BASE_UPKEEP }), tone: "gold" },
    buttons: [button("recruit", "Action.Hire", { name: `${t("Action.Hire")}: ${name}` })],
  }));
}

export async function quantityFor(
  item: Item.Implementation | undefined,
  key: string,
  askFirst: boolean,
): Promise<number | undefined> {
  if (!askFirst || !item) return 1;
  return (await ask(item.name, t(key), { quantity: { label: t("Field.quantity"), value: 1 } }))?.quantity;
}
