import { MAX_AMOUNT } from "../money";
import { advanceRetainer } from "../creatures/advancement";
import { rollHitPoints } from "../creatures/classes";
import { isPerson } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { refuse } from "../refusal";
import { text } from "../text";
import { partyOn } from "./place";
import { livingMembers } from "./time";

export function countSession(table: Table): void {
  partyOn(table).session++;
}

/** The reroll is skipped by default when a fight is still going on. */
export async function startSession(play: Play, { reroll = !play.table.combat }: { reroll?: boolean }): Promise<void> {
  play.final = true;
  play.pay({ kind: "countSession" });
  play.headline(text("Party.Session", { session: partyOn(play.table).session }), "type:party");
  if (reroll) for (const person of livingMembers(play.table)) await rollHitPoints(play, person);
  await play.rules.onEvent(play, { moment: "sessionStart" });
}

/** Shares XP evenly among the living characters, out of what has been set aside. */
function shareXP(play: Play, amount: number): void {
  if (!Number.isInteger(amount) || amount < 0 || amount > MAX_AMOUNT)
    refuse("Refuse.BadAmount", { value: String(amount), max: MAX_AMOUNT });
  const characters = livingMembers(play.table).filter(({ type }) => type === "character");
  const share = characters.length && Math.floor(amount / characters.length);
  if (!share) return;
  for (const { id } of characters) play.pay({ kind: "gainXP", who: id, amount: share });
  play.pay({ kind: "gainXP", who: play.table.world.partyId, amount: -share * characters.length });
}

export function awardXP(play: Play, { amount }: { amount: number }): void {
  play.headline(text("Action.AwardXP"), "level:up");
  shareXP(play, amount);
}

export async function endSession(
  play: Play,
  { success = false, xp = 0 }: { success?: boolean; xp?: number },
): Promise<void> {
  const { table } = play;
  play.headline(text("Action.EndSession"), "type:party");
  play.final = true;
  shareXP(play, xp);
  for (const retainer of livingMembers(table).filter(({ type }) => type === "retainer")) {
    if (success) play.pay({ kind: "shiftLoyalty", who: retainer.id, by: 1 });
    const employer = table.find(retainer.employer);
    if (isPerson(employer) && retainer.level < employer.level - 1) await advanceRetainer(play, retainer, employer);
  }
}
