// How a fight begins. Each step clears its own flag, so a reload or a second tab neither skips nor repeats one.
import { PARTY_UUID } from "../../foundry/system";
import { isLurking } from "../../foundry/tokens";
import { subjectOf } from "../../rules/engine/differences";
import type { Request } from "../../rules/engine/requests";
import { mayBringFoes, recentCards, type CardMessage } from "../cards/card";
import { plainWork, planEvent, recordFlag } from "../commit/event-plan";
import type { Job } from "../commit/host";
import type { Plan } from "../commit/plan";
import type { Work } from "../commit/writer";
import { openingOf } from "../world/board";
import { clockOf } from "../world/drafts";

function nextStepIn(combat: Combat.Implementation): Work | undefined {
  const { startsAtOnce, surprise: side, certain, line: words } = openingOf(combat);
  const step = (request: Request, flag?: string): Work => {
    const cause = recentCards().findLast((card) => card.system.status === "done" && bringsFoesTo(card, combat));
    const bookkeeping = () => (flag ? [recordFlag(combat, flag, "")] : []);
    return { id: `${combat.uuid}:${request.action}`, plan: () => planEvent(request, { cause, bookkeeping }) };
  };
  const start = async (): Promise<Plan> => {
    await combat.startCombat();
    return plainWork("", []).plan();
  };
  const here = { actor: PARTY_UUID, combat: combat.uuid };
  if (!combat.started) return startsAtOnce ? { id: combat.uuid, plan: start } : undefined;
  if (combat.combatants.some(isLurking)) return step({ action: "springAmbush", ...here });
  if (side) return step({ action: "surprise", ...here, side, certain }, "surprise");
  return words ? step({ action: "speak", ...here, name: "", img: "", words, choices: [] }, "line") : undefined;
}

function bringsFoesTo({ system: { request, differences } }: CardMessage, { uuid }: Combat.Implementation): boolean {
  return mayBringFoes(request) && differences.some((one) => subjectOf(one).startsWith(uuid));
}

export const openFights: Job = () =>
  game.combats
    .filter((combat) => !clockOf(combat).round)
    .reduce<Work | undefined>((work, combat) => work ?? nextStepIn(combat), undefined);
