import { abilityTerm, modifierTerms, skillLevel } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { sum, term, type Term } from "../dice/terms";
import { itemsOf } from "../items/summary";
import { text } from "../text";
import type { Skill } from "../vocabulary";

interface SkillRule {
  expert?: true;
  takesTurn?: true;
  /** What the proper tool does: adds 1, or makes the attempt possible. */
  tool?: "helps" | "needed";
  circumstances?: Record<string, number>;
}

export const SKILL_RULES: Record<Skill, SkillRule> = {
  force: { takesTurn: true, tool: "helps", circumstances: { acid: 2 } },
  climb: { takesTurn: true, tool: "helps", circumstances: { smooth: -1, slippery: -2 } },
  listen: { takesTurn: true },
  search: { takesTurn: true },
  stealth: {},
  devices: { expert: true, takesTurn: true },
  locks: { expert: true, takesTurn: true, tool: "needed" },
  steal: { expert: true },
};

export const toolFor = (creature: Creature, skill: Skill) =>
  creature.items.find((item) => "toolFor" in item && item.quantity > 0 && !item.broken && item.toolFor.includes(skill));

/** The parts of a skill's chance, or null for an expert skill that the creature can't try. */
export function skillTerms(creature: Creature, skill: Skill): Term[] | null {
  const { expert, tool } = SKILL_RULES[skill];
  const untrained = [term(text("Term.Base"), 1), ...(skill === "force" ? [abilityTerm(creature, "str")] : [])];
  const trained = itemsOf(creature, "feature")
    .filter(({ training }) => training.skills.includes(skill))
    .map(({ name, training }) => [
      term(name, training.chance),
      term(text("Term.Level"), training.perLevel * skillLevel(creature)),
    ]);
  const [best] = [...trained, ...(expert ? [] : [untrained])].sort((a, b) => sum(b) - sum(a));
  if (!best) return null;
  const aid = tool === "helps" ? toolFor(creature, skill) : undefined;
  return [...best, ...(aid ? [term(aid.name, 1)] : []), ...modifierTerms(creature, skill)];
}

export const chanceOf = (terms: readonly Term[] | null): number => Math.max(0, Math.min(6, sum(terms ?? [])));
