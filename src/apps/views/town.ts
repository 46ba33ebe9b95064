import { partySnapshot } from "../../actions/world/party";
import { seenAs } from "../../actions/world/wording";
import { lookUp } from "../../foundry/compendiums";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { CLASSED_UPKEEP } from "../../rules/creatures/classes";
import type { Town } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { isInnate } from "../../rules/items/give";
import { isGoods, type Goods } from "../../rules/items/types";
import { BASE_UPKEEP } from "../../rules/retainers/employment";
import { shelfOf, shelfSlots, unitsOn } from "../../rules/town/stock";
import { buyingPrice, isEndless, sellingPrice } from "../../rules/town/trade";
import { goodsOf, shopper } from "../play/town-commands";
import { button, type Button, type RowView, type Section } from "../shared/kit/widgets";
import { itemButton, itemRow, menuButton } from "./actions";
import { byGroup } from "./inventory";
import { chips, itemChips } from "./item-chips";

const priced = (price: number) => ({ text: t("Chip.Price", { price }), tone: "gold" });

export function shopperButton(): Button[] {
  const member = shopper();
  return member
    ? [
        {
          action: "chooseShopper",
          anyone: true,
          quiet: true,
          label: t("Town.As", { name: seenAs(member).name }),
          tip: t("Town.Shopper"),
        },
      ]
    : [];
}

export async function tableRow(key: string, path: string, reference: string): Promise<RowView> {
  const name = ((await lookUp(reference)) as { name: string } | null)?.name ?? t("Sheet.DeadLink");
  return {
    name: t(key),
    chips: chips(name),
    buttons: [
      button("chooseTable", "Action.Choose", { value: path, quiet: true, name: `${t("Action.Choose")}: ${t(key)}` }),
    ],
  };
}

function tradeButtons(action: "buy" | "sell", item: Goods, several: boolean): Button[] {
  const key = action === "buy" ? "Action.Buy" : "Action.Sell";
  const many = {
    action,
    value: "many",
    icon: "layer-group",
    anyone: true,
    quiet: true,
    label: t("Town.Several", { action: t(key), item: item.name }),
  };
  return [...(several ? [{ ...many, tip: many.label }] : []), itemButton(action, item, key, { anyone: true })];
}

function wares(town: Town): Section[] {
  const rowOf = (item: Goods): RowView => ({
    ...itemRow(item),
    ...(isEndless(item) && { count: undefined }),
    action: "openItem",
    chips: itemChips(item, false),
    tags: chips(town.soldOut.includes(item.id) && t("Town.SoldOut")),
    cost: priced(buyingPrice(item)),
    buttons: [
      ...tradeButtons("buy", item, isEndless(item) || item.quantity > 1),
      ...(game.user.isGM ? [menuButton(item)] : []),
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
    ...byGroup(goods.filter(isEndless), rowOf),
    ...(goods.length ? [] : [{ rows: [], note: t("Town.Empty") }]),
    ...(game.user.isGM ? [{ rows: [], buttons: [button("addItem", "Sheet.AddItem", { quiet: true })] }] : []),
  ];
}

function selling(): Section[] {
  const rowOf = (item: Goods): RowView => ({
    ...itemRow(item),
    itemId: undefined,
    subject: item.id,
    cost: priced(sellingPrice(item)),
    buttons: tradeButtons("sell", item, item.quantity > 1),
  });
  return [
    ...byGroup(
      goodsOf(shopper()).filter((item) => !isInnate(item)),
      rowOf,
    ),
    { rows: [], note: t("Town.SellHint") },
  ];
}

function recruits(town: Town): Section[] {
  const rows = town.recruits.map(({ id, name, img, className }): RowView => ({
    subject: id,
    drag: true,
    name,
    img: img || iconPath("type:retainer"),
    chips: chips(className ? `${className} 1` : t("Retainer.LevelZero")),
    cost: { text: t("Retainer.Upkeep", { gold: className ? CLASSED_UPKEEP : BASE_UPKEEP }), tone: "gold" },
    buttons: [button("recruit", "Action.Hire", { anyone: true, name: `${t("Action.Hire")}: ${name}` })],
  }));
  return [{ rows, note: t(rows.length ? "Town.HireHint" : "Town.NoRecruits") }];
}

async function setUp(town: Town): Promise<Section[]> {
  const rows = await Promise.all(
    Object.entries(town.tables).map(([rarity, reference]) =>
      tableRow(`Rarity.${rarity}`, `system.tables.${rarity}`, reference),
    ),
  );
  return [{ title: t("Town.Tables"), rows, note: t("Town.SetUpHint") }];
}

export async function townView(draft: Draft, town: Town) {
  const member = draft.find(shopper() ?? "");
  const slots = (["uncommon", "rare"] as const).map((shelf) => ({
    text: t("Town.Slots", { rarity: t(`Rarity.${shelf}`), used: unitsOn(town, shelf), slots: shelfSlots(town, shelf) }),
    tip: t("Town.SellHint"),
  }));
  const forGM = {
    title: t("Town.Stock"),
    buttons: [
      button("restock", "Action.StockAfresh", { value: "fresh", quiet: town.items.length > 0 }),
      button("restock", "Action.Restock", { quiet: true }),
    ],
  };
  return {
    header: {
      subtitle: t(
        draft.place === "town" && [town.id, ""].includes(partySnapshot()?.town ?? "") ? "Town.Open" : "Town.Away",
      ),
      tiles: member ? [{ label: member.name, value: t("Chip.Price", { price: member.gold }) }] : [],
    },
    side: {
      groups: [
        { buttons: [...shopperButton(), button("copy", "Action.Copy", { anyone: true, quiet: true })] },
        { tags: slots },
        ...(game.user.isGM ? [forGM] : []),
      ],
    },
    pages: {
      wares: wares(town),
      sell: selling(),
      recruits: recruits(town),
      tables: game.user.isGM ? await setUp(town) : [],
    },
  };
}
