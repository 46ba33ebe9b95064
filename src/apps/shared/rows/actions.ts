import { say } from "../../../actions/cards/wording";
import { t } from "../../../foundry/i18n";
import { isInHand, isUseless, needsReadying } from "../../../rules/combat/hands";
import { routineOf, routinesOf } from "../../../rules/combat/routines";
import { is } from "../../../rules/combat/weapon-traits";
import { isBeast, type Creature } from "../../../rules/creatures/types";
import { absorbs } from "../../../rules/effects/traits";
import type { Draft } from "../../../rules/engine/draft";
import { holderOf } from "../../../rules/items/sockets";
import { itemsOf } from "../../../rules/items/summary";
import {
  isGoods,
  isInnate,
  isScroll,
  isStone,
  type Aimed,
  type Crystal,
  type ItemState,
  type Nexus,
  type Technique,
  type Weapon,
} from "../../../rules/items/types";
import { costOf } from "../../../rules/magic/payment";
import type { Rules } from "../../../rules/rule-set";
import { entityOut } from "../../../rules/summons/coming-and-going";
import { diceLeft } from "../../../rules/summons/entity";
import { isFinisher, isPassive, techniquesOf } from "../../../rules/techniques/known";
import { asPrimed } from "../../../rules/techniques/priming";
import { ENTITY_ACTIONS } from "../../../rules/vocabulary";
import { button, chips, type Button, type RowView, type Section } from "../kit/widgets";
import { actionChips } from "./action-chips";
import { larderChips, spiritChips, variantTags, weaponTags } from "./item-chips";

export const menuButton = ({ name }: ItemState): Button => ({
  action: "itemMenu",
  label: t("Sheet.Menu", { item: name }),
  icon: "ellipsis-vertical",
  quiet: true,
});

export const itemRow = (item: ItemState): RowView => ({
  itemId: item.id,
  name: item.name,
  img: item.img,
  count: isGoods(item) && item.quantity !== 1 ? item.quantity : undefined,
});

export const itemButton = (action: string, item: ItemState, key: string, more: Partial<Button> = {}): Button =>
  button(action, key, { name: `${t(key)}: ${item.name}`, ...more });

const useButton = (item: ItemState, key: string, more?: Partial<Button>): Button =>
  itemButton("use", item, key, { tip: t("Sheet.ShiftHint"), ...more });

function usableRow(draft: Draft, creature: Creature, item: Aimed, ...buttons: Button[]): RowView {
  return {
    ...itemRow(item),
    action: buttons.at(-1)?.action,
    chips: [...actionChips(draft.rules, creature, asPrimed(creature, item)), ...larderChips(item)],
    buttons: [...buttons, menuButton(item)],
  };
}

function weaponRow(draft: Draft, creature: Creature, weapon: Weapon): RowView {
  const attacks = [
    ...(is(weapon, "throwable") ? [useButton(weapon, "Action.Throw", { value: "thrown", quiet: true })] : []),
    ...(weapon.improvised
      ? [
          useButton(weapon, "Action.Improvise", {
            value: "improvised",
            quiet: true,
            tip: t("Sheet.ImproviseHint", { dice: weapon.improvised }),
          }),
        ]
      : []),
    useButton(weapon, "Action.Attack"),
  ];
  const unready = draft.combat !== null && needsReadying(creature, weapon);
  const held = !isBeast(creature) && !isInnate(weapon) && isInHand(creature, weapon);
  const state = isUseless(weapon)
    ? t(weapon.broken ? "Field.broken" : weapon.jammed ? "Field.jammed" : "Field.thrown")
    : held && t("Chip.InHand");
  // Outside a fight attacking takes a weapon in hand, but so must casting from its sockets.
  if (!draft.combat && draft.rules.magic.slots(weapon) > 0 && !isBeast(creature) && !isInHand(creature, weapon))
    attacks.unshift(itemButton("ready", weapon, "Action.Ready", { quiet: true }));
  const buttons = unready ? [itemButton("ready", weapon, "Action.Ready", { tip: t("Sheet.ReadyHint") })] : attacks;
  return {
    ...usableRow(draft, creature, weapon, ...buttons),
    tags: [...chips(state).map((chip) => ({ ...chip, tone: "gold" })), ...weaponTags(weapon)],
  };
}

function techniqueRow(draft: Draft, creature: Creature, technique: Technique): RowView {
  const buttons = isPassive(technique) ? [] : [useButton(technique, "Action.Use")];
  const row = usableRow(draft, creature, technique, ...buttons);
  return { ...row, action: row.action ?? "openItem", cost: spiritChips(technique)[0] };
}

/** A loose stone that can't be burned has no use but to be set. */
const needsSetting = ({ rules }: Draft, creature: Creature, stone: Crystal | Nexus): boolean =>
  !isBeast(creature) &&
  !isInnate(stone) &&
  !holderOf(creature, stone, rules.magic) &&
  !costOf(rules, creature, stone).burns;

const setButton = (stone: ItemState): Button => itemButton("setIn", stone, "Action.SetIn", { quiet: true });

function crystalRow(draft: Draft, creature: Creature, crystal: Crystal): RowView {
  const { mana, burns } = costOf(draft.rules, creature, crystal);
  const arming = itemButton("use", crystal, "Action.Arm", {
    tip: t("Sheet.ArmHint"),
    pressed: creature.fight.armed === crystal.id ? "true" : "false",
  });
  const casting = useButton(crystal, !burns ? "Action.Cast" : isScroll(crystal) ? "Action.Read" : "Action.Burn");
  const row = usableRow(
    draft,
    creature,
    crystal,
    needsSetting(draft, creature, crystal) ? setButton(crystal) : absorbs(crystal) ? arming : casting,
  );
  // Burning takes the labelled button: a stray click on the name only opens the crystal.
  return {
    ...row,
    ...(burns && { action: "openItem" }),
    cost: mana ? { text: say(draft.rules.magic.costLabel(crystal, mana)), tone: "mana" } : undefined,
    tags: variantTags(crystal),
  };
}

