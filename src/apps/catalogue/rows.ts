import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { snapshotAt } from "../../actions/world/snapshots";
import { asActor, asItem } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { Monster, Town } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { Browsable } from "../../rules/items/browsing";
import { isGoods, type Goods, type ItemState } from "../../rules/items/types";
import { livingMembers } from "../../rules/party/time";
import { fitTags } from "../campaign/town-services";
import { button, chips, type Chip, type RowView } from "../shared/kit/widgets";
import { blurbOf } from "../shared/rows/blurb";
import { itemChips } from "../shared/rows/item-chips";

export const kindLabel = (type: string): string =>
  game.i18n.localize(`TYPES.${type === "monster" ? "Actor" : "Item"}.${type}`);

/** The towns that this user knows of. */
export const knownTowns = (): Town[] =>
  game.actors.contents.flatMap((actor) => {
    const town = actor.type === "town" ? snapshotAt(actor.uuid) : undefined;
    return town?.type === "town" && !town.roams && isKnown(town) ? town : [];
  });

const isSameWare = (item: ItemState, other: ItemState): boolean => item.type === other.type && item.name === other.name;

function soldIn(towns: Town[], ware: Goods): Chip[] {
  const sells = (town: Town): boolean =>
    town.items.some(
      (item) => isSameWare(item, ware) && isGoods(item) && item.quantity > 0 && !town.soldOut.includes(item.id),
    );
  const names = towns.filter(sells).map(({ name }) => name);
  return names.length ? [{ text: t("Catalogue.SoldIn", { towns: names.join(", ") }), tone: "gold" }] : [];
}

/** Weapons, armour and spells are compared for each hero. Of anything else, it says who has some. */
function comparedWith(draft: Draft, ware: Goods): Chip[] {
  const fits = fitTags(draft, ware);
  if (fits.length) return fits;
  const owners = livingMembers(draft).filter(
    ({ id, items }) => knowsNumbers(id) && items.some((item) => isSameWare(item, ware)),
  );
  return chips(...owners.map(({ name }) => t("Town.Has", { name })));
}

function monsterChips({ hitDice, ac, danger, defenses }: Monster): Chip[] {
  const weak = defenses.weak.map((type) => t(`Damage.${type}`)).join(", ");
  return chips(
    `${t("Field.hitDice")} ${hitDice}`,
    `${t("Field.ac")} ${ac}`,
    danger !== "" && t(`Danger.${danger}`),
    weak && `${t("Field.weak")}: ${weak}`,
  );
}

/** Only the entries in view are loaded. One that has been deleted since it was listed has no row. */
export async function browsedRow(
  draft: Draft,
  towns: Town[],
  { uuid, type, rarity }: Browsable,
  mayAdd: boolean,
): Promise<RowView[]> {
  const found = await fromUuid(uuid);
  const state = (asItem(found) ?? asActor(found))?.system.snapshot();
  if (!state) return [];
  const { name, img } = state;
  const row: RowView = {
    ...{ subject: uuid, name, img, action: "open", drag: true },
    tags: chips(kindLabel(type), rarity !== undefined && rarity !== "common" && t(`Rarity.${rarity}`)),
    buttons: mayAdd ? [button("add", "Catalogue.Add", { name: `${t("Catalogue.Add")}: ${name}` })] : [],
  };
  if (!("make" in state)) return [{ ...row, chips: state.type === "monster" ? monsterChips(state) : [] }];
  const own = itemChips(state);
  return [
    {
      ...row,
      chips: own.length ? own : chips(await blurbOf(state)),
      fits: isGoods(state) ? [...comparedWith(draft, state), ...soldIn(towns, state)] : undefined,
    },
  ];
}
