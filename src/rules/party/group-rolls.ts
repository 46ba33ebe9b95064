import { situational } from "../checks/checks";
import { rollChance, sneak, spendOnStealth, takeDungeonTurn } from "../checks/skill-rolls";
import { SKILL_RULES, skillTerms } from "../checks/skills";
import { isMonster } from "../combat/morale";
import { sitsOut } from "../combat/order";
import { creaturesOn } from "../combat/sides";
import { isOut } from "../creatures/conditions";
import { abilityTerm, modifierTerms } from "../creatures/modifiers";
import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { mention, text } from "../text";
import type { Attitude, Skill } from "../vocabulary";
import { livingMembers } from "./time";

/** Everyone who can try rolls apart. */
export async function groupSkill(
  context: ActionContext,
  { skill, modifier }: { skill: Skill; modifier?: number },
): Promise<void> {
  const label = text(`Skill.${skill}`);
  context.headline(label, `skill:${skill}`);
  if (SKILL_RULES[skill].takesTurn) takeDungeonTurn(context);
  const { draft } = context;
  for (const person of livingMembers(draft).filter((member) => !isOut(member))) {
    const terms = skillTerms(person, skill);
    const { combat } = draft;
    const isHiding = skill === "stealth" && combat !== null;
    if (!terms || (isHiding && (context.rules.field.isEngaged(draft, person) || sitsOut(person, combat.round))))
      continue;
    if (isHiding) spendOnStealth(context, person);
    const passed = await rollChance(context, person, label, [...terms, ...situational(modifier)]);
    context.note(person, text(passed ? "Card.Success" : "Card.Failure"), { tone: passed ? "heal" : "hurt" });
    if (skill === "stealth") sneak(context, person, passed);
  }
}

export const attitudeFor = (total: number): Attitude =>
  total <= 2 ? "attacks" : total <= 5 ? "hostile" : total <= 8 ? "wary" : total <= 11 ? "open" : "friendly";

export function setAttitude(draft: Draft, { who, attitude }: { who: string; attitude: Attitude }): void {
  const creature = draft.creature(who);
  if (isMonster(creature)) creature.attitude = attitude;
}

/** 2d6 + the speaker's CHA, which becomes the reaction of any monsters named. */
export async function rollReaction(
  context: ActionContext,
  { speaker, targets }: { speaker: string; targets: string[] },
): Promise<void> {
  const creature = context.draft.creature(speaker);
  const label = text("Field.attitude");
  const terms = [abilityTerm(creature, "cha"), ...modifierTerms(creature, "reaction")];
  const attitude = attitudeFor(
    (await context.roll(creature, { kind: "plain", label, dice: [die(6, 2)], terms })).total,
  );
  context.headline(text(`Attitude.${attitude}`), "condition:charmed");
  context.remark(text("Card.ReactionTo", { name: mention(creature) }));
  for (const monster of creaturesOn(context.draft, targets).filter(isMonster))
    context.now({ kind: "setAttitude", who: monster.id, attitude });
}
