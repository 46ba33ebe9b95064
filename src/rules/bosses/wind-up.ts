import type { DamagePart } from "../combat/damage";
import { removeEffects, ruleEffect } from "../creatures/lasting-effects";
import type { Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { text } from "../text";

export const WIND_UP = "windUp";

export const windingUp = () => ruleEffect(WIND_UP, text("Row.Charging"), {}, "fightEnd");

export const isWindingUp = ({ effects }: Creature): boolean => effects.some(({ tag }) => tag === WIND_UP);

export function endWindUp(draft: Draft, creature: Creature): void {
  removeEffects(draft, creature, ({ tag }) => tag === WIND_UP);
  Object.assign(creature.fight, { spoiledBy: "", spoiled: false });
}

/** Call when a blow has done harm. */
export function spoilWindUp(draft: Draft, creature: Creature, parts: DamagePart[]): void {
  const { spoiledBy } = creature.fight;
  if (spoiledBy && parts.some(({ type }) => type === spoiledBy)) breakWindUp(draft, { who: creature.id });
}

/** The step that it was winding up for is lost, whatever its own answer is. */
export function breakWindUp(draft: Draft, { who }: { who: string }): void {
  const creature = draft.creature(who);
  if (!isWindingUp(creature)) return;
  endWindUp(draft, creature);
  creature.fight.spoiled = true;
  draft.report(creature, text("Row.Spoiled"), { tone: "gold" });
}
