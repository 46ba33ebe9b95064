import { classOf } from "../creatures/classes";
import { abilityTerm, modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { sum, term, type Term } from "../dice/terms";
import { itemsOf } from "../items/inventory";
import { holderOf } from "../items/sockets";
import type { Item, Stone } from "../items/types";
import { mention, text, type Text } from "../text";
import type { School } from "../vocabulary";

export interface SpellCost {
  mana: number;
  burns: boolean;
}

/** Who may cast what, and what it costs them. A rule set may replace any part. */
export interface MagicEconomy {
  sleepRestores: boolean;
  manaTerms(creature: Creature): Term[];
  maxMana(creature: Creature): number;
  /** How many stones an item holds for this owner. */
  slots(item: Item): number;
  /** Why the stone can't be used, if it can't. */
  obstacle(caster: Creature, stone: Stone): Text | null;
  cost(caster: Creature, stone: Stone): SpellCost;
}

export const knowsSchool = (creature: Creature, school: School): boolean =>
  itemsOf(creature, "feature").some(({ schools }) => schools.includes(school));

export const crystalMagic: MagicEconomy = {
  sleepRestores: true,

  manaTerms(creature) {
    const { name = "", manaPerLevel = 0, manaAbility = "" } = classOf(creature) ?? {};
    return [
      term(name, manaPerLevel * creature.level),
      ...(manaAbility ? [abilityTerm(creature, manaAbility)] : []),
      ...modifierTerms(creature, "mana"),
    ];
  },

  maxMana(creature) {
    return Math.max(0, sum(this.manaTerms(creature)));
  },

  slots: (item) => (item.type === "focus" ? item.slots : 0),

  obstacle(caster, stone) {
    if (knowsSchool(caster, stone.school)) return null;
    return text("Refuse.WrongSchool", {
      name: mention(caster),
      item: stone.name,
      school: text(`School.${stone.school}`),
    });
  },

  cost(caster, stone) {
    return holderOf(caster, stone, this) ? { mana: stone.mana, burns: false } : { mana: 0, burns: true };
  },
};
