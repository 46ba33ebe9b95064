// Who could use a thing in a shop, and how it compares with what they carry.
import { strikesOf, weaponDamage } from "../combat/weapon-numbers";
import { is } from "../combat/weapon-traits";
import type { Character } from "../creatures/types";
import { sum } from "../dice/terms";
import type { Draft } from "../engine/draft";
import { itemsOf } from "../items/summary";
import type { Goods, Weapon } from "../items/types";
import { isCaster } from "../magic/economy";
import { livingMembers } from "../party/time";
import { asRefused } from "../refusal";
import type { Rules } from "../rule-set";

export interface Fit {
  who: Character;
  /** How much better it is than their best. Null for something that they can use but that can't be compared. */
  gain: number | null;
  /** They have one already. */
  owned?: boolean;
}

/** Mean damage a turn, with the die capped by the hit die. */
function damageWith(rules: Rules, wielder: Character, weapon: Weapon): number {
  const { dice, terms } = weaponDamage(rules, wielder, weapon, is(weapon, "ranged"));
  return (
    Math.max(0, sum(terms) + dice.reduce((total, { count, faces }) => total + (count * (faces + 1)) / 2, 0)) *
    strikesOf(wielder, weapon)
  );
}

function gainOver<T>(ware: T, owned: readonly T[], score: (item: T) => number): number {
  return Math.round(10 * (score(ware) - Math.max(0, ...owned.map(score)))) / 10;
}

function fitOf(rules: Rules, who: Character, ware: Goods): Omit<Fit, "who"> | undefined {
  switch (ware.type) {
    case "weapon": {
      const alike = itemsOf(who, "weapon").filter((own) => !own.broken && is(own, "ranged") === is(ware, "ranged"));
      return { gain: gainOver(ware, alike, (weapon) => damageWith(rules, who, weapon)) };
    }
    case "armour":
      return {
        gain: gainOver(
          ware,
          itemsOf(who, "armour").filter(({ covers }) => covers === ware.covers),
          ({ defense }) => defense,
        ),
      };
    case "focus":
      return isCaster(who) ? { gain: gainOver(ware, itemsOf(who, "focus"), ({ slots }) => slots) } : undefined;
    case "crystal":
    case "nexus": {
      const owned = who.items.some(({ type, name }) => type === ware.type && name === ware.name);
      return rules.magic.obstacle(who, ware)?.key === "Refuse.WrongSchool" || !isCaster(who)
        ? undefined
        : { gain: null, owned };
    }
    default:
      return undefined;
  }
}

/** Undefined for things that anyone may use alike. */
export function fitsOf(draft: Draft, ware: Goods): Fit[] | undefined {
  if (ware.type === "gear" || ware.type === "consumable") return undefined;
  return livingMembers(draft)
    .filter(({ type }) => type === "character")
    .flatMap((who) => {
      try {
        const fit = fitOf(draft.rules, who, ware);
        return fit ? [{ who, ...fit }] : [];
      } catch (error) {
        // A weapon whose formula is broken is still for sale.
        asRefused(error);
        return [];
      }
    });
}
