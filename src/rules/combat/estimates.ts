// What attacks come to on average, for choosing between them.
import { armourTerms } from "../creatures/modifiers";
import { isBeast, type Creature } from "../creatures/types";
import { amountOf, averageOf } from "../dice/scaling";
import { sum } from "../dice/terms";
import { harmOf } from "../effects/traits";
import { itemsOf } from "../items/summary";
import { isInnate, type Power, type Weapon } from "../items/types";
import { asRefused } from "../refusal";
import type { Rules } from "../rule-set";
import { heldBy, isUseless } from "./hands";
import { routineOf, routinesOf } from "./routines";
import { attackTerms, strikesOf, weaponDamage } from "./weapon-numbers";
import { isMissile } from "./weapon-traits";

/** The AC that an attack is judged against when it has no target. */
const USUAL_AC = 13;

export const chanceToReach = (bonus: number, needed: number): number =>
  Math.max(0.05, Math.min(1, (21 + bonus - needed) / 20));

/** What one hit deals. A broken formula deals nothing. */
export function meanHit(rules: Rules, wielder: Creature, weapon: Weapon): number {
  try {
    return weapon.damage ? Math.max(1, averageOf(weaponDamage(rules, wielder, weapon, isMissile(weapon)))) : 0;
  } catch (error) {
    asRefused(error);
    return 0;
  }
}

export const chanceToHit = (rules: Rules, wielder: Creature, weapon: Weapon, target?: Creature, bonus = 0): number =>
  chanceToReach(
    sum(attackTerms(rules, wielder, weapon, isMissile(weapon))) + bonus,
    target ? sum(armourTerms(target)) : USUAL_AC,
  );

/** What a whole attack deals, misses included. */
export const meanAttack = (rules: Rules, wielder: Creature, weapon: Weapon, target?: Creature): number =>
  meanHit(rules, wielder, weapon) * strikesOf(wielder, weapon) * chanceToHit(rules, wielder, weapon, target);

/** The best first, and equals in the order given. */
export function byMight(rules: Rules, wielder: Creature, weapons: readonly Weapon[]): Weapon[] {
  const rated = weapons.map((weapon) => ({ weapon, mean: meanAttack(rules, wielder, weapon) }));
  return rated.sort((a, b) => b.mean - a.mean).map(({ weapon }) => weapon);
}

/** What a creature can attack with, without readying anything. */
export const weaponsAtHand = (creature: Creature): Weapon[] =>
  (isBeast(creature)
    ? routinesOf(creature).flatMap((option) => routineOf(creature, option))
    : [...heldBy(creature), ...itemsOf(creature, "weapon").filter(isInnate)]
  ).filter((weapon) => !isUseless(weapon));

/** What a spell's aimed effects deal before any defense, without the bonuses that every spell would get. */
export function meanBlast(caster: Creature, { effects, name }: Power): number {
  let total = 0;
  for (const effect of effects) {
    const harm = effect.who === "target" && harmOf(effect);
    if (harm) total += averageOf(amountOf(harm.formula, name, caster));
  }
  return total;
}
