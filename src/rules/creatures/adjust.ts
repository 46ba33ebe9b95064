import { requireFormula } from "../dice/formula";
import { term } from "../dice/terms";
import type { Play } from "../engine/play";
import { MAX_AMOUNT } from "../money";
import { refuse } from "../refusal";
import { text } from "../text";
import { DAMAGE_TYPES, isOneOf, type DamageType } from "../vocabulary";

export function requireAmount(amount: number): void {
  if (Number.isInteger(amount) && amount >= 0 && amount <= MAX_AMOUNT) return;
  refuse("Refuse.BadAmount", { value: String(amount), max: MAX_AMOUNT });
}

export function applyDamage(play: Play, { amount, type = "physical" }: { amount: number; type?: string }): void {
  requireAmount(amount);
  if (!isOneOf(DAMAGE_TYPES, type)) refuse("Refuse.Unknown", { value: type, choices: DAMAGE_TYPES.join(", ") });
  play.headline(text("Roll.Damage"));
  const parts = [{ amount, type, magical: type !== "physical" }];
  play.cause({ kind: "hurt", who: play.creature.id, verdict: text("Row.Hurt"), parts });
}

/** Rolled damage from a trap or the like. */
export async function sufferHazard(
  play: Play,
  { formula, type }: { formula: string; type: DamageType },
): Promise<void> {
  const { dice, flat } = requireFormula(formula, formula);
  const { total } = await play.roll(play.creature, {
    kind: "damage",
    label: text(`Damage.${type}`),
    dice,
    terms: [term(text("Term.Base"), flat)],
  });
  applyDamage(play, { amount: Math.max(0, total), type });
}

export function applyHealing(play: Play, { amount }: { amount: number }): void {
  requireAmount(amount);
  play.headline(text("Roll.Healing"));
  play.cause({ kind: "heal", who: play.creature.id, amount });
}
