import { abilityTerm, modifierTerms, skillLevel } from "../creatures/modifiers";
import type { Creature } from "../creatures/types";
import { die } from "../dice/formula";
import { sum, term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { itemsOf } from "../items/inventory";
import { MINUTES } from "../party/clock";
import { refuse } from "../refusal";
import { mention, text, type Label } from "../text";
import { isOneOf, SKILLS, type Skill } from "../vocabulary";
import { situational } from "./checks";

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

const toolFor = (creature: Creature, skill: Skill) =>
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

/** Rolls an "N in 6" chance. */
export async function rollChance(
  context: ActionContext,
  roller: { id: string },
  label: Label,
  terms: Term[],
): Promise<boolean> {
  const rolled = await context.roll(roller, { kind: "skill", label, dice: [die(6)], terms });
  rolled.success = rolled.total <= chanceOf(terms);
  return rolled.success;
}

export interface SkillOrder {
  skill: string;
  modifier?: number;
  circumstances?: string[];
}

export async function rollSkill(
  context: ActionContext,
  { skill, modifier, circumstances = [] }: SkillOrder,
): Promise<boolean> {
  if (!isOneOf(SKILLS, skill)) refuse("Refuse.Unknown", { value: skill, choices: SKILLS.join(", ") });
  const { creature, draft } = context;
  const rule = SKILL_RULES[skill];
  const label = text(`Skill.${skill}`);
  const terms = skillTerms(creature, skill);
  const about = { name: mention(creature), skill: label };
  draft.require(terms !== null, "Refuse.Untrained", about);
  draft.require(rule.tool !== "needed" || toolFor(creature, skill) !== undefined, "Refuse.NoTools", about);
  const ticked = context.rules
    .tickBoxes(draft, creature, "skill", skill)
    .filter(({ id }) => circumstances.includes(id));
  const applying = Object.entries(rule.circumstances ?? {})
    .filter(([name]) => circumstances.includes(name))
    .map(([name, value]) => term(text(`Circumstance.${name}`), value));
  draft.require(
    skill !== "stealth" || !draft.combat || !context.rules.field.isEngaged(draft, creature),
    "Refuse.InMelee",
    about,
  );
  context.headline(label, `skill:${skill}`);
  if (rule.takesTurn) takeDungeonTurn(context);
  const passed = await rollChance(context, creature, label, [
    ...(terms ?? []),
    ...applying,
    ...ticked,
    ...situational(modifier),
    ...(await context.rules.distraction(context, "skill")),
  ]);
  if (skill === "stealth") sneak(context, creature, passed);
  return passed;
}

export function sneak(context: ActionContext, creature: Creature, passed: boolean): void {
  if (passed !== (creature.fight.position === "concealed"))
    context.onConfirm({ kind: "place", who: creature.id, position: passed ? "concealed" : "range", announce: true });
}

export function takeDungeonTurn(context: ActionContext): void {
  context.remark(text("Card.TakesTurn"));
  context.takes = { minutes: MINUTES.dungeonTurn };
}
