import { activeRuleSets } from "../../actions/world/rules-in-force";
import { t } from "../../foundry/i18n";
import { isOn } from "../../foundry/settings";
import { signed } from "../../rules/dice/terms";
import {
  isBroken,
  isGoods,
  type Crystal,
  type Goods,
  type ItemState,
  type Modifier,
  type Spell,
  type Weapon,
} from "../../rules/items/types";
import { daysLeft, portionsLeft } from "../../rules/party/supplies";
import { diceLeft } from "../../rules/summons/entity";
import type { Chip } from "../shared/kit/widgets";

export const chips = (...texts: (string | false | 0)[]): Chip[] => texts.flatMap((text) => (text ? [{ text }] : []));

/** A chip for each of these numbers that isn't 0. */
const counted = <K extends string>(item: Partial<Record<NoInfer<K>, number>>, fields: K[]): Chip[] =>
  chips(...fields.map((field) => (item[field] ? `${t(`Field.${field}`).toLocaleLowerCase()} ${item[field]}` : "")));

export const crystalTags = ({ temper, xpCost }: Crystal): Chip[] =>
  chips(
    activeRuleSets().includes("livingSpells") && temper ? t(`Temper.${temper}`) : "",
    isOn("sharedXP") && xpCost ? `${xpCost} ${t("Pool.xp")}` : "",
  );

export function weaponTags(weapon: Weapon): Chip[] {
  const flaws = (["unreliable", "unbalanced"] as const).filter((flaw) => weapon[flaw]);
  return [
    ...weapon.properties
      .filter((property) => property !== "natural" && property !== "unarmed")
      .map((property) => ({ text: t(`Property.${property}`), tip: t(`PropertyHint.${property}`) })),
    ...(weapon.traits ?? []).map((trait) => ({ text: t(`Trait.${trait}`), tip: t(`TraitHint.${trait}`) })),
    ...counted(weapon, ["keen", "crew", "defense", "extend"]),
    ...chips(
      weapon.sweep && t(`Forge.target.${weapon.sweep}`),
      weapon.penetrates ? t("Chip.Penetrates", { edge: t(`Damage.${weapon.penetrates}`) }) : "",
    ),
    ...flaws.map((flaw) => ({ text: t(`Property.${flaw}`, { n: weapon[flaw] }), tip: t(`Hint.${flaw}`) })),
  ];
}

export const modifierChips = (modifiers: Modifier[]): Chip[] =>
  modifiers.flatMap(({ stat, value, perLevel }) =>
    chips(
      value && `${signed(value)} ${t(`Stat.${stat}`)}`,
      perLevel && t("Chip.PerLevel", { bonus: signed(perLevel), stat: t(`Stat.${stat}`) }),
    ),
  );

const SPELL_FLAGS = [
  "chain",
  "ice",
  "revive",
  "ward",
  "barrier",
  "absorb",
  "sustain",
  "interrupt",
  "oncePerFight",
  "slow",
] as const;

const conditionName = (condition: string): string => t(`Condition.${condition}`).toLocaleLowerCase();

/** What a spell does besides its dice. */
export function spellTraits(spell: Spell): Chip[] {
  const { target, onlyTag, cures, rounds } = spell;
  const type = t(`Damage.${spell.damageType}`);
  const dice = (key: string, formula: string): string => formula && t(key, { dice: formula, type });
  return [
    ...chips(
      ["area", "foes", "allies"].includes(target) && t(`Target.${target}`).toLocaleLowerCase(),
      onlyTag && t("Chip.Only", { tag: t(`Tag.${onlyTag}`) }),
    ),
    ...chips(
      spell.half && spell.damage !== "" && t("Chip.Half"),
      dice("Chip.Undead", spell.undeadDamage),
      dice("Chip.Mana", spell.restoreMana),
    ),
    ...chips(
      dice("Chip.Leech", spell.leech),
      dice("Chip.Enchant", spell.enchant),
      dice("Chip.Burst", spell.burst),
      ...spell.conditions.map(conditionName),
    ),
    ...chips(
      cures.length &&
        (spell.curesOne ? t("Chip.CuresOne") : t("Chip.Cures", { conditions: cures.map(conditionName).join(", ") })),
    ),
    ...modifierChips(spell.modifiers),
    ...SPELL_FLAGS.filter((flag) => spell[flag]).map((flag) => ({
      text: t(`Field.${flag}`).toLocaleLowerCase(),
      tip: t(`Hint.${flag}`),
    })),
    ...chips(rounds && t("Chip.Rounds", { rounds })),
  ];
}

