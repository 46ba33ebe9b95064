import { say } from "../../../actions/cards/wording";
import { currentRules } from "../../../actions/records/rules-in-force";
import { t } from "../../../foundry/i18n";
import { signed } from "../../../rules/dice/terms";
import { isBroken, isGoods, type ItemState, type Technique, type Weapon } from "../../../rules/items/types";
import { daysLeft, isProvision, portionsLeft } from "../../../rules/party/supplies";
import { diceLeft } from "../../../rules/summons/entity";
import { fromExtensions } from "../kit/extensions";
import { chips, type Chip } from "../kit/widgets";
import { effectChips, formulaWords, modifierChips } from "./effect-chips";

/** A chip for each of these numbers that isn't 0. */
export const countChips = <K extends string>(item: Partial<Record<NoInfer<K>, number>>, fields: K[]): Chip[] =>
  chips(...fields.map((field) => (item[field] ? `${t(`Field.${field}`).toLocaleLowerCase()} ${item[field]}` : "")));

/** What the rule sets say of an item. */
export const variantTags = (item: ItemState): Chip[] => fromExtensions((extension) => extension.itemTags?.(item));

export function weaponTags(weapon: Weapon): Chip[] {
  const flaws = (["unreliable", "unbalanced"] as const).filter((flaw) => weapon[flaw]);
  return [
    ...weapon.properties
      .filter((property) => property !== "natural" && property !== "unarmed")
      .map((property) => ({ text: t(`Property.${property}`), tip: t(`PropertyHint.${property}`) })),
    ...weapon.traits.map((trait) => ({ text: t(`Trait.${trait}`), tip: t(`TraitHint.${trait}`) })),
    ...countChips(weapon, ["keen", "crew"]),
    ...variantTags(weapon),
    ...chips(
      weapon.sweep && t(`Forge.target.${weapon.sweep}`),
      weapon.penetrates ? t("Chip.Penetrates", { edge: t(`Damage.${weapon.penetrates}`) }) : "",
    ),
    ...flaws.map((flaw) => ({ text: t(`Property.${flaw}`, { n: weapon[flaw] }), tip: t(`Hint.${flaw}`) })),
  ];
}

function damageWords({ damage, name }: Weapon): string {
  try {
    return formulaWords(damage, name);
  } catch {
    return damage;
  }
}

export const spiritChips = ({ spirit }: Technique): Chip[] =>
  spirit ? [{ text: t("Spirit.Cost", { spirit }), tone: "gold" }] : [];

function ownChips(item: ItemState): Chip[] {
  switch (item.type) {
    case "class":
      return chips(`d${item.hitDie}`, `${t("Field.ac")} ${item.ac}`);
    case "weapon":
      return [
        ...chips(
          `${damageWords(item)} ${(item.edges.length ? item.edges : [item.damageType]).map((kind) => t(`Damage.${kind}`)).join(" / ")}`,
          item.strikes > 1 && t("Chip.Strikes", { count: item.strikes }),
          item.attackBonus && t("Chip.ToHit", { bonus: signed(item.attackBonus) }),
        ),
        ...chips(item.plus && signed(item.plus), item.rising && t("Chip.Rising", { max: item.rising })),
        ...effectChips(item),
        ...weaponTags(item),
      ];
    case "nexus":
      return [
        ...chips(
          t(`Damage.${item.aspect}`),
          item.entity.monster,
          t("Chip.DiceLeft", { left: diceLeft(item), count: item.entity.hitDice }),
          item.specialName,
        ),
        ...effectChips(item),
      ];
    case "crystal": {
      const { magic } = currentRules();
      return [
        ...chips(t(`School.${item.school}`), say(magic.costLabel(item, magic.listedCost(item)))),
        ...effectChips(item),
      ];
    }
    case "consumable":
      return effectChips(item);
    case "technique":
      return [...spiritChips(item), ...effectChips(item)];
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
        ...countChips(item, ["defense", "cumber"]),
        ...chips(!item.worn && t("Armour.NotWorn")),
      ];
    case "gear":
    case "feature":
      return [];
  }
}

/** What is left of a piece of food. */
export const larderChips = (item: ItemState): Chip[] =>
  !isProvision(item) || item.broken
    ? []
    : chips(
        item.portions > 1 && t("Chip.MealsLeft", { count: portionsLeft(item) }),
        item.keeps ? t("Chip.DaysLeft", { count: daysLeft(item) }) : "",
      );

/** An item in a line, whoever holds it. */
export const itemChips = (item: ItemState, priced = true): Chip[] => [
  ...(isBroken(item)
    ? [{ text: t(isProvision(item) && item.keeps ? "Chip.Spoiled" : "Field.broken"), tone: "hurt" }]
    : []),
  ...(isGoods(item) && item.keyItem ? [{ text: t("Field.keyItem"), tone: "gold", tip: t("Hint.keyItem") }] : []),
  ...(isGoods(item) && item.valuable ? [{ text: t("Field.valuable"), tone: "gold", tip: t("Hint.valuable") }] : []),
  ...ownChips(item),
  ...larderChips(item),
  ...(isGoods(item) ? modifierChips(item.aids).map((chip) => ({ ...chip, tip: t("Hint.aids") })) : []),
  ...chips(...("toolFor" in item ? item.toolFor : []).map((skill) => t("Chip.Tool", { skill: t(`Skill.${skill}`) }))),
  ...("modifiers" in item ? modifierChips(item.modifiers) : []),
  ...chips(priced && isGoods(item) && !item.keyItem && item.price && t("Chip.Price", { price: item.price })),
];
