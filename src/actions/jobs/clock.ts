// Time is worked out from the state of each combat, so a reload or a second tab changes nothing.
import { actorAt } from "../../foundry/documents";
import { areMonstersOnAuto } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { actorOf, runningCombats } from "../../foundry/tokens";
import { creaturesOn } from "../../rules/combat/sides";
import { isIdle } from "../../rules/combat/standstill";
import { dueTicks } from "../../rules/combat/turn-clock";
import { canReact } from "../../rules/creatures/conditions";
import type { Difference } from "../../rules/engine/differences";
import type { Draft } from "../../rules/engine/draft";
import type { Request } from "../../rules/engine/requests";
import { valueAt } from "../../rules/schema/values";
import { hasNoRule, isRaised, recentCards, type CardMessage, type Moment } from "../cards/card";
import { planEvent, recordFlag } from "../commit/event-plan";
import type { Job } from "../commit/host";
import { COMBATANT } from "../commit/plan";
import { passesTurn } from "../commit/turn-keeping";
import type { Work } from "../commit/writer";
import { clockOf, draftAround, fightersIn } from "../world/drafts";
import { momentOf } from "../world/moments";

/** A combatant whose token has been deleted gets an id that names nobody, and so is passed over. */
const actorIn = (combatant: Combatant.Implementation): string | null =>
  actorOf(combatant)?.uuid ?? (combatant.actorId && `Combatant.${combatant.id ?? ""}`);

const compare = (a: Moment, b: Moment): number => a.round - b.round || a.turn - b.turn;

const isAttack = ({ request }: { request: { action: string } }): boolean => ["use", "direct"].includes(request.action);

/** A past moment, with its turn counted in the order as it is now. */
function asOfNow(combat: Combat.Implementation, moment: Moment): Moment {
  const turn = combat.turns.findIndex(({ id }) => id === moment.combatant);
  return turn < 0 ? moment : { ...moment, turn };
}

/** The card that has ended the present turn: the latest, if it came from the battle screen and left nothing to do. */
export function turnEnder(combat: Combat.Implementation): CardMessage | undefined {
  const whereAndWhen = { actor: PARTY_UUID, combat: combat.uuid };
  const now = momentOf(whereAndWhen);
  const last = recentCards().findLast(
    ({ system: { at, request, status } }) =>
      at?.combat === now.combat && status === "done" && !hasNoRule(request) && !isRaised(request),
  );
  const { at, endsTurn, offers = [] } = last?.system ?? {};
  const isThisTurn = at?.round === now.round && at.combatant === now.combatant;
  if (!endsTurn || !isThisTurn || !combat.combatant) return undefined;
  const draft = draftAround(whereAndWhen);
  const canStrikeAgain = offers.some(isAttack) && creaturesOn(draft, [last?.system.request.actor ?? ""]).some(canReact);
  return !canStrikeAgain && isIdle(draft, actorIn(combat.combatant)) ? last : undefined;
}

/** The card that moved the turn on by taking away whoever had it. */
function turnTaker({ uuid, combatant }: Combat.Implementation): CardMessage | undefined {
  const last = recentCards().findLast(({ system }) => system.at?.combat === uuid && system.status === "done");
  const gaveThisTurn = (one: Difference): boolean => passesTurn(one) && "to" in one && one.to === combatant?.id;
  return last?.system.differences.some(gaveThisTurn) ? last : undefined;
}

/** With Auto on, nobody is there to end the turn of someone who has lost it since it began. */
function isStuck(combat: Combat.Implementation): boolean {
  const who = combat.combatant && actorIn(combat.combatant);
  const mark = clockOf(combat);
  const isOpenTurn = mark.round === combat.round && mark.started.at(-1) === who;
  if (!who || !isOpenTurn || !areMonstersOnAuto()) return false;
  const draft = draftAround({ actor: PARTY_UUID, combat: combat.uuid });
  const [creature] = creaturesOn(draft, [who]);
  // A hero who has acted may still want to move.
  const mayLinger = creature?.side === "party" && canReact(creature);
  return !mayLinger && isIdle(draft, who);
}

function recordClock(combat: Combat.Implementation, from: Moment, { clock }: Draft): Difference[] {
  if (!clock) return [];
  const idAt = (turn: number): string | null | undefined => combat.turns[turn]?.id;
  const moved: Difference[] = [
    { op: "swap", doc: combat.uuid, path: "round", from: from.round, to: clock.round, yields: true },
    { op: "swap", doc: combat.uuid, path: COMBATANT, from: idAt(from.turn), to: idAt(clock.turn), yields: true },
  ];
  return [
    recordFlag(combat, "clock", clock.mark),
    ...(clockOf(combat).round ? [] : [recordFlag(combat, "began", Date.now())]),
    ...(compare(from, { ...from, ...clock }) ? moved : []),
  ];
}

function passingTime(combat: Combat.Implementation, waiting: CardMessage | undefined): Work | undefined {
  const now = momentOf({ actor: PARTY_UUID, combat: combat.uuid });
  const made = waiting?.system.at && asOfNow(combat, waiting.system.at);
  // A card is committed at the moment at which it was made, before any time that has passed since.
  const until = made?.combat === now.combat && compare(made, now) < 0 ? made : now;
  const { round, turn } = until;
  const mark = clockOf(combat);
  const order = combat.turns.map(actorIn);
  const ender = waiting ? undefined : turnEnder(combat);
  const passes = ender !== undefined || (!waiting && isStuck(combat));
  if (!passes && !dueTicks(mark, round, fightersIn(combat), order[turn] ?? undefined)) return undefined;
  const cause = ender ?? turnTaker(combat);
  const how = { round, turn, mark, order, passes, skips: until === now };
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

/** Someone who comes to a fight that is under way is taken into it at once, and not at the round's end. */
export const admitLatecomers: Job = () => {
  for (const combat of runningCombats().filter((running) => clockOf(running).round > 0)) {
    const latecomers = fightersIn(combat).filter((uuid) => valueAt(actorAt(uuid), "system.fight.combat") === "");
    const request = {
      action: "passTime",
      actor: PARTY_UUID,
      combat: combat.uuid,
      events: [{ moment: "joined" }],
    } satisfies Request;
    if (latecomers.length) return { id: latecomers.join(), plan: () => planEvent(request) };
  }
  return undefined;
};
