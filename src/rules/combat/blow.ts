import { passes, resistanceTerms } from "../checks/checks";
import { bareCondition, has, isDown } from "../creatures/conditions";
import { lasting } from "../creatures/lasting-effects";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { die, requireFormula } from "../dice/formula";
import { sum, term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Weapon } from "../items/types";
import { text, type Text } from "../text";
import type { DamageType } from "../vocabulary";
import type { Twist } from "./attack";
import type { DamagePart } from "./damage";
import { bears, is, isLethal, weaponDamage } from "./weapon-numbers";

/** One swing or shot. */
export interface Strike extends Twist {
  attacker: Creature;
  weapon: Weapon;
  missile: boolean;
  improvised?: boolean;
  surprise?: boolean;
  leapDice?: number;
  /** An earlier strike of this attack has hit, and took the bonuses that count only once. */
  afterHit?: boolean;
  followUp?: boolean;
  cleaves?: boolean;
  /** A counterattack or riposte. */
  reaction?: boolean;
  critical?: boolean;
  /** No resistance or armour lessens it. */
  unguarded?: boolean;
}

export const hitsDouble = (attacker: Creature): boolean => sum(modifierTerms(attacker, "doubling")) > 0;

/** Damage of other types that rides on the weapon: its own, and enchantments on it. */
function extrasOn({ attacker, weapon }: Strike): { damage: string; type: DamageType }[] {
  const enchantments = attacker.effects.flatMap(({ enchant }) => (enchant?.weapon === weapon.id ? [enchant] : []));
  const own = weapon.rider.damage ? [{ damage: weapon.rider.damage, type: weapon.rider.damageType }] : [];
  return [
    ...own,
    ...enchantments.filter(({ type }, index) => enchantments.findIndex((other) => other.type === type) === index),
  ];
}

export async function rollDamage(context: ActionContext, strike: Strike): Promise<DamagePart[]> {
  const { attacker, weapon, afterHit } = strike;
  const { dice, terms } = weaponDamage(context.rules, attacker, weapon, strike.missile, strike.improvised);
  const extraDice = afterHit
    ? 0
    : (strike.leapDice ?? 0) + (strike.surprise ? sum(modifierTerms(attacker, "surpriseDice")) : 0);
  if (strike.critical) for (const own of dice) own.count *= 2;
  if (extraDice > 0) dice.push(die(dice[0]?.faces ?? attacker.hitDie, extraDice));
  const bonuses = afterHit && is(weapon, "unarmed") ? terms.slice(0, 1) : [...terms, ...(strike.damageTerms ?? [])];
  const { total } = await context.roll(attacker, {
    kind: "damage",
    label: text(`Damage.${weapon.damageType}`),
    dice,
    terms: bonuses,
  });
  const extras = extrasOn(strike);
  const magical = is(weapon, "magical") || weapon.plus > 0 || extras.length > (weapon.rider.damage ? 1 : 0);
  const parts: DamagePart[] = [
    {
      amount: Math.max(1, total),
      type: strike.unguarded ? null : weapon.damageType,
      magical,
      weakened: has(attacker, "weakened"),
      ...(weapon.edges?.length && { edges: weapon.edges, penetrates: weapon.penetrates }),
    },
  ];
  for (const { damage, type } of extras) {
    const formula = requireFormula(damage, weapon.name);
    const extra = await context.roll(attacker, {
      kind: "damage",
      label: text(`Damage.${type}`),
      dice: formula.dice,
      terms: [term(weapon.name, formula.flat)],
    });
    parts.push({ amount: Math.max(0, extra.total), type, magical });
  }
  return parts;
}

async function inflict(context: ActionContext, { rider, damageType }: Weapon, target: Creature): Promise<void> {
  if (!rider.condition || isDown(target)) return;
  const help = resistanceTerms(target, [rider.condition, damageType]);
  if (rider.save && (await passes(context, target, rider.save, "save", help))) return;
  context.onConfirm({
    kind: "afflict",
    who: target.id,
    effect: bareCondition(rider.condition, lasting(context.draft, rider.rounds)),
  });
}

/** Rolls a strike's damage and lands it. Resolves to what was rolled. */
export async function landBlow(
  context: ActionContext,
  strike: Strike,
  target: Creature,
  verdict: Text,
): Promise<number> {
  const { attacker, weapon, followUp, cleaves = false } = strike;
  const parts = await rollDamage(context, strike);
  context.onConfirm({
    kind: "hurt",
    who: target.id,
    by: attacker.id,
    verdict,
    parts,
    followUp,
    nonLethal: !isLethal(attacker, weapon),
    doubled: !strike.reaction && (hitsDouble(attacker) || (attacker.mounted === true && bears(weapon, "cavalry"))),
    strike: { attacker: attacker.id, weapon: weapon.id, cleaves },
  });
  await inflict(context, weapon, target);
  return parts.reduce((total, { amount }) => total + amount, 0);
}
