// Whether a condition holds.
import { classOf } from "../creatures/class-of";
import type { Character } from "../creatures/types";
import { livingMembers } from "../party/time";
import { singularsOf } from "../plurals";
import { plainName } from "../text";
import { readCondition, type Comparison, type StoryCondition } from "./conditions";
import { isElseLine } from "./lines";
import { storyOn } from "./memory";
import { hasBeenPlayed } from "./once";
import { shortfallOf } from "./prices";
import type { ScriptLine } from "./script";
import type { StoryValue } from "./state";
import { peek, type StoryPage, type StorySetting } from "./storybook";
import { asNumber, storyValue } from "./values";

function compares(stored: StoryValue, by: Comparison, value: StoryValue): boolean {
  if (typeof value === "boolean") return Boolean(stored) === value;
  if (typeof value === "string" || typeof stored === "string") return stored === value;
  const difference = asNumber(stored) - value;
  return (
    (by.includes("=") && difference === 0) ||
    (by.includes("<") && difference < 0) ||
    (by.includes(">") && difference > 0)
  );
}

/** By name, by class, or by the class that theirs is an upgrade of. */
function answersTo(member: Character, name: string): boolean {
  const own = classOf(member);
  const names = [member.name, own?.name, own?.identifier, own?.upgradeOf].map((one) => plainName(one ?? ""));
  return singularsOf(name).some((wanted) => names.includes(wanted) || names.includes(wanted.replaceAll(" ", "-")));
}

export function holds(setting: StorySetting, condition: StoryCondition): boolean {
  const { draft, book } = setting;
  switch (condition.is) {
    case "all":
      return condition.of.every((part) => holds(setting, part));
    case "any":
      return condition.of.some((part) => holds(setting, part));
    case "not":
      return !holds(setting, condition.of[0]);
    case "on":
      return Boolean(storyValue(storyOn(draft), condition.name));
    case "compared":
      return compares(storyValue(storyOn(draft), condition.name), condition.by, condition.value);
    case "had":
      return !shortfallOf(draft, condition.price);
    case "member":
      return livingMembers(draft).some((member) => answersTo(member, condition.name));
    case "quest": {
      const quest = peek(draft, book.actorNamed(condition.name, "quest"));
      return quest?.type === "quest" && quest.stage === condition.stage;
    }
    case "beaten": {
      const encounter = peek(draft, book.actorNamed(condition.name, "encounter"));
      return encounter?.type === "encounter" && encounter.paid;
    }
  }
}

export const conditionHolds = (setting: StorySetting, written: string): boolean =>
  holds(setting, readCondition(written, setting.book.isName));

/** Whether all these steps of a line let it be played. Only `if` and `once` can say no. */
export const guardsHold = (setting: StorySetting, page: StoryPage, line: ScriptLine, steps = line.steps): boolean =>
  steps.every(({ kind, written }) => {
    if (kind === "once") return !hasBeenPlayed(storyOn(setting.draft), page, line);
    return kind !== "if" || conditionHolds(setting, written);
  });

/** Those of some lines in a row whose conditions hold. An `else` holds only if nothing in the chain above it did. */
export function linesThatHold(setting: StorySetting, page: StoryPage, lines: readonly ScriptLine[]): ScriptLine[] {
  let isChainTaken = false;
  return lines.filter((line) => {
    if (isElseLine(line) && isChainTaken) return false;
    isChainTaken = guardsHold(setting, page, line);
    return isChainTaken;
  });
}