function nexusRow(draft: Draft, creature: Creature, nexus: Nexus): RowView {
  const entity = entityOut(draft, creature);
  const row = {
    ...itemRow(nexus),
    action: "openItem",
    chips: chips(t("Chip.DiceLeft", { left: diceLeft(nexus), count: nexus.entity.hitDice })),
  };
  if (entity?.nexus !== nexus.id) {
    return {
      ...row,
      cost: { text: t("Chip.Upkeep"), tone: "mana" },
      buttons: [
        needsSetting(draft, creature, nexus) ? setButton(nexus) : itemButton("use", nexus, "Action.Summon"),
        menuButton(nexus),
      ],
    };
  }
  const commands = ENTITY_ACTIONS.map((action) =>
    button("direct", `EntityAction.${action}`, {
      value: action,
      quiet: true,
      tip: t(action === "special" ? "Sheet.CommandSpecialHint" : "Sheet.CommandHint"),
    }),
  );
  return {
    ...row,
    chips: [],
    dice: entity.dice,
    footer: commands,
    buttons: [
      itemButton("dismiss", nexus, "Action.Dismiss", { quiet: true }),
      itemButton("direct", nexus, "Action.Act"),
    ],
  };
}

function socketSections(draft: Draft, creature: Creature): Section[] {
  const { magic } = draft.rules;
  const stones = creature.items.filter(isStone);
  const holders = new Map(stones.map((stone) => [stone, holderOf(creature, stone, magic)]));
  const rowsOf = (holder?: ItemState): RowView[] =>
    stones
      .filter((stone) => holders.get(stone) === holder)
      .map((stone) => (stone.type === "nexus" ? nexusRow(draft, creature, stone) : crystalRow(draft, creature, stone)));
  const sections = creature.items
    .filter((item) => magic.slots(item) > 0)
    .map((holder): Section => {
      const set = rowsOf(holder).map((row) => ({ ...row, socket: true }));
      const vacancy = {
        subject: holder.id,
        name: t("Sheet.EmptySocket"),
        socket: true,
        empty: true,
        buttons: [itemButton("fillSocket", holder, "Action.Set", { quiet: true })],
      };
      return {
        title: holder.name,
        zone: holder.id,
        rows: [...set, ...Array<RowView>(magic.slots(holder) - set.length).fill(vacancy)],
      };
    });
  const isOwn = ({ itemId }: RowView): boolean =>
    isBeast(creature) || stones.some((stone) => stone.id === itemId && isInnate(stone));
  const unset = rowsOf();
  const innate = unset.filter(isOwn);
  const loose = unset.filter((row) => !isOwn(row));
  if (innate.length) sections.push({ title: t("Sheet.Spells"), rows: innate });
  if (isBeast(creature) || (!loose.length && !sections.length)) return sections;
  const burning = stones.some((stone) => !isScroll(stone) && magic.cost(creature, stone).burns);
  return [
    ...sections,
    {
      title: t("Sheet.Loose"),
      zone: "loose",
      rows: loose,
      note: loose.length ? (burning ? t("Sheet.LooseHint") : "") : t("Sheet.NoLoose"),
    },
  ];
}

/** One button for each routine of more than one weapon. */
export const routineButtons = (creature: Creature): Button[] =>
  (isBeast(creature) ? routinesOf(creature) : []).flatMap((option) => {
    const names = routineOf(creature, option).map(({ name }) => name);
    return names.length > 1
      ? [{ action: "routine", value: String(option), label: t("Action.Routine", { attacks: names.join(" + ") }) }]
      : [];
  });

/** The row that an item has on its user's Actions tab, if it has one. */
export function actionRow(draft: Draft, creature: Creature, item: ItemState): RowView | undefined {
  if (item.type === "weapon") return weaponRow(draft, creature, item);
  if (item.type === "crystal") return crystalRow(draft, creature, item);
  if (item.type === "technique") return techniqueRow(draft, creature, item);
  return item.type === "consumable" ? usableRow(draft, creature, item, useButton(item, "Action.Use")) : undefined;
}

export const techniquesInOrder = (rules: Rules, creature: Creature): Technique[] =>
  techniquesOf(rules, creature).toSorted((a, b) => Number(isFinisher(a)) - Number(isFinisher(b)) || a.level - b.level);

/** A language key. */
export const techniquesTitle = (rules: Rules, creature: Creature): string =>
  rules.spiritOf(creature) === undefined ? "Spirit.Powers" : "Setting.techniques.name";

export function techniqueSections(draft: Draft, creature: Creature): Section[] {
  const rows = techniquesInOrder(draft.rules, creature).map((item) => techniqueRow(draft, creature, item));
  return rows.length ? [{ title: t(techniquesTitle(draft.rules, creature)), rows }] : [];
}

export function actionSections(draft: Draft, creature: Creature): Section[] {
  const weapons = itemsOf(creature, "weapon").map((weapon) => weaponRow(draft, creature, weapon));

  const supplies = itemsOf(creature, "consumable").flatMap((item) => actionRow(draft, creature, item) ?? []);
  return [
    { rows: weapons, note: weapons.length ? undefined : t("Sheet.NoWeapons"), buttons: routineButtons(creature) },
    ...techniqueSections(draft, creature),
    ...socketSections(draft, creature),
    ...(supplies.length ? [{ title: t("Group.consumable"), rows: supplies }] : []),
  ];
}
