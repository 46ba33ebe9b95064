import type { Creature } from "../creatures/types";
import { term, type Term } from "../dice/terms";
import { text } from "../text";
import type { DamageType, DefenseType } from "../vocabulary";

export interface DamagePart {
  amount: number;
  /** Null for a number typed by hand, which nothing modifies. */
  type: DamageType | null;
  magical: boolean;
  weakened?: boolean;
}

export interface Blow {
  parts: DamagePart[];
  half?: boolean;
  doubled?: boolean;
  nonLethal?: boolean;
}

const covers = (list: readonly DefenseType[], { type, magical }: DamagePart): boolean =>
  type !== null && (list.includes(type) || (!magical && list.includes("nonMagical")));

/** Works each type out apart: half for a miss, then weakness or resistance, then flat reductions. */
export function damageTaken(target: Creature, blow: Blow): { amount: number; terms: Term[] } {
  const terms: Term[] = [];
  const { weak, resist, immune } = target.defenses;
  let total = 0;
  for (const part of blow.parts) {
    let amount = part.amount;
    const become = (key: string, next: number): void => {
      terms.push(term(text(key), next - amount));
      amount = next;
    };
    terms.push(term(text(part.type ? `Damage.${part.type}` : "Roll.Damage"), amount));
    if (part.weakened) become("Condition.weakened", Math.floor(amount / 2));
    if (blow.doubled) become("Term.Doubled", amount * 2);
    if (blow.half) become("Term.Half", Math.floor(amount / 2));
    if (covers(immune, part)) become("Term.Immune", 0);
    if (covers(weak, part)) become("Term.Weak", amount * 2);
    if (covers(resist, part)) become("Term.Resisted", Math.floor(amount / 2));
    const ward = Math.max(
      0,
      ...target.effects.map((effect) => (effect.ward?.type === part.type ? effect.ward.amount : 0)),
    );
    if (ward) become("Term.Ward", Math.max(0, amount - ward));
    total += amount;
  }
  return { amount: total, terms };
}
