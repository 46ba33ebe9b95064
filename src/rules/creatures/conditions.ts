import type { Draft } from "../engine/draft";
import type { Modifier } from "../schema/modifiers";
import { mention, text } from "../text";
import type { Condition, Stat } from "../vocabulary";
import type { Creature, LastingEffect } from "./types";

const penalty = (value: number, ...stats: Stat[]): Modifier[] =>
  stats.map((stat) => ({ stat, value: -value, perLevel: 0 }));

export const CONDITION_MODIFIERS: Partial<Record<Condition, Modifier[]>> = {
  prone: penalty(2, "ac", "attack"),
  blinded: penalty(4, "attack"),
  poisoned: penalty(2, "d20"),
  chilled: penalty(1, "physical"),
  unbalanced: penalty(2, "ac"),
};

export function has(creature: Creature, condition: Condition): boolean {
  for (const effect of creature.effects) if (effect.conditions.includes(condition)) return true;
  return false;
}

export const isImmune = ({ defenses, effects }: Creature, condition: Condition): boolean =>
  defenses.conditions.includes(condition) || effects.some(({ immunities }) => immunities?.includes(condition));

export const isDown = (creature: Creature): boolean =>
  creature.type === "summon" ? creature.dice.length === 0 : has(creature, "dead") || has(creature, "unconscious");

/** No longer part of the fight. */
export function isOut(creature: Creature): boolean {
  if (creature.type === "summon" && isDown(creature)) return true;
  return creature.effects.length > 0 && (isDown(creature) || has(creature, "fled") || has(creature, "surrendered"));
}

export const isFlying = (creature: Creature): boolean =>
  (creature.tags.includes("flying") || has(creature, "flying")) && !has(creature, "prone");

export const bareCondition = (condition: Condition, until?: LastingEffect["until"]): Omit<LastingEffect, "id"> => ({
  name: "",
  img: "",
  conditions: [condition],
  modifiers: [],
  ...(until !== undefined && { until }),
});

export function addCondition(
  draft: Draft,
  creature: Creature,
  condition: Condition,
  until?: LastingEffect["until"],
): void {
  if (!has(creature, condition)) creature.effects.push({ ...bareCondition(condition, until), id: draft.newId() });
}

const HELPLESS: Condition[] = [
  "dead",
  "unconscious",
  "asleep",
  "paralysed",
  "surprised",
  "recovering",
  "fled",
  "surrendered",
];

/** Whether it can parry, intercept or strike back. */
export const canReact = (creature: Creature): boolean =>
  !isDown(creature) && !HELPLESS.some((condition) => has(creature, condition));

/** The condition that costs a creature its turn in this round, if one does. */
export function hindrance(creature: Creature, round: number): Condition | undefined {
  if (!creature.effects.length) return undefined;
  return (
    HELPLESS.find((condition) => has(creature, condition)) ??
    (round % 2 === 1 && has(creature, "slowed") ? "slowed" : undefined)
  );
}

export function requireAble(draft: Draft, creature: Creature, alsoStoppedBy: Condition[] = []): void {
  const condition =
    hindrance(creature, draft.combat?.round ?? 0) ?? alsoStoppedBy.find((other) => has(creature, other));
  if (condition)
    draft.require(false, "Refuse.Unable", { name: mention(creature), condition: text(`Condition.${condition}`) });
  if (creature.type === "summon" && isDown(creature))
    draft.require(false, "Refuse.NotSummoned", { name: mention(creature) });
}
