import { advanceRetainer, mayLevelUp } from "../creatures/advancement";
import { rollHitPoints } from "../creatures/classes";
import { isPerson, type Character } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { MAX_AMOUNT } from "../money";
import { refuse } from "../refusal";
import { text, type Label } from "../text";
import { partyOn } from "./place";
import { livingMembers } from "./time";

export function setInSession(draft: Draft, { inSession }: { inSession: boolean }): void {
  partyOn(draft).inSession = inSession;
}

export function countSession(draft: Draft): void {
  partyOn(draft).session++;
}

/** The reroll is skipped by default when a fight is still going on. */
export async function startSession(
  context: ActionContext,
  { reroll = !context.draft.combat }: { reroll?: boolean },
): Promise<void> {
  context.final = true;
  context.now({ kind: "countSession" });
  context.now({ kind: "setInSession", inSession: true });
  context.headline(text("Party.Session", { session: partyOn(context.draft).session }), "type:party");
  if (reroll) for (const person of livingMembers(context.draft)) await rollHitPoints(context, person);
  await context.rules.onEvent(context, { moment: "sessionStart" });
}

function sharesOf(draft: Draft, amount: number): { characters: Character[]; share: number } {
  const characters = livingMembers(draft).filter(({ type }) => type === "character");
  return { characters, share: characters.length && Math.floor(amount / characters.length) };
}

/** Those who could level up if the XP that has been set aside were shared out now. */
export function readyToLevel(draft: Draft): Character[] {
  const { characters, share } = sharesOf(draft, partyOn(draft).xp);
  return characters.filter((character) => mayLevelUp(draft.rules, { ...character, xp: character.xp + share }));
}

/** Shares XP evenly among the living characters, out of what has been set aside. */
function shareXP(context: ActionContext, amount: number): void {
  if (!Number.isInteger(amount) || amount < 0 || amount > MAX_AMOUNT)
    refuse("Refuse.BadAmount", { value: String(amount), max: MAX_AMOUNT });
  const { characters, share } = sharesOf(context.draft, amount);
  if (!share) return;
  for (const { id } of characters) context.now({ kind: "gainXP", who: id, amount: share });
  context.now({ kind: "gainXP", who: context.draft.world.partyId, amount: -share * characters.length });
}

/** Whether the party has earned at least a point for each of its heroes. */
export const hasXPToShare = (draft: Draft): boolean => sharesOf(draft, partyOn(draft).xp).share > 0;

export function awardXP(context: ActionContext, { amount }: { amount: number }): void {
  context.headline(text("Action.AwardXP"), "level:up");
  shareXP(context, amount);
}

export async function endSession(
  context: ActionContext,
  { success = false, xp = 0, recap = [] }: { success?: boolean; xp?: number; recap?: Label[] },
): Promise<void> {
  const { draft } = context;
  context.headline(text("Action.EndSession"), "type:party");
  context.final = true;
  for (const line of recap) context.tell(line);
  context.now({ kind: "setInSession", inSession: false });
  shareXP(context, xp);
  for (const retainer of livingMembers(draft).filter(({ type }) => type === "retainer")) {
    if (success) context.now({ kind: "shiftLoyalty", who: retainer.id, by: 1 });
    const employer = draft.find(retainer.employer);
    if (isPerson(employer) && retainer.level < employer.level - 1) await advanceRetainer(context, retainer, employer);
  }
}
