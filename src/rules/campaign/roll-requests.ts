import { checkLabel, rollCheck, situational, type CheckKind } from "../checks/checks";
import { requireSkill, rollSkill } from "../checks/skill-rolls";
import { skillTerms } from "../checks/skills";
import { creaturesOn } from "../combat/sides";
import { rollHazard } from "../creatures/adjust";
import { bareCondition } from "../creatures/conditions";
import { signed } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import type { Offer } from "../engine/offers";
import { refusalOf } from "../refusal";
import type { trapFields } from "../schema/campaign";
import type { Values } from "../schema/fields";
import { listLabel, mention, text, type Text } from "../text";
import type { Ability, DamageType, Skill } from "../vocabulary";

export type Test = { modifier: number } & ({ kind: CheckKind; ability: Ability } | { kind: "skill"; skill: Skill });

/** A roll that someone is asked for, and what failing it does to them. */
export interface Challenge {
  test: Test;
  trap?: Values<typeof trapFields>;
}

export function testLabel(test: Test): Text {
  const roll = test.kind === "skill" ? text(`Skill.${test.skill}`) : checkLabel(test.ability, test.kind);
  return test.modifier ? text("Request.Modified", { roll, modifier: signed(test.modifier) }) : roll;
}

export const damageLabel = (formula: string, type: DamageType): Text =>
  text("Button.Damage", { formula, type: text(`Damage.${type}`) });

/** "DEX save or 1d6 fire" */
export function challengeLabel({ test, trap }: Challenge): Text {
  if (!trap) return testLabel(test);
  const harms = [
    ...(trap.damage ? [damageLabel(trap.damage, trap.damageType)] : []),
    ...(trap.condition ? [text(`Condition.${trap.condition}`)] : []),
  ];
  return text(trap.half && trap.damage ? "Request.OrHalf" : "Request.Or", {
    roll: testLabel(test),
    harm: listLabel(harms),
  });
}

export function requireAnswerable(draft: Draft, { actor, test }: Challenge & { actor: string }): void {
  if (test.kind === "skill") requireSkill(draft, draft.creature(actor), test.skill);
}

/** Gives each a button of their own. With `justOne`, the first that is pressed takes the others away. */
export function offerRolls(
  context: ActionContext,
  ids: readonly string[],
  challenge: Challenge,
  justOne = false,
): void {
  const { test } = challenge;
  const offers = creaturesOn(context.draft, ids).flatMap((creature): Offer[] => {
    const obstacle = refusalOf(() => {
      requireAnswerable(context.draft, { actor: creature.id, test });
    });
    if (obstacle) {
      context.note(
        creature,
        test.kind === "skill" && skillTerms(creature, test.skill) ? obstacle : text("Request.Untrained"),
      );
      return [];
    }
    const label = text("Request.Roll", { name: mention(creature), roll: testLabel(test) });
    return [
      {
        group: justOne ? "roll" : `roll:${creature.id}`,
        label,
        request: { action: "answer", actor: creature.id, ...challenge },
      },
    ];
  });
  context.now({ kind: "offer", offers });
}

export function requestRolls(context: ActionContext, { targets, test, trap }: Challenge & { targets: string[] }): void {
  situational(test.modifier);
  context.headline(testLabel(test), test.kind === "skill" ? `skill:${test.skill}` : "command:attempt");
  context.remark(text("Request.Asks"));
  offerRolls(context, targets, { test, trap });
}

export async function answer(context: ActionContext, { test, trap }: Challenge): Promise<boolean> {
  const { creature } = context;
  const against = trap ? [trap.damageType, trap.condition] : [];
  const passed = await (test.kind === "skill" ? rollSkill(context, test) : rollCheck(context, { ...test, against }));
  if (trap?.damage && (!passed || trap.half)) await rollHazard(context, trap.damage, trap.damageType, passed);
  else if (trap && passed) context.note(creature, text("Row.Unharmed"), { tone: "heal" });
  if (trap?.condition && !passed)
    context.onConfirm({ kind: "afflict", who: creature.id, effect: bareCondition(trap.condition) });
  return passed;
}
