// What a referee would see to between fights, when there is none.
import { has, isDown } from "../creatures/conditions";
import type { Character } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { partyOn } from "../party/place";
import { awardXP, hasXPToShare } from "../party/sessions";
import { livingMembers } from "../party/time";
import { peopleOn } from "../retainers/employment";
import type { Teller } from "../story/doing";
import { outcomeOfCombat } from "../story/endings";
import { fightBookmarkIn } from "../story/fighting";
import { storyOn } from "../story/memory";
import { wakeInTown } from "./defeat";
import { meetOnTheWay } from "./meetings";

type Duty = "wake" | "comeRound" | "shareXP" | "meet";

const heroesOn = (draft: Draft): Character[] => livingMembers(draft).filter(({ type }) => type === "character");

const isKnockedOut = (person: Character): boolean => has(person, "unconscious") && person.hp.value === 0;

function isFighting(draft: Draft): boolean {
  const combat = draft.combats.find(draft.combat?.id ?? "");
  return combat !== undefined && !outcomeOfCombat(draft, combat);
}

export function dutyDue(draft: Draft): Duty | undefined {
  const story = storyOn(draft);
  if (!draft.world.runsItself || isFighting(draft) || fightBookmarkIn(story) || !peopleOn(draft).length)
    return undefined;
  if (heroesOn(draft).every(isDown)) return "wake";
  if (livingMembers(draft).some(isKnockedOut)) return "comeRound";
  const isBetweenPages = !story.bookmarks.length && !story.cues.length;
  if (isBetweenPages && hasXPToShare(draft)) return "shareXP";
  return story.wanderers.length ? "meet" : undefined;
}

export async function doDuty(teller: Teller): Promise<void> {
  const { context, draft } = teller;
  const duty = dutyDue(draft);
  if (duty === "wake") await wakeInTown(teller);
  else if (duty === "meet") await meetOnTheWay(teller);
  else if (duty === "shareXP") awardXP(context, { amount: partyOn(draft).xp });
  else
    for (const { id } of livingMembers(draft).filter(isKnockedOut)) context.now({ kind: "heal", who: id, amount: 1 });
}
