import { requireFormula } from "../dice/formula";
import { term } from "../dice/terms";
import type { Play } from "../engine/play";
import { refuse } from "../refusal";
import { text } from "../text";
import { DAMAGE_TYPES, isOneOf, type DamageType } from "../vocabulary";

export const MAX_AMOUNT = 1_000_000_000;

function requireAmount(amount: number): void {
  if (Number.isInteger(amount) && amount >= 0 && amount <= MAX_AMOUNT) return;
  refuse("Refuse.BadAmount", { value: String(amount), max: MAX_AMOUNT });
}

export function applyDamage(play: Play, { amount, type = "physical" }: { amount: number; type?: string | null }): void {
  requireAmount(amount);
  if (type !== null && !isOneOf(DAMAGE_TYPES, type)) {
    refuse("Refuse.Unknown", { value: type, choices: DAMAGE_TYPES.join(", ") });
  }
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

export type Pool = "hp" | "mana" | "gold";

/** A signed number typed into a field. Typed damage has no type, so nothing resists it. */
export function adjust(play: Play, { pool, by }: { pool: Pool; by: number }): void {
  const who = play.actor.id;
  if (pool === "hp") {
    if (by < 0) applyDamage(play, { amount: -by, type: null });
    else applyHealing(play, { amount: by });
    return;
  }
  play.headline(text(`Pool.${pool}`));
  if (pool === "gold") {
    play.cause({ kind: "changeGold", who, by });
    return;
  }
  requireAmount(Math.abs(by));
  play.cause(by < 0 ? { kind: "spendMana", who, amount: -by } : { kind: "gainMana", who, amount: by });
}
