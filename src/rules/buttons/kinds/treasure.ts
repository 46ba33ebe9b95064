import type { Find } from "../../campaign/finds";
import { highestOf, requireFormula } from "../../dice/formula";
import { refuse } from "../../refusal";
import { MAX_ROLLS } from "../../schema/campaign";
import { MAX_QUANTITY } from "../../schema/items";
import { listLabel, text, type Label } from "../../text";
import { coinsIn, coinsLabel, copperAsGold } from "../coins";
import { countedLabel, notFound, type ButtonKind, type Directory, type Press } from "../kind";
import { countedIn, missingLabels, readList } from "../lists";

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

export default {
  forGM: true,
  icon: "gem",
  example: "3d6x10 gp, 100 sp, 2 torches",
  async read(written, directory, { page, buttons, index, mark }) {
    const place = { page, buttons, index, mark };
    const hoard = await directory.actor(written, ["chest", "encounter"]);
    if (hoard) {
      const press: Press =
        hoard.type === "chest"
          ? { by: "window", window: "chest", uuid: hoard.id }
          : { by: "party", request: { action: "payHoard", to: hoard.id } };
      return { label: text("Button.Treasure", { name: hoard.name }), press };
    }
    const { things: finds, missing } = await readList(written, (part) => findIn(part, directory));
    if (!finds.length) notFound(missing[0] ?? written);
    const isWorthless = (find: Find): boolean =>
      "coins" in find && !copperAsGold(find.coins.copper * highestOf(requireFormula(find.coins.formula, written)));
    if (finds.length === 1 && finds.every(isWorthless)) refuse("Button.Nothing", { word: written });
    return {
      label: text("Button.Treasure", { name: listLabel([...finds.map(labelOfFind), ...missingLabels(missing)]) }),
      press: { by: "party", request: { action: "findTreasure", place, finds, missing } },
    };
  },
} satisfies ButtonKind;
