import type { Creature } from "../creatures/types";
import { die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import { MINUTES } from "../party/clock";
import { refuse } from "../refusal";
import { mention, text, type Label } from "../text";
import { isOneOf, SKILLS } from "../vocabulary";
import { situational } from "./checks";
import { chanceOf, SKILL_RULES, skillTerms, toolFor } from "./skills";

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
