import type { Recruit, Town } from "../creatures/types";
import { highestOf, parseFormula, requireStockable } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addUnits } from "../items/inventory";
import { isGoods, type Goods } from "../items/types";
import { partyOn } from "../party/place";
import { refuse } from "../refusal";
import { mention, text } from "../text";

export type Shelf = "uncommon" | "rare";

export function townAt(draft: Draft, id: string): Town {
  const town = draft.actor(id);
  return town.type === "town" ? town : refuse("Refuse.NotTown");
}

export function requireInTown(draft: Draft, town: Town): void {
  const { place, town: present, story } = partyOn(draft);
  if (story.merchant === town.id) return;
  draft.require(!town.roams, "Story.MerchantAway", { name: mention(town) });
  draft.require(place === "town", "Refuse.NotInTown");
  draft.require(!present || present === town.id, "Refuse.OtherTown", { name: mention(town) });
}

/** Special goods sell as rare. Common goods and a resident's stock take no slot. */
export const shelfOf = ({ rarity, resident, keyItem }: Goods): Shelf | null =>
  resident || keyItem || rarity === "common" ? null : rarity === "uncommon" ? "uncommon" : "rare";

const onShelf = (town: Town, shelf: Shelf): Goods[] =>
  town.items.filter(isGoods).filter((item) => shelfOf(item) === shelf);

export const unitsOn = (town: Town, shelf: Shelf): number =>
  onShelf(town, shelf).reduce((count, { quantity }) => count + quantity, 0);

/** A town has as many slots as its dice can show. */
export function shelfSlots(town: Town, shelf: Shelf): number {
  const formula = parseFormula(shelf === "rare" ? town.rareDice || "1" : town.uncommonDice);
  return formula ? highestOf(formula) : 0;
}

export function shelve(draft: Draft, { town, item, quantity }: { town: string; item: Goods; quantity: number }): void {
  addUnits(draft, townAt(draft, town), item, quantity);
}

/** Units that a player has bought in the meantime are simply not there to go. */
export function unshelve(draft: Draft, change: { town: string; item: string; quantity: number }): void {
  const town = townAt(draft, change.town);
  const item = town.items.filter(isGoods).find(({ id }) => id === change.item);
  if (item) item.quantity -= change.quantity;
  town.items = town.items.filter((other) => other !== item || item.quantity > 0);
}

export function reopen(draft: Draft, change: { town: string; recruits: Omit<Recruit, "id">[] }): void {
  const town = townAt(draft, change.town);
  town.soldOut = [];
  town.recruits = change.recruits.map((recruit) => ({ ...recruit, id: draft.newId() }));
  draft.report(
    town,
    text("Row.Restocked", {
      uncommon: unitsOn(town, "uncommon"),
      rare: unitsOn(town, "rare"),
      recruits: town.recruits.length,
    }),
  );
}

async function refill(context: ActionContext, town: Town, shelf: Shelf, wanted: number): Promise<void> {
  for (let missing = wanted - unitsOn(town, shelf); missing > 0; missing--) {
    for (const { item } of await context.draft.world.content.draw(town.tables[shelf]))
      if (item && unitsOn(town, shelf) < wanted) context.now({ kind: "shelve", town: town.id, item, quantity: 1 });
  }
}

/** Each unit has sold on 1 in 6, and then the shelf fills up to a roll of its dice. */
async function turnOver(context: ActionContext, town: Town, shelf: Shelf): Promise<void> {
  for (const { id, quantity } of onShelf(town, shelf)) {
    let sold = 0;
    for (let unit = 0; unit < quantity; unit++) sold += Number(await context.chance(1));
    if (sold) context.now({ kind: "unshelve", town: town.id, item: id, quantity: sold });
  }
  const dice = shelf === "rare" ? town.rareDice : town.uncommonDice || "0";
  if (dice) await refill(context, town, shelf, await context.rollQuietly(dice, town.name));
  else if (!unitsOn(town, shelf) && (await context.chance(1))) await refill(context, town, shelf, 1);
}

async function findRecruits(context: ActionContext, town: Town): Promise<Omit<Recruit, "id">[]> {
  const { content } = context.draft.world;
  const recruits: Omit<Recruit, "id">[] = [];
  for (let count = await context.rollQuietly(town.recruitDice || "0", town.name); count > 0; count--) {
    const classes = (await context.chance(1)) ? await content.classes() : [];
    const chosen = classes.length
      ? classes[(await context.rollQuietly(`1d${classes.length}`, "")) - 1]?.class
      : undefined;
    recruits.push({
      name: content.name(),
      class: chosen?.identifier ?? "",
      className: chosen?.name ?? "",
      img: (await content.look(chosen?.identifier ?? "retainer")) || (chosen?.img ?? ""),
    });
  }
  return recruits;
}

export async function restockTown(context: ActionContext, town: Town, fresh: boolean): Promise<void> {
  const { content } = context.draft.world;
  const goods = town.items.filter(isGoods);
  for (const dice of [town.uncommonDice, town.rareDice, town.recruitDice, ...town.specials.map((own) => own.dice)])
    if (dice) requireStockable(dice, town.name);
  for (const { id, quantity } of goods.filter(
    ({ resident, rarity, keyItem }) => !keyItem && (resident || (fresh && rarity !== "common")),
  )) {
    context.now({ kind: "unshelve", town: town.id, item: id, quantity });
  }
  // Common goods that the GM has taken away stay away, until the town is stocked afresh.
  const commons = fresh || !goods.length ? await content.goodsOn(town.tables.common) : [];
  for (const item of commons)
    if (!town.items.some(({ name }) => name === item.name))
      context.now({ kind: "shelve", town: town.id, item, quantity: 1 });
  await turnOver(context, town, "uncommon");
  await turnOver(context, town, "rare");
  for (const special of town.specials) {
    const item = await content.goods(special.item);
    const quantity = await context.rollQuietly(special.dice || "1", town.name);
    if (item && quantity > 0)
      context.now({ kind: "shelve", town: town.id, item: { ...item, resident: true }, quantity });
  }
  context.now({ kind: "reopen", town: town.id, recruits: await findRecruits(context, town) });
}

export function restock(context: ActionContext, { fresh }: { fresh: boolean }): Promise<void> {
  context.headline(text(fresh ? "Action.StockAfresh" : "Action.Restock"));
  return restockTown(context, townAt(context.draft, context.actor.id), fresh);
}
