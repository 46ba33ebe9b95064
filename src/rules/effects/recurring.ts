// Damage and healing that come round after round.
import { has, isOut } from "../creatures/conditions";
import type { Creature, LastingEffect } from "../creatures/types";
import { countDice, requireFormula } from "../dice/formula";
import type { ActionContext } from "../engine/context";

export type Recurring = NonNullable<LastingEffect["eachRound"]>[number];

export async function recur(
  context: ActionContext,
  { id: who }: Creature,
  name: string,
  { formula, type }: Recurring,
): Promise<void> {
  const amount = Math.max(0, await context.rollQuietly(formula, name));
  context.onConfirm(
    type
      ? { kind: "hurt", who, how: "hurt", cause: name, parts: [{ amount, type, magical: true }] }
      : { kind: "heal", who, amount, dice: countDice(requireFormula(formula, name).dice) },
  );
}

/** At a round's end. Two castings of one spell count once, and the fallen take no more harm. */
export async function recurOn(context: ActionContext, creature: Creature): Promise<void> {
  const lingering = creature.effects.filter(({ eachRound }) => eachRound);
  const distinct = new Map(lingering.map((effect) => [[effect.name, effect.part].join(), effect]));
  for (const { name, eachRound = [] } of distinct.values()) {
    for (const each of eachRound) {
      const mayRally = !each.type && has(creature, "unconscious");
      if (!isOut(creature) || mayRally) await recur(context, creature, name, each);
    }
  }
}
