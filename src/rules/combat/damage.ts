import { modifierTerms } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { sum, term, type Term } from "../dice/terms";
import type { Defended } from "../engine/events";
import { text } from "../text";
import { EDGES, type DamageType, type DefenseType, type Edge } from "../vocabulary";

export interface DamagePart {
  amount: number;
  /** Null for a number typed by hand, which nothing modifies. */
  type: DamageType | null;
  magical: boolean;
  weakened?: boolean;
  /** It came with a miss, or was saved against. */
  half?: boolean;
  /** Who gains the hit points that it takes. */
  drainedBy?: string;
  edges?: Edge[];
  penetrates?: Edge | "";
}

export interface Blow {
  parts: DamagePart[];
  doubled?: boolean;
  nonLethal?: boolean;
}

const covers = (list: readonly DefenseType[], { type, magical }: DamagePart): boolean =>
  type !== null && (list.includes(type) || (!magical && list.includes("nonMagical")));

/** A weapon of several kinds strikes with whichever does most. */
function stops(list: readonly DefenseType[], part: DamagePart): boolean {
  return covers(list, part) || (part.type === "physical" && part.edges?.every((edge) => list.includes(edge)) === true);
}

function guardAgainst(target: Creature, { type, edges }: DamagePart): number {
  if (type !== "physical") return 0;
  return Math.min(...(edges ?? EDGES).map((edge) => sum(modifierTerms(target, `${edge}Guard`))));
}

export interface DamageTaken {
  amount: number;
  drained: number;
  terms: Term[];
  /** The defenses that came into it. */
  defended: Set<Defended>;
}

/** Works each type out apart: half for a miss, then weakness or resistance, then flat reductions. */
export function damageTaken(target: Creature, blow: Blow): DamageTaken {
  const terms: Term[] = [];
  const defended = new Set<Defended>();
  const { weak, resist, immune } = target.defenses;
  let total = 0;
  let drained = 0;
  for (const part of blow.parts) {
    let amount = part.amount;
    const become = (key: string, next: number): void => {
      terms.push(term(text(key), next - amount));
      amount = next;
    };
    const defend = (defense: Defended, key: string, next: number): void => {
      defended.add(defense);
      become(key, next);
    };
    terms.push(term(text(part.type ? `Damage.${part.type}` : "Roll.Damage"), amount));
    if (part.weakened) become("Condition.weakened", Math.floor(amount / 2));
    if (blow.doubled) become("Term.Doubled", amount * 2);
    if (part.half) become("Term.Half", Math.floor(amount / 2));
    if (stops(immune, part)) defend("immune", "Term.Immune", 0);
    if (covers(weak, part) || (part.type === "physical" && part.edges?.some((edge) => weak.includes(edge))))
      defend("weak", "Term.Weak", amount * 2);
    const unpierced = part.penetrates
      ? resist.filter((type) => type !== part.penetrates && type !== "physical")
      : resist;
    if (stops(unpierced, part)) defend("resist", "Term.Resisted", Math.floor(amount / 2));
    const guard = guardAgainst(target, part);
    if (guard) become("Term.Armour", Math.max(0, amount - guard));
    const ward = Math.max(
      0,
      ...target.effects.map((effect) => (effect.ward?.type === part.type ? effect.ward.amount : 0)),
    );
    if (ward) become("Term.Ward", Math.max(0, amount - ward));
    total += amount;
    if (part.drainedBy) drained += amount;
  }
  return { amount: total, drained, terms, defended };
}
