import { abilityTerm, checkLevelTerm, modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { amountOf, type Amount } from "../dice/scaling";
import { term, type Term } from "../dice/terms";
import type { Boost, Effect } from "../effects/kind";
import { elementOf, harmOf } from "../effects/traits";
import { holderOf } from "../items/sockets";
import type { Aimed } from "../items/types";
import type { Rules } from "../rule-set";
import type { DamageType } from "../vocabulary";

/** The caster's ability, their modifiers, and what the focus adds. */
function castingTerms(
  rules: Rules,
  caster: Creature,
  source: Aimed,
  stat: "spellCheck" | "spellDamage",
  element: DamageType | undefined,
): Term[] {
  if (source.type !== "crystal") return [];
  const focus = holderOf(caster, source, rules.magic);
  const boosts = focus?.type === "focus" && (!focus.boost.element || focus.boost.element === element);
  const ability = abilityTerm(caster, rules.castingAbility(source.school));
  return [
    ...(stat === "spellDamage" && rules.magic.castingTerms(caster, source) ? [] : [ability]),
    ...(boosts ? [term(focus.name, focus.boost[stat])] : []),
    ...modifierTerms(caster, stat),
  ];
}

export const spellCheckTerms = (rules: Rules, caster: Creature, source: Aimed): Term[] => [
  checkLevelTerm(caster),
  ...castingTerms(rules, caster, source, "spellCheck", elementOf(source.effects)),
  ...modifierTerms(caster, "d20"),
];

/** Bonuses count once for each creature, however many effects of a sort it meets. Damage to one's own side gets none. */
export function takesBonuses({ effects }: Aimed, effect: Effect): boolean {
  const isHarm = harmOf(effect) !== undefined;
  const first = effects.find(
    (other) =>
      other.who === effect.who &&
      (!other.affects || other.affects === effect.affects) &&
      (other.type === effect.type || (isHarm && harmOf(other) !== undefined)),
  );
  return first === effect && !(isHarm && (effect.who === "user" || effect.who === "allies"));
}

/** What one of an effect's formulas comes to in its user's hands. */
export function effectAmount(
  rules: Rules,
  user: Creature,
  source: Aimed,
  effect: Effect,
  formula: string,
  boost?: Boost,
): Amount {
  const amount = amountOf(formula, source.name, user);
  const isSpell = source.type === "crystal";
  if (boost === "damage" && isSpell) amount.dice = rules.magic.damageDice(user, amount.dice);
  if (!boost || !takesBonuses(source, effect)) return amount;
  amount.terms.push(
    ...(boost === "damage"
      ? castingTerms(rules, user, source, "spellDamage", elementOf([effect]))
      : [...(isSpell ? [abilityTerm(user, "wis")] : []), ...modifierTerms(user, "healing")]),
  );
  return amount;
}
