import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { CLASSED_UPKEEP } from "../../rules/creatures/classes";
import type { Town } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { isGoods, isInnate, type Goods } from "../../rules/items/types";
import { refusalOf } from "../../rules/refusal";
import { BASE_UPKEEP } from "../../rules/retainers/employment";
import { requireInTown, shelfOf, shelfSlots, unitsOn } from "../../rules/town/stock";
import { buyingPrice, isEndless, sellingPrice } from "../../rules/town/trade";
import { siteEntries } from "../campaign/places";
import { shopper, shopperButton } from "../play/shopper";
import { asButton } from "../shared/kit/menu";
import {
  button,
  chips,
  type Button,
  type Chip,
  type RowView,
  type Section,
  type TileView,
} from "../shared/kit/widgets";
import { itemButton, itemRow, menuButton } from "../shared/rows/actions";
import { byGroup } from "../shared/rows/inventory";
import { itemChips } from "../shared/rows/item-chips";
import { tableRow } from "../sheet/roll-tables";
import { fitTags, serviceButtons } from "./services";

const priced = (price: number) => ({ text: t("Chip.Price", { price }), tone: "gold" });

export interface TownContext {
  subtitle: string;
  /** The shopper's name and gold. */
  purse?: TileView;
  shopper?: Button;
  keeper?: Town["keeper"];
  services: Button[];
  /** What the GM can do with it as a place. */
  asPlace: Button[];
  shelves: Chip[];
  isGM: boolean;
  isStocked: boolean;
  wares: Section[];
  belongings: Section[];
  recruits: RowView[];
  tables: RowView[];
}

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

function wares(draft: Draft, town: Town): Section[] {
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
    ...shelf(
      "Field.keyItem",
      goods.filter(({ keyItem, resident }) => keyItem && !resident),
    ),
    ...byGroup(goods.filter(isEndless), rowOf),
  ];
}

function belongings(goods: Goods[]): Section[] {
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

function recruits(town: Town): RowView[] {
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

export async function townContext(actor: Actor.Implementation): Promise<TownContext> {
  const draft = draftAround({ actor: actor.uuid });
  const town = actor.system.snapshot() as Town;
  const member = draft.find(shopper() ?? "");
  const isOpen = !refusalOf(() => {
    requireInTown(draft, town);
  });
  const tables = Object.entries(actor.isOwner ? town.tables : {});
  return {
    subtitle: t(isOpen ? "Town.Open" : "Town.Away"),
    purse: member && { label: member.name, value: t("Chip.Price", { price: member.gold }) },
    shopper: shopperButton(),
    shelves: (["uncommon", "rare"] as const).map((shelf) => ({
      text: t("Town.Slots", {
        rarity: t(`Rarity.${shelf}`),
        used: unitsOn(town, shelf),
        slots: shelfSlots(town, shelf),
      }),
      tip: t("Town.SellHint"),
    })),
    isGM: game.user.isGM,
    isStocked: town.items.length > 0,
    keeper: town.keeper.name || town.keeper.greeting ? town.keeper : undefined,
    services: serviceButtons(draft, town),
    asPlace: siteEntries(actor).map(asButton),
    wares: wares(draft, town),
    belongings: belongings(member?.items.filter(isGoods) ?? []),
    recruits: recruits(town),
    tables: await Promise.all(
      tables.map(([rarity, reference]) => tableRow(`Rarity.${rarity}`, `system.tables.${rarity}`, reference)),
    ),
  };
}
