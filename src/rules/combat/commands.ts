// What anyone can do with their action, besides attacking and casting.
import { CHECK_TARGET, passes, rollCheck, situational } from "../checks/checks";
import { rollSkill } from "../checks/skill-rolls";
import { requireAble } from "../creatures/conditions";
import { ruleEffect } from "../creatures/lasting-effects";
import type { Creature, Monster } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { isOneOf, SKILLS } from "../vocabulary";
import { takeAction } from "./spending";

const DEFENDING = 2;
const MAX_WORDS = 200;

export function spendAction(context: ActionContext): Creature {
  const { creature, draft } = context;
  requireAble(draft, creature);
  takeAction(context, creature);
  return creature;
}

export function monsterAt({ draft }: ActionContext, id: string): Monster {
  const target = id ? draft.creature(id) : refuse("Refuse.PickTarget");
  return target.type === "monster" ? target : refuse("Refuse.NotMonster", { name: mention(target) });
}

export const DEFENDING_TAG = "defending";

export async function defend(context: ActionContext): Promise<void> {
  const { id, magicDefense } = spendAction(context);
  // A character's magic defense is a WIS save, which already has the bonus.
  const bonuses = { ac: DEFENDING, save: DEFENDING, ...(magicDefense !== null && { magicDefense: DEFENDING }) };
  context.headline(text("Action.Defend"), "command:defend");
  context.now({
    kind: "afflict",
    who: id,
    effect: ruleEffect(DEFENDING_TAG, text("Row.Defending"), bonuses, "turnStart"),
  });
  await context.rules.onEvent(context, { moment: "defended", who: id });
}

/** Gives up the action, on a turn that is shared with others who have yet to act. */
export function standBy(context: ActionContext): void {
  context.headline(text("Battle.EndTurn"), "time:round");
  takeAction(context, context.creature);
}

export async function study(
  context: ActionContext,
  { to, modifier }: { to: string; modifier?: number },
): Promise<void> {
  const monster = monsterAt(context, to);
  const student = spendAction(context);
  context.headline(text("Action.Study"), "command:study");
  context.remark(text("Card.Against", { target: CHECK_TARGET }));
  if (await passes(context, student, "int", "check", situational(modifier)))
    context.onConfirm({ kind: "learn", who: monster.id });
  else context.note(student, text("Row.LearnsNothing"));
}

/** `roll` is an ability or a skill. What comes of it is for the GM to say. */
export async function attempt(
  context: ActionContext,
  { words, roll, modifier }: { words: string; roll: string; modifier?: number },
): Promise<void> {
  if (!words.trim() || words.length > MAX_WORDS)
    refuse("Input.TooLong", { field: text("Action.Attempt"), max: MAX_WORDS });
  spendAction(context);
  if (isOneOf(SKILLS, roll)) await rollSkill(context, { skill: roll, modifier });
  else await rollCheck(context, { ability: roll, kind: "check", modifier });
  context.headline(words.trim(), "command:attempt");
}