export function riderChips({ rider }: Weapon): Chip[] {
  const { damage, damageType, condition, save } = rider;
  const saveName = save && t("Roll.Save", { ability: t(`Ability.${save}`) });
  return chips(
    damage && `+${damage} ${t(`Damage.${damageType}`)}`,
    condition && conditionName(condition) + (saveName && ` (${saveName})`),
  );
}

function spellChips(spell: Spell): Chip[] {
  const healing = [spell.healHitDice && t("Chip.HitDice", { count: spell.healHitDice }), spell.healing]
    .filter(Boolean)
    .join(" + ");
  return [
    ...chips(
      spell.damage && `${spell.damage} ${t(`Damage.${spell.damageType}`)}`,
      healing && t("Chip.Heals", { dice: healing }),
    ),
    ...spellTraits(spell),
  ];
}

function ownChips(item: ItemState): Chip[] {
  switch (item.type) {
    case "class":
      return chips(`d${item.hitDie}`, `${t("Field.ac")} ${item.ac}`);
    case "weapon":
      return [
        ...chips(
          `${item.damage} ${(item.edges?.length ? item.edges : [item.damageType]).map((kind) => t(`Damage.${kind}`)).join(" / ")}`,
          item.strikes > 1 && t("Chip.Strikes", { count: item.strikes }),
          item.attackBonus && t("Chip.ToHit", { bonus: signed(item.attackBonus) }),
        ),
        ...chips(item.plus && signed(item.plus), item.rising && t("Chip.Rising", { max: item.rising })),
        ...riderChips(item),
        ...weaponTags(item),
      ];
    case "nexus":
      return chips(
        t(`Damage.${item.aspect}`),
        item.entity.monster,
        t("Chip.DiceLeft", { left: diceLeft(item), count: item.entity.hitDice }),
        item.specialName,
      );
    case "crystal":
      return [
        ...chips(
          t(`School.${item.school}`),
          isOn("homunculiths")
            ? t("Homunculith.Cost", { points: (item.rolledCost ?? 0) || item.mana })
            : t("Card.Mana", { mana: item.mana }),
        ),
        ...spellChips(item.spell),
      ];
    case "consumable":
      return spellChips(item.spell);
    case "focus": {
      const { element, spellDamage, spellCheck } = item.boost;
      const boosts = modifierChips([
        { stat: "spellDamage", value: spellDamage, perLevel: 0 },
        { stat: "spellCheck", value: spellCheck, perLevel: 0 },
      ]);
      return [
        ...chips(t("Chip.Slots", { count: item.slots })),
        ...boosts,
        ...chips(element && t("Chip.Only", { tag: t(`Damage.${element}`) })),
      ];
    }
    case "armour":
      return [
        ...chips(t(`Armour.${item.covers}`)),
        ...counted(item, ["defense", "cumber"]),
        ...chips(!item.worn && t("Armour.NotWorn")),
      ];
    case "gear":
    case "feature":
      return [];
  }
}

/** What is left of a piece of food. */
export const larderChips = (item: Goods): Chip[] =>
  item.broken
    ? []
    : chips(
        (item.portions ?? 1) > 1 && t("Chip.MealsLeft", { count: portionsLeft(item) }),
        item.keeps ? t("Chip.DaysLeft", { count: daysLeft(item) }) : "",
      );

/** An item in a line, whoever holds it. */
export const itemChips = (item: ItemState, priced = true): Chip[] => [
  ...(isBroken(item) ? [{ text: t("Field.broken"), tone: "hurt" }] : []),
  ...ownChips(item),
  ...(isGoods(item) ? larderChips(item) : []),
  ...(isGoods(item) ? modifierChips(item.aids ?? []).map((chip) => ({ ...chip, tip: t("Hint.aids") })) : []),
  ...chips(...("toolFor" in item ? item.toolFor : []).map((skill) => t("Chip.Tool", { skill: t(`Skill.${skill}`) }))),
  ...("modifiers" in item ? modifierChips(item.modifiers) : []),
  ...chips(priced && isGoods(item) && item.price && t("Chip.Price", { price: item.price })),
];
