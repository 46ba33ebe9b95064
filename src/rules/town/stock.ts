import type { Recruit, Town } from "../creatures/types";
import { highestOf, parseFormula, requireStockable } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { addUnits } from "../items/inventory";
import { isGoods, type Goods } from "../items/types";
import { partyOn } from "../party/place";
import { refuse } from "../refusal";
import { mention, text } from "../text";

export type Shelf = "uncommon" | "rare";

export function townAt(table: Table, id: string): Town {
  const town = table.actor(id);
  return town.type === "town" ? town : refuse("Refuse.NotTown");
}

export function requireInTown(table: Table, town: Town): void {
  const { place, town: present } = partyOn(table);
  table.require(place === "town", "Refuse.NotInTown");
  table.require(!present || present === town.id, "Refuse.OtherTown", { name: mention(town) });
}

/** Special goods sell as rare. Common goods and a resident's stock take no slot. */
export const shelfOf = ({ rarity, resident }: Goods): Shelf | null =>
  resident || rarity === "common" ? null : rarity === "uncommon" ? "uncommon" : "rare";

const onShelf = (town: Town, shelf: Shelf): Goods[] =>
  town.items.filter(isGoods).filter((item) => shelfOf(item) === shelf);

export const unitsOn = (town: Town, shelf: Shelf): number =>
  onShelf(town, shelf).reduce((count, { quantity }) => count + quantity, 0);

/** A town has as many slots as its dice can show. */
export function slotsOn(town: Town, shelf: Shelf): number {
  const formula = parseFormula(shelf === "rare" ? town.rareDice || "1" : town.uncommonDice);
  return formula ? highestOf(formula) : 0;
}

export function shelve(table: Table, { town, item, quantity }: { town: string; item: Goods; quantity: number }): void {
  addUnits(table, townAt(table, town), item, quantity);
}

/** Units that a player has bought in the meantime are simply not there to go. */
export function unshelve(table: Table, change: { town: string; item: string; quantity: number }): void {
  const town = townAt(table, change.town);
  const item = town.items.filter(isGoods).find(({ id }) => id === change.item);
  if (item) item.quantity -= change.quantity;
  town.items = town.items.filter((other) => other !== item || item.quantity > 0);
}

export function reopen(table: Table, change: { town: string; recruits: Omit<Recruit, "id">[] }): void {
  const town = townAt(table, change.town);
  town.soldOut = [];
  town.recruits = change.recruits.map((recruit) => ({ ...recruit, id: table.newId() }));
  table.report(
    town,
    text("Row.Restocked", {
      uncommon: unitsOn(town, "uncommon"),
      rare: unitsOn(town, "rare"),
      recruits: town.recruits.length,
    }),
  );
}

async function refill(play: Play, town: Town, shelf: Shelf, wanted: number): Promise<void> {
  for (let missing = wanted - unitsOn(town, shelf); missing > 0; missing--) {
    for (const { item } of await play.table.world.almanac.draw(town.tables[shelf]))
      if (item && unitsOn(town, shelf) < wanted) play.pay({ kind: "shelve", town: town.id, item, quantity: 1 });
  }
}

/** Each unit has sold on 1 in 6, and then the shelf fills up to a roll of its dice. */
async function turnOver(play: Play, town: Town, shelf: Shelf): Promise<void> {
  for (const { id, quantity } of onShelf(town, shelf)) {
    let sold = 0;
    for (let unit = 0; unit < quantity; unit++) sold += Number(await play.chance(1));
    if (sold) play.pay({ kind: "unshelve", town: town.id, item: id, quantity: sold });
  }
  const dice = shelf === "rare" ? town.rareDice : town.uncommonDice || "0";
  if (dice) await refill(play, town, shelf, await play.rollQuietly(dice, town.name));
  else if (!unitsOn(town, shelf) && (await play.chance(1))) await refill(play, town, shelf, 1);
}

async function findRecruits(play: Play, town: Town): Promise<Omit<Recruit, "id">[]> {
  const { almanac } = play.table.world;
  const recruits: Omit<Recruit, "id">[] = [];
  for (let count = await play.rollQuietly(town.recruitDice || "0", town.name); count > 0; count--) {
    const classes = (await play.chance(1)) ? await almanac.classes() : [];
    const chosen = classes.length ? classes[(await play.rollQuietly(`1d${classes.length}`, "")) - 1]?.class : undefined;
    recruits.push({
      name: almanac.name(),
      class: chosen?.identifier ?? "",
      className: chosen?.name ?? "",
      img: chosen?.img ?? "",
    });
  }
  return recruits;
}

export async function restockTown(play: Play, town: Town, fresh: boolean): Promise<void> {
  const { almanac } = play.table.world;
  const goods = town.items.filter(isGoods);
  for (const dice of [town.uncommonDice, town.rareDice, town.recruitDice, ...town.specials.map((own) => own.dice)])
    if (dice) requireStockable(dice, town.name);
  for (const { id, quantity } of goods.filter(
    ({ resident, rarity }) => resident === true || (fresh && rarity !== "common"),
  )) {
    play.pay({ kind: "unshelve", town: town.id, item: id, quantity });
  }
  // Common goods that the GM has taken away stay away, until the town is stocked afresh.
  const commons = fresh || !goods.length ? await almanac.goodsOn(town.tables.common) : [];
  for (const item of commons)
    if (!town.items.some(({ name }) => name === item.name))
      play.pay({ kind: "shelve", town: town.id, item, quantity: 1 });
  await turnOver(play, town, "uncommon");
  await turnOver(play, town, "rare");
  for (const special of town.specials) {
    const item = await almanac.goods(special.item);
    const quantity = await play.rollQuietly(special.dice || "1", town.name);
    if (item && quantity > 0) play.pay({ kind: "shelve", town: town.id, item: { ...item, resident: true }, quantity });
  }
  play.pay({ kind: "reopen", town: town.id, recruits: await findRecruits(play, town) });
}

export function restock(play: Play, { fresh }: { fresh: boolean }): Promise<void> {
  play.headline(text(fresh ? "Action.StockAfresh" : "Action.Restock"));
  return restockTown(play, townAt(play.table, play.actor.id), fresh);
}
