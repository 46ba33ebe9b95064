import { gmsOnly, PUBLIC } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import { actorOf, runningCombats } from "../../foundry/tokens";
import { isPhaseDue } from "../../rules/bosses/thresholds";
import type { Job } from "../commit/host";
import { recentCards } from "../cards/card";
import { OUT } from "../records/claims";
import { isHidden } from "../world/secrets";
import { planEvent } from "../commit/event-plan";

/** A boss whose hit points have reached a phase begins it, before anything else is played. */
export const changePhases: Job = () => {
  for (const combat of runningCombats()) {
    for (const actor of combat.combatants.map(actorOf)) {
      if (!actor?.isOfType("monster") || !isPhaseDue(actor.system) || OUT.some((out) => actor.statuses.has(out)))
        continue;
      const { uuid: who, system } = actor;
      const cause = recentCards().findLast(
        ({ system: { status, differences } }) =>
          status === "done" &&
          differences.some(
            (one) => one.op === "add" && one.doc === who && one.path === "system.hp.value" && one.by < 0,
          ),
      );
      return {
        id: [who, system.form, system.fight.phase, cause?.id].join(),
        plan: () =>
          planEvent(
            { action: "changePhase", actor: PARTY_UUID, combat: combat.uuid, who },
            { cause, audience: isHidden(actor) ? gmsOnly() : PUBLIC },
          ),
      };
    }
  }
  return undefined;
};
