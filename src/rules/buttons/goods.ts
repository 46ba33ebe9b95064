// A list of coins, items and tables, as a button gives them.
import type { Find } from "../campaign/finds";
import { highestOf, requireFormula } from "../dice/formula";
import { refuse } from "../refusal";
import { MAX_ROLLS } from "../schema/campaign";
import { MAX_QUANTITY } from "../schema/items";
import { listLabel, type Label } from "../text";
import { coinsIn, coinsLabel, copperAsGold } from "./coins";
import { countedLabel, notFound, type Directory } from "./kind";
import { countedIn, missingLabels, readList } from "./lists";

async function findIn(part: string, directory: Directory): Promise<Find | undefined> {
  const whole = await directory.goods(part);
  if (whole) return { item: whole, count: "1" };
  const coins = coinsIn(part);
  if (coins) return { coins };
  const { count, name } = countedIn(part);
  const item = await directory.goods(name);
  const table = item ? undefined : ((await directory.table(part)) ?? (await directory.table(name)));
  const max = item ? MAX_QUANTITY : MAX_ROLLS;
  const most = highestOf(requireFormula(count, name));
  if ((item ?? table) && (most < 1 || most > max)) refuse("Refuse.BadQuantity", { item: name, max, value: count });
  return item ? { item, count } : table && { table, count };
}

function labelOfFind(find: Find): Label {
  if ("coins" in find) return coinsLabel(find.coins);
  return countedLabel("item" in find ? find.item.name : find.table.name, find.count);
}

export async function readFinds(
  written: string,
  directory: Directory,
): Promise<{ finds: Find[]; missing: string[]; name: Label }> {
  const { things: finds, missing } = await readList(written, (part) => findIn(part, directory));
  if (!finds.length) notFound(missing[0] ?? written);
  const isWorthless = (find: Find): boolean =>
    "coins" in find && !copperAsGold(find.coins.copper * highestOf(requireFormula(find.coins.formula, written)));
  if (finds.length === 1 && finds.every(isWorthless)) refuse("Button.Nothing", { word: written });
  return { finds, missing, name: listLabel([...finds.map(labelOfFind), ...missingLabels(missing)]) };
}
