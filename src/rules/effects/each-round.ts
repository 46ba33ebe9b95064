import type { Creature } from "../creatures/types";
import { integer } from "../schema/fields";
import type { Effect, Lingering } from "./kind";
import type { Recurring } from "./recurring";
import type { Use } from "./use";

export const roundsCounted = integer(3, { min: 1, max: 100, label: "roundsCounted" });

/** The rule of a kind that repeats for so many rounds, this one included. Outside a fight they all pass at once. */
export function repeating<E extends Effect & { rounds: number }>(recurring: (effect: E, use: Use) => Recurring) {
  const waits = ({ context, sustained }: Use): boolean => sustained || context.draft.combat !== null;
  return {
    apart: true as const,
    apply: (effect: E, use: Use, target: Creature) =>
      waits(use) ? undefined : use.repeat(target, recurring(effect, use), effect.rounds),
    linger(effect: E, use: Use): Lingering | undefined {
      if (!waits(use)) return undefined;
      const each = recurring(effect, use);
      const until = Math.max(1, use.context.draft.combat?.round ?? 0) + effect.rounds - 1;
      return { eachRound: [each], conditions: each.condition && [each.condition], ...(!use.sustained && { until }) };
    },
  };
}
