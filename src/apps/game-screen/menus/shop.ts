import { artPath } from "../../../actions/library/art";
import { actorAt } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import { isPerson, type Character, type Town } from "../../../rules/creatures/types";
import type { Draft } from "../../../rules/engine/draft";
import { isGoods } from "../../../rules/items/types";
import { isMage } from "../../../rules/magic/economy";
import { addExactly } from "../../../rules/money";
import { buyingPrice } from "../../../rules/town/trade";
import { quantityFor, recruitRows, saleSections, wareSections } from "../../campaign/town-goods";
import { askCopy } from "../../play/copying";
import { actAs, ownMembers, shopper } from "../../play/shopper";
import { choiceOf, companions } from "../../play/targeting";
import { act } from "../../shared/kit/act";
import type { RowView } from "../../shared/kit/widgets";
import { entryOfRow, opening, type Panel, type ScreenEntry } from "../panel";
import { purseEntry } from "./belongings";

/** The shopper buys, sells and hires with their own gold, as on the town's sheet. */
function tradeEntry(action: "buy" | "sell", member: Character, town: Town, row: RowView): ScreenEntry {
  const entry = entryOfRow(row);
  const ware = town.items.filter(isGoods).find(({ id }) => action === "buy" && id === entry.id);
  const price = ware ? buyingPrice(ware) : 0;
  return {
    ...entry,
    ...(price > member.gold && { warning: t("Game.ShortBy", { gold: addExactly(price, -member.gold) }) }),
    dim: price > member.gold || town.soldOut.includes(entry.id),
    async run(asks) {
      const item = actorAt(action === "buy" ? town.id : member.id)?.items.get(entry.id);
      const quantity = await quantityFor(item, action === "buy" ? "Action.Buy" : "Action.Sell", asks);
      return quantity !== undefined && act({ action, actor: member.id, to: town.id, item: entry.id, quantity });
    },
  };
}

function shelvesOf(draft: Draft, member: Character, town: Town): ScreenEntry[] {
  return wareSections(draft, town).map(({ title = "", rows }) => ({
    id: title,
    label: title,
    img: rows[0]?.img,

    opens: () => ({ title, entries: rows.map((row) => tradeEntry("buy", member, town, row)) }),
  }));
}

function shopperEntry(member: Character): ScreenEntry[] {
  const others = companions().filter(({ id }) => ownMembers().includes(id));
  const entries = others.map((other) => ({
    ...choiceOf(other, t("Chip.Price", { price: other.gold })),
    closesList: true,
    run() {
      actAs(other.id);
      return true;
    },
  }));
  const opens = (): Panel => ({ title: t("Town.Shopper"), entries });
  return others.length > 1 ? [{ id: "shopper", label: t("Town.As", { name: member.name }), opens }] : [];
}

function counterEntries(draft: Draft, member: Character, town: Town): ScreenEntry[] {
  const forSale = () => saleSections(member.items.filter(isGoods)).flatMap(({ rows }) => rows);
  const recruits = () =>
    recruitRows(town).map((row) => ({
      ...entryOfRow(row),
      run: () => act({ action: "recruit", actor: member.id, to: town.id, recruit: row.subject ?? "" }),
    }));
  const mayCopy = member.type === "character" && isMage(member) && !town.roams && draft.rules.magic.allowsCopying;
  return [
    opening("Action.Buy", () => ({ entries: shelvesOf(draft, member, town) })),
    opening("Action.Sell", () => ({ entries: forSale().map((row) => tradeEntry("sell", member, town, row)) })),
    ...(town.recruits.length ? [opening("Action.Hire", () => ({ entries: recruits() }))] : []),
    ...(mayCopy ? [{ id: "copy", label: t("Action.Copy"), run: () => askCopy(member.id) }] : []),
    ...shopperEntry(member),
    purseEntry(draft),
  ];
}

export function shopPanel(draft: Draft, town: Town): Panel {
  const member = draft.find(shopper() ?? "");
  const { name, face, greeting } = town.keeper;
  return {
    title: t("Party.Shop"),
    // A travelling merchant trades where they stand.
    room: town.roams ? undefined : "shop",
    host: {
      name: name || (town.roams ? town.name : t("Game.Shopkeeper")),
      img: face || artPath("sprites", "townsfolk-6"),
      mood: "glad",
      words: member ? greeting || t("Game.ShopGreeting") : t("Refuse.NoSubject"),
    },
    entries: member && isPerson(member) ? counterEntries(draft, member, town) : [],
    showsGold: true,
  };
}
