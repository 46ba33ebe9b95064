import { takeAction } from "../combat/spending";
import { requireAble } from "../creatures/conditions";
import type { Creature } from "../creatures/types";
import { die } from "../dice/formula";
import { term, type Term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { MINUTES } from "../party/clock";
import { refuse } from "../refusal";
import { mention, text, type Label } from "../text";
import { isOneOf, SKILLS, type Skill } from "../vocabulary";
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

async function rollUnseen(context: ActionContext, roller: Creature, label: Label, terms: Term[]): Promise<boolean> {
  const passed = await context.chance(chanceOf(terms));
  const verdict = text(passed ? "Card.Success" : "Card.Failure");
  context.note(roller, text("Row.EffectOn", { effect: label, detail: verdict }), { secret: true });
  return passed;
}

export interface SkillOrder {
  skill: string;
  modifier?: number;
  circumstances?: string[];
  /** Only the GM learns how the die fell. */
  unseen?: boolean;
}

export function requireSkill(draft: Draft, creature: Creature, skill: Skill): void {
  const about = { name: mention(creature), skill: text(`Skill.${skill}`) };
  const lacksTool = SKILL_RULES[skill].tool === "needed" && !toolFor(creature, skill);
  const isInPlainSight = skill === "stealth" && draft.combat !== null && draft.rules.field.isEngaged(draft, creature);
  draft.require(skillTerms(creature, skill) !== null, "Refuse.Untrained", about);
  draft.require(!lacksTool, "Refuse.NoTools", about);
  draft.require(!isInPlainSight, "Refuse.InMelee", about);
}

export async function rollSkill(
  context: ActionContext,
  { skill, modifier, circumstances = [], unseen }: SkillOrder,
): Promise<boolean> {
  if (!isOneOf(SKILLS, skill)) refuse("Refuse.Unknown", { value: skill, choices: SKILLS.join(", ") });
  const { creature, draft } = context;
  const rule = SKILL_RULES[skill];
  const label = text(`Skill.${skill}`);
  const terms = skillTerms(creature, skill);
  requireSkill(draft, creature, skill);
  const ticked = context.rules
    .tickBoxes(draft, creature, "skill", skill)
    .filter(({ id }) => circumstances.includes(id));
  const applying = Object.entries(rule.circumstances ?? {})
    .filter(([name]) => circumstances.includes(name))
    .map(([name, value]) => term(text(`Circumstance.${name}`), value));

  context.headline(label, `skill:${skill}`);
  if (rule.takesTurn) takeDungeonTurn(context);
  const chance = [
    ...(terms ?? []),
    ...applying,
    ...ticked,
    ...situational(modifier),
    ...(await context.rules.distraction(context, "skill")),
  ];
  const passed = await (unseen ? rollUnseen : rollChance)(context, creature, label, chance);
  if (skill === "stealth") sneak(context, creature, passed);
  return passed;
}

/** In a fight, hiding takes the action, so it can't be tried until it works. */
export function spendOnStealth(context: ActionContext, creature: Creature): void {
  const { draft } = context;
  if (!draft.combat) return;
  requireAble(draft, creature);
  context.now({ kind: "spend", who: creature.id, use: "action", per: "round", once: true });
  takeAction(context, creature);
}

/** A skill that its owner chooses to roll. */
export function trySkill(context: ActionContext, order: SkillOrder): Promise<boolean> {
  if (order.skill === "stealth") spendOnStealth(context, context.creature);
  return rollSkill(context, order);
}

export function sneak(context: ActionContext, creature: Creature, passed: boolean): void {
  if (passed !== (creature.fight.position === "concealed"))
    context.onConfirm({ kind: "place", who: creature.id, position: passed ? "concealed" : "range", announce: true });
}

export function takeDungeonTurn(context: ActionContext): void {
  context.remark(text("Card.TakesTurn"));
  context.takes = { minutes: MINUTES.dungeonTurn };
}
