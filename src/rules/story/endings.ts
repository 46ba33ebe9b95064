// Whether a fight is over.
import { creaturesOn } from "../combat/sides";
import { has, isOut } from "../creatures/conditions";
import type { CombatState } from "../engine/board";
import type { Draft } from "../engine/draft";

export type FightOutcome = "won" | "fled" | "lost";

/** Undefined while it goes on, and while a party that has fallen may yet get away. */
export function outcomeOfCombat(draft: Draft, { started, combatants }: CombatState): FightOutcome | undefined {
  const everyone = creaturesOn(
    draft,
    combatants.map(({ actor }) => actor),
  );
  const party = everyone.filter(({ side }) => side === "party");
  const hasNewcomers = combatants.some(({ token }) => draft.tokens.find(token)?.near);
  if (!started || hasNewcomers) return undefined;
  if (party.length && party.every(isOut)) {
    if (party.some((member) => has(member, "fled"))) return "fled";
    return draft.rules.hasLastResort(draft) ? undefined : "lost";
  }
  return everyone.some((one) => one.side === "foe" && !isOut(one)) ? undefined : "won";
}

export function isFightOver(draft: Draft, id = ""): boolean {
  const combat = draft.combats.find(id);
  return combat !== undefined && outcomeOfCombat(draft, combat) !== undefined;
}

/** The results of a fight stay on screen until the next choice, but the page goes on as if it were gone. */
export function forgetEndedFight(draft: Draft): void {
  const combat = draft.combats.find(draft.combat?.id ?? "");
  if (!combat || outcomeOfCombat(draft, combat)) draft.combat = null;
}
