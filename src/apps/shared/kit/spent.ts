import { seenAs } from "../../../actions/cards/wording";
import { t, warn } from "../../../foundry/i18n";
import { isReferee } from "../../../foundry/referee";
import { hasSpent } from "../../../rules/combat/spending";
import type { Creature } from "../../../rules/creatures/types";
import { overrule } from "./prompts";

/** Why a command can't be given, if one of those whose action or move it takes has spent it. */
export function spentBy(creatures: Creature[], use: "action" | "move"): string | undefined {
  const spent = creatures.find((creature) => hasSpent(creature, use));
  return spent && t(use === "action" ? "Refuse.AlreadyActed" : "Refuse.AlreadyMoved", { name: seenAs(spent.id).name });
}

/** Whether to go ahead. A player is told the objection, and the GM may overrule it. */
export async function despite(objection: string | undefined): Promise<boolean> {
  if (!objection) return true;
  if (isReferee()) return overrule(objection);
  warn(objection);
  return false;
}
