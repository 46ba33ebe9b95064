import { t } from "../../foundry/i18n";
import { signed } from "../../rules/dice/terms";
import { isGoods, type Item, type Modifier, type Spell, type Weapon } from "../../rules/items/types";
import type { Chip } from "../kit/widgets";

export const chips = (...texts: (string | false | 0)[]): Chip[] => texts.flatMap((text) => (text ? [{ text }] : []));

export function weaponTags(weapon: Weapon): Chip[] {
  const flaws = (["unreliable", "unbalanced"] as const).filter((flaw) => weapon[flaw]);
  return [
    ...weapon.properties
      .filter((property) => property !== "natural" && property !== "unarmed")
      .map((property) => ({ text: t(`Property.${property}`), tip: t(`PropertyHint.${property}`) })),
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

/** What a spell does besides its dice. */
export const spellTraits = (spell: Spell): Chip[] =>
  chips(
    spell.half && spell.damage !== "" && t("Chip.Half"),
    spell.undeadDamage !== "" && t("Chip.Undead", { dice: spell.undeadDamage }),
    spell.restoreMana !== "" && t("Chip.Mana", { dice: spell.restoreMana }),
  );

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

function ownChips(item: Item): Chip[] {
  switch (item.type) {
    case "class":
      return chips(`d${item.hitDie}`, `${t("Field.ac")} ${item.ac}`);
    case "weapon":
      return [
        ...chips(
          `${item.damage} ${t(`Damage.${item.damageType}`)}`,
          item.attackBonus && t("Chip.ToHit", { bonus: signed(item.attackBonus) }),
        ),
        ...weaponTags(item),
      ];
    case "crystal":
      return [...chips(t(`School.${item.school}`), t("Card.Mana", { mana: item.mana })), ...spellChips(item.spell)];
    case "consumable":
      return spellChips(item.spell);
    case "focus":
      return chips(t("Chip.Slots", { count: item.slots }));
    case "gear":
    case "feature":
      return [];
  }
}

/** An item in a line, whoever holds it. */
export const itemChips = (item: Item, priced = true): Chip[] => [
  ...ownChips(item),
  ...chips(...("toolFor" in item ? item.toolFor : []).map((skill) => t("Chip.Tool", { skill: t(`Skill.${skill}`) }))),
  ...("modifiers" in item ? modifierChips(item.modifiers) : []),
  ...chips(priced && isGoods(item) && item.price && t("Chip.Price", { price: item.price })),
];
