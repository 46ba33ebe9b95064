// The rolls that a page asks for.
import { readChallenge } from "../buttons/challenges";
import { answer, testLabel, type Challenge, type Test } from "../campaign/roll-requests";
import { CHECK_TARGET, checkTerms } from "../checks/checks";
import { chanceOf, skillTerms } from "../checks/skills";
import type { Character, Creature } from "../creatures/types";
import { sum, term } from "../dice/terms";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { requirePossible } from "../engine/requests";
import type { Delay } from "../party/clock";
import { partyOn } from "../party/place";
import { livingMembers, spendTime } from "../party/time";
import { refusalOf } from "../refusal";
import { text, type Text } from "../text";
import { linesThatHold } from "./holding";
import { isChoiceLine, outcomeStepIn, ROLL_STEPS, stepIn } from "./lines";
import { storyOn } from "./memory";
import { asPart } from "./parts";
import type { PageStep, ScriptLine } from "./script";
import type { StoryPage, StorySetting } from "./storybook";
import { withValues } from "./values";

export interface StoryRoll {
  challenge: Challenge;
  /** Everyone rolls, and half must pass. */
  isForAll: boolean;
}

export function storyRollIn(draft: Draft, { kind, written }: PageStep): StoryRoll {
  const { challenge, isForAll } = readChallenge(kind, withValues(written, storyOn(draft)));
  return { challenge, isForAll: isForAll || kind === "save" || kind === "trap" };
}

/** Those who can try. The unconscious still make saves. */
export const triersOf = (draft: Draft, challenge: Challenge): Character[] =>
  livingMembers(draft).filter(
    ({ id: actor }) =>
      !refusalOf(() => {
        requirePossible(draft, { action: "answer", actor, ...challenge });
      }),
  );

/** From 0 to 1. */
export function likelihoodOf(creature: Creature, test: Test): number {
  if (test.kind === "skill") {
    const terms = skillTerms(creature, test.skill);
    return terms ? chanceOf([...terms, term("", test.modifier)]) / 6 : 0;
  }
  const needed = CHECK_TARGET - sum(checkTerms(creature, test.ability, test.kind)) - test.modifier;
  return Math.max(0, Math.min(20, 21 - needed)) / 20;
}

export function oddsOf(creature: Creature, test: Test): Text {
  const likelihood = likelihoodOf(creature, test);
  if (test.kind !== "skill") return text("Story.Percent", { percent: Math.round(likelihood * 100) });
  return skillTerms(creature, test.skill)
    ? text("Sheet.InSix", { chance: Math.round(likelihood * 6) })
    : text("Request.Untrained");
}

/** Rolls for each of them, and resolves to whether half passed. With nobody to try, it fails. */
export async function rollFor(
  context: ActionContext,
  heroes: readonly string[],
  challenge: Challenge,
): Promise<boolean> {
  const label = testLabel(challenge.test);
  let passes = 0;
  let takes: Delay | undefined;
  for (const hero of heroes) {
    const part = context.part(hero);
    const at = context.draft.rows.length;
    const passed = await answer(part, challenge);
    // How the roll went is told before what came of it.
    context.draft.rows.splice(at, 0, { event: "tried", who: hero, label, passed });
    passes += Number(passed);
    takes ??= part.takes;
  }
  if (!heroes.length) context.note(partyOn(context.draft), text("Story.NobodyCan", { roll: label }), { tone: "hurt" });
  if (takes && context.draft.place === "exploring" && !context.draft.combat)
    await asPart(context, (part) => spendTime(part, { ...takes, beforehand: true }));
  return passes > 0 && passes * 2 >= heroes.length;
}

/** The first roll that picking a line will come to, as things stand. */
export function rollAheadOf(setting: StorySetting, page: StoryPage, line: ScriptLine): StoryRoll | undefined {
  const step = stepIn(line, ...ROLL_STEPS);
  if (step) return storyRollIn(setting.draft, step);
  const under = line.lines.filter((one) => !isChoiceLine(one) && !outcomeStepIn(one));
  return linesThatHold(setting, page, under)
    .map((one) => rollAheadOf(setting, page, one))
    .find(Boolean);
}
