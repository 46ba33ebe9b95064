// When a boss's phases are due. The writer asks this of every fight, so it loads at start-up.
import type { Creature, Monster } from "../creatures/types";

type Phased = Pick<Monster, "phases" | "hp"> & { fight: { phase: number } };

export const isBoss = ({ boss, phases }: Pick<Monster, "boss" | "phases">): boolean => boss || phases.length > 0;

/** They begin in the order listed, which is how the Edit tab numbers them. */
export const nextPhase = ({ phases, fight }: Phased): Monster["phases"][number] | undefined => phases[fight.phase];

export function isPhaseDue(monster: Phased): boolean {
  const { value, max } = monster.hp;
  return monster.phases.length > 0 && max > 0 && value * 100 <= max * (nextPhase(monster)?.atPercent ?? -1);
}

/** Phases belong to a fight that has begun. Outside one, a boss falls like anything else. */
export const outlasts = (creature: Creature, combat: { round: number; fighters: string[] } | null): boolean =>
  creature.type === "monster" &&
  isPhaseDue(creature) &&
  Boolean(combat?.round && combat.fighters.includes(creature.id));
