import type { RollKind } from "../dice/dice";
import { requireFormula } from "../dice/formula";
import { term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { MAX_AMOUNT } from "../money";
import { refuse } from "../refusal";
import { text, type Label } from "../text";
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

/** Rolls a formula that a journal's button gave. */
async function rollWritten(context: ActionContext, formula: string, kind: RollKind, label: Label): Promise<number> {
  const { dice, flat } = requireFormula(formula, formula);
  const { total } = await context.roll(context.creature, { kind, label, dice, terms: [term(text("Term.Base"), flat)] });
  return Math.max(0, total);
}

/** Rolled damage from a trap or the like. */
export async function rollHazard(
  context: ActionContext,
  formula: string,
  type: DamageType,
  halved = false,
): Promise<void> {
  const total = await rollWritten(context, formula, "damage", text(`Damage.${type}`));
  const parts = [{ amount: halved ? Math.floor(total / 2) : total, type, magical: type !== "physical" }];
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
  context.onConfirm({ kind: "heal", who, amount: await rollWritten(context, formula, "plain", label) });
}

export function applyHealing(context: ActionContext, { amount }: { amount: number }): void {
  requireAmount(amount);
  context.headline(text("Roll.Healing"));
  context.onConfirm({ kind: "heal", who: context.creature.id, amount });
}
