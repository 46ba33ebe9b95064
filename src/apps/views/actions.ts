import { t } from "../../foundry/i18n";
import { is } from "../../rules/combat/weapon-numbers";
import { isBeast, type Creature } from "../../rules/creatures/types";
import { itemsOf } from "../../rules/items/inventory";
import { holderOf } from "../../rules/items/sockets";
import { isGoods, isStone, type Item, type Stone, type Weapon } from "../../rules/items/types";
import type { Usable } from "../../rules/items/use";
import { costOf } from "../../rules/magic/payment";
import type { Rules } from "../../rules/rule-set";
import { button, type Button, type RowView, type Section } from "../kit/widgets";
import { actionChips } from "./action-chips";
import { weaponTags } from "./item-chips";

export const menuButton = ({ name }: Item): Button => ({
  action: "itemMenu",
  label: t("Sheet.Menu", { item: name }),
  icon: "ellipsis-vertical",
  quiet: true,
});

export const itemRow = (item: Item): RowView => ({
  itemId: item.id,
  name: item.name,
  img: item.img,
  count: isGoods(item) && item.quantity !== 1 ? item.quantity : undefined,
});

const useButton = (item: Item, key: string, value = ""): Button =>
  button("use", key, { value, name: `${t(key)}: ${item.name}`, tip: t("Sheet.ShiftHint") });

function usableRow(rules: Rules, creature: Creature, item: Usable, ...buttons: Button[]): RowView {
  return {
    ...itemRow(item),
    action: "use",
    chips: actionChips(rules, creature, item),
    buttons: [...buttons, menuButton(item)],
  };
}

function weaponRow(rules: Rules, creature: Creature, weapon: Weapon): RowView {
  const thrown = is(weapon, "throwable") ? [{ ...useButton(weapon, "Action.Throw", "thrown"), quiet: true }] : [];
  return {
    ...usableRow(rules, creature, weapon, ...thrown, useButton(weapon, "Action.Attack")),
    tags: weaponTags(weapon),
  };
}

function stoneRow(rules: Rules, creature: Creature, stone: Stone): RowView {
  const { mana, burns } = costOf(rules, creature, stone);
  const row = usableRow(rules, creature, stone, useButton(stone, burns ? "Action.Burn" : "Action.Cast"));
  // Burning takes the labelled button: a stray click on the name only opens the crystal.
  return {
    ...row,
    ...(burns && { action: "openItem" }),
    cost: mana ? { text: t("Card.Mana", { mana }), tone: "mana" } : undefined,
  };
}

function socketSections(rules: Rules, creature: Creature): Section[] {
  const stones = creature.items.filter(isStone);
  const holders = new Map(stones.map((stone) => [stone, holderOf(creature, stone, rules.magic)]));
  const rowsOf = (holder?: Item): RowView[] =>
    stones.filter((stone) => holders.get(stone) === holder).map((stone) => stoneRow(rules, creature, stone));
  const sections = creature.items
    .filter((item) => rules.magic.slots(item) > 0)
    .map((holder): Section => {
      const set = rowsOf(holder).map((row) => ({ ...row, socket: true }));
      const vacancy = {
        subject: holder.id,
        name: t("Sheet.EmptySocket"),
        socket: true,
        empty: true,
        buttons: [button("fillSocket", "Action.Set", { quiet: true, name: `${t("Action.Set")}: ${holder.name}` })],
      };
      return {
        title: holder.name,
        zone: holder.id,
        rows: [...set, ...Array<RowView>(rules.magic.slots(holder) - set.length).fill(vacancy)],
      };
    });
  const loose = rowsOf();
  if (!loose.length && !sections.length) return [];
  if (isBeast(creature)) return [...sections, { title: t("Sheet.Spells"), rows: loose }];
  return [
    ...sections,
    {
      title: t("Sheet.Loose"),
      zone: "loose",
      rows: loose,
      note: t(loose.length ? "Sheet.LooseHint" : "Sheet.NoLoose"),
    },
  ];
}

export function actionSections(rules: Rules, creature: Creature): Section[] {
  const weapons = itemsOf(creature, "weapon").map((weapon) => weaponRow(rules, creature, weapon));
  const supplies = itemsOf(creature, "consumable").map((item) =>
    usableRow(rules, creature, item, useButton(item, "Action.Use")),
  );
  return [
    { rows: weapons, note: weapons.length ? undefined : t("Sheet.NoWeapons") },
    ...socketSections(rules, creature),
    ...(supplies.length ? [{ title: t("Group.consumable"), rows: supplies }] : []),
  ];
}
