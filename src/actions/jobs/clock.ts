// Time is worked out from the state of each combat, so a reload or a second tab changes nothing.
import { PARTY_UUID } from "../../foundry/system";
import { actorOf, runningCombats } from "../../foundry/tokens";
import { isIdle } from "../../rules/combat/order";
import { dueTicks } from "../../rules/combat/turn-clock";
import type { Difference } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import type { Job } from "../commit/host";
import type { Work } from "../commit/writer";
import { isAboutCard, isRaised, recentCards, type CardMessage, type Moment } from "../pipeline/card";
import { clockOf, draftAround, fightersIn, momentOf } from "../world/snapshots";
import { planEvent, recordFlag } from "./event-plan";

/** A combatant whose token has been deleted gets an id that names nobody, and so is passed over. */
const actorIn = (combatant: Combatant.Implementation): string | null =>
  actorOf(combatant)?.uuid ?? (combatant.actorId && `Combatant.${combatant.id ?? ""}`);

const compare = (a: Moment, b: Moment): number => a.round - b.round || a.turn - b.turn;

const isAttack = ({ request }: { request: { action: string } }): boolean => ["use", "direct"].includes(request.action);

/** The card that has ended the present turn: the latest, if it came from the battle screen and left nothing to do. */
export function turnEnder(combat: Combat.Implementation): CardMessage | undefined {
  const standpoint = { actor: PARTY_UUID, combat: combat.uuid };
  const now = momentOf(standpoint);
  const last = recentCards().findLast(
    ({ system: { at, request, status } }) =>
      at?.combat === now.combat && status === "done" && !isAboutCard(request) && !isRaised(request),
  );
  const { at, endsTurn, offers = [] } = last?.system ?? {};
  if (!endsTurn || !at || compare(at, now) || offers.some(isAttack) || !combat.combatant) return undefined;
  return isIdle(draftAround(standpoint), actorIn(combat.combatant)) ? last : undefined;
}

function recordClock(combat: Combat.Implementation, from: Moment, { clock }: Draft): Difference[] {
  if (!clock) return [];
  const moved = (["round", "turn"] as const).map((path): Difference => ({
    op: "swap",
    doc: combat.uuid,
    path,
    from: from[path],
    to: clock[path],
    yields: true,
  }));
  return [
    recordFlag(combat, "clock", clock.mark),
    ...(clockOf(combat).round ? [] : [recordFlag(combat, "began", Date.now())]),
    ...(compare(from, { ...from, ...clock }) ? moved : []),
  ];
}

function passingTime(combat: Combat.Implementation, waiting: CardMessage | undefined): Work | undefined {
  const now = momentOf({ actor: PARTY_UUID, combat: combat.uuid });
  const made = waiting?.system.at;
  // A card is committed at the moment at which it was made, before any time that has passed since.
  const until = made?.combat === now.combat && compare(made, now) < 0 ? made : now;
  const { round, turn } = until;
  const mark = clockOf(combat);
  const order = combat.turns.map(actorIn);
  const cause = waiting ? undefined : turnEnder(combat);
  if (!cause && !dueTicks(mark, round, fightersIn(combat), order[turn] ?? undefined)) return undefined;

  const how = { round, turn, mark, order, passes: cause !== undefined, skips: until === now };
  return {
    id: [combat.uuid, round, turn, mark.round, mark.started.length, cause?.id].join(),
    plan: () =>
      planEvent(
        { action: "advance", actor: PARTY_UUID, combat: combat.uuid, ...how },
        { cause, bookkeeping: (draft) => recordClock(combat, until, draft) },
      ),
  };
}

export const runClocks: Job = (waiting) =>
  runningCombats().reduce<Work | undefined>((work, combat) => work ?? passingTime(combat, waiting), undefined);
