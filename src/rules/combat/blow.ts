import { has } from "../creatures/conditions";
import type { Hurt } from "../creatures/health";
import { modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { die, requireFormula } from "../dice/formula";
import { sum, term } from "../dice/terms";
import { affects, aimedEffects } from "../effects/traits";
import { Use } from "../effects/use";
import type { ActionContext } from "../engine/context";
import type { Weapon } from "../items/types";
import { usesLeft } from "../items/uses";
import { text } from "../text";
import type { DamageType } from "../vocabulary";
import type { Twist } from "./attack";
import type { DamagePart } from "./damage";
import { isLethal, weaponDamage } from "./weapon-numbers";
import { bears, is } from "./weapon-traits";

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

/** Of two enchantments of one type on a weapon, one counts. */
function enchantmentsOn({ attacker, weapon }: Strike): { damage: string; type: DamageType }[] {
  if (!attacker.effects.length) return [];
  const enchantments = attacker.effects.flatMap(({ enchant }) => (enchant?.weapon === weapon.id ? [enchant] : []));
  return enchantments.filter(({ type }, index) => enchantments.findIndex((other) => other.type === type) === index);
}

async function rollDamage(context: ActionContext, strike: Strike): Promise<DamagePart[]> {
  const { attacker, weapon, afterHit } = strike;
  // A touch that only paralyses has no damage of its own.
  if (!weapon.damage && !strike.improvised) return [];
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
  const extras = enchantmentsOn(strike);
  const magical = is(weapon, "magical") || weapon.plus > 0 || extras.length > 0;
  const parts: DamagePart[] = [
    {
      amount: Math.max(1, total),
      type: strike.unguarded ? null : weapon.damageType,
      magical,
      weakened: has(attacker, "weakened"),
      ...(weapon.edges.length && { edges: weapon.edges, penetrates: weapon.penetrates }),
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

/** A weapon that has run out of uses still hits, but its effects do nothing. */
const effectsOf = (context: ActionContext, { attacker, weapon }: Strike): Use | undefined =>
  weapon.effects.length && usesLeft(weapon, attacker) ? new Use(context, attacker, weapon, { targets: [] }) : undefined;

/** With no target, the dice wait on the card. */
export async function rollAhead(context: ActionContext, strike: Strike): Promise<void> {
  await rollDamage(context, strike);
  const use = effectsOf(context, strike);
  for (const effect of aimedEffects(strike.weapon)) await use?.damageOf(effect);
}

/** Rolls a strike's damage and lands it, with the weapon's effects. Resolves to what was rolled. */
export async function landBlow(
  context: ActionContext,
  strike: Strike,
  target: Creature,
  manner: Pick<Hurt, "how" | "cause">,
): Promise<number> {
  const { attacker, weapon, followUp, cleaves = false } = strike;
  const parts = await rollDamage(context, strike);
  const deal = (added: DamagePart[]): void => {
    parts.push(...added.map((part) => ({ ...part, magical: parts[0]?.magical === true })));
    if (!parts.length) {
      context.record(target, { event: "hit", ...manner, by: attacker.id, weapon: weapon.id }, followUp);
      return;
    }
    context.onConfirm({
      kind: "hurt",
      who: target.id,
      by: attacker.id,
      ...manner,
      parts,
      followUp,
      nonLethal: !isLethal(attacker, weapon),
      doubled: !strike.reaction && (hitsDouble(attacker) || (attacker.mounted && bears(weapon, "cavalry"))),
      strike: { attacker: attacker.id, weapon: weapon.id, cleaves },
    });
  };
  const use = effectsOf(context, strike);
  if (use) {
    await use.land(
      target,
      aimedEffects(weapon).filter((effect) => affects(effect, target)),
      { hit: true, hostile: true, deal },
    );
    for (const { who, creature, effects } of use.bystanders())
      await use.land(creature, effects, { hit: true, hostile: who === "foes" });
    // A thrown bomb may be gone by the time that its card is applied.
    if (use.fired && weapon.uses.max && attacker.items.some(({ id }) => id === weapon.id))
      context.onConfirm({ kind: "spendUse", who: attacker.id, item: weapon.id });
  } else deal([]);
  return parts.reduce((total, { amount }) => total + amount, 0);
}
