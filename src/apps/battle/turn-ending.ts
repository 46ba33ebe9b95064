// Two people who press End turn together mean to end one turn.
import { isCommitting } from "../../foundry/documents";
import { inform, t } from "../../foundry/i18n";

/** Someone who presses this soon after another's press has arrived can't have seen whose turn it now is. */
const GLANCE_MS = 700;

let endedByAnotherAt = -Infinity;

Hooks.on("updateCombat", (_combat, changed, options, userId) => {
  const movesTurn = "turn" in changed || "round" in changed;
  if (movesTurn && userId !== game.userId && !isCommitting(options)) endedByAnotherAt = performance.now();
});

export async function endTurnOnce(combat: Combat.Implementation): Promise<void> {
  if (performance.now() - endedByAnotherAt < GLANCE_MS) inform(t("Battle.JustEnded"));
  else await combat.nextTurn();
}
