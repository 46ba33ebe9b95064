import { requireFormula } from "../dice/formula";
import { term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { MAX_AMOUNT } from "../money";
import { refuse } from "../refusal";
import { text } from "../text";
import { DAMAGE_TYPES, isOneOf, type DamageType } from "../vocabulary";

export function requireAmount(amount: number): void {
  if (Number.isInteger(amount) && amount >= 0 && amount <= MAX_AMOUNT) return;
  refuse("Refuse.BadAmount", { value: String(amount), max: MAX_AMOUNT });
}

export function applyDamage(
  context: ActionContext,
  { amount, type = "physical" }: { amount: number; type?: string },
): void {
  requireAmount(amount);
  if (!isOneOf(DAMAGE_TYPES, type)) refuse("Refuse.Unknown", { value: type, choices: DAMAGE_TYPES.join(", ") });
  context.headline(text("Roll.Damage"));
  const parts = [{ amount, type, magical: type !== "physical" }];
  context.onConfirm({ kind: "hurt", who: context.creature.id, how: "hurt", parts });
}

/** Rolled damage from a trap or the like. */
export async function rollHazard(
  context: ActionContext,
  formula: string,
  type: DamageType,
  halved = false,
): Promise<void> {
  const { dice, flat } = requireFormula(formula, formula);
  const { total } = await context.roll(context.creature, {
    kind: "damage",
    label: text(`Damage.${type}`),
    dice,
    terms: [term(text("Term.Base"), flat)],
  });
  const parts = [{ amount: Math.max(0, halved ? Math.floor(total / 2) : total), type, magical: type !== "physical" }];
  context.onConfirm({ kind: "hurt", who: context.creature.id, how: halved ? "half" : "hurt", parts });
}

export function sufferHazard(
  context: ActionContext,
  { formula, type }: { formula: string; type: DamageType },
): Promise<void> {
  context.headline(text("Roll.Damage"));
  return rollHazard(context, formula, type);
}

/** Healing from a spring or a shrine. With no formula, it restores all HP and mana. */
export async function refresh(context: ActionContext, { formula }: { formula: string }): Promise<void> {
  const { id: who, hp, mana } = context.creature;
  const label = text("Roll.Healing");
  context.headline(label);
  if (!formula) {
    context.onConfirm({ kind: "heal", who, amount: hp.max });
    if (mana.max) context.onConfirm({ kind: "refillMana", who });
    return;
  }
  const { dice, flat } = requireFormula(formula, formula);
  const terms = [term(text("Term.Base"), flat)];
  const { total } = await context.roll(context.creature, { kind: "plain", label, dice, terms });
  context.onConfirm({ kind: "heal", who, amount: Math.max(0, total) });
}

export function applyHealing(context: ActionContext, { amount }: { amount: number }): void {
  requireAmount(amount);
  context.headline(text("Roll.Healing"));
  context.onConfirm({ kind: "heal", who: context.creature.id, amount });
}
