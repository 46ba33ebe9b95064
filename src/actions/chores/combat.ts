import { flagOf, flagPath } from "../../foundry/documents";
import { gmsOnly } from "../../foundry/generation";
import { PARTY_UUID } from "../../foundry/system";
import { moraleStage } from "../../rules/combat/morale";
import { dueTicks, UNSTARTED, type TurnMark } from "../../rules/combat/turn-clock";
import { standing } from "../../rules/combat/sides";
import { sitsOut } from "../../rules/combat/turns";
import { hindrance } from "../../rules/creatures/conditions";
import { isCreature } from "../../rules/creatures/types";
import type { Difference } from "../../rules/engine/differences";
import type { Chore } from "../commit/desk";
import type { Work } from "../commit/writer";
import { fightersIn, tableAround } from "../world";
import { planEvent } from "./event-plan";

const OUT = ["dead", "unconscious", "fled", "surrendered"];

const record = ({ uuid }: Combat.Implementation, flag: string, to: unknown): Difference[] => [
  { op: "swap", doc: uuid, path: flagPath(flag), from: null, to },
];

/** Passes over a turn with nothing to do in it, the first time that it comes up, while the fight can still go on. */
function skipIdleTurn(combat: Combat.Implementation): Difference[] {
  const { uuid: doc, round, turn, turns } = combat;
  const table = tableAround({ actor: PARTY_UUID, combat: doc });
  const acting = table.find(combat.combatant?.actor?.uuid ?? "");
  const left = standing(table);
  const goesOn = new Set(left.map(({ side }) => side)).size > 1 && left.some((creature) => !hindrance(creature, 0));
  if (!isCreature(acting) || !sitsOut(acting, round) || !goesOn) return [];
  const next = ((turn ?? 0) + 1) % turns.length;
  return [
    { op: "swap", doc, path: "turn", from: turn, to: next },
    { op: "swap", doc, path: "round", from: round, to: next ? round : round + 1 },
  ];
}

function passingTime(combat: Combat.Implementation): Work | undefined {
  const mark = (flagOf(combat, "clock") as TurnMark | undefined) ?? UNSTARTED;
  const due = dueTicks(mark, combat.round, fightersIn(combat), combat.combatant?.actor?.uuid);
  if (!due) return undefined;
  const request = { action: "passTime", actor: PARTY_UUID, combat: combat.uuid, events: due.events } as const;
  const starts = due.events.at(-1)?.moment === "turnStart";
  const plan = () =>
    planEvent(request, [...record(combat, "clock", due.mark), ...(starts ? skipIdleTurn(combat) : [])]);
  return {
    id: `${combat.uuid}:${due.mark.round}:${due.mark.started.length}`,
    plan,
  };
}

const monstersIn = (combat: Combat.Implementation) =>
  combat.combatants.contents.flatMap(({ actor }) => (actor?.type === "monster" ? [actor] : []));

const isOut = ({ statuses }: Actor.Implementation): boolean => OUT.some((status) => statuses.has(status));

/** Each monster is looted once, even if its death is undone or more of them join. */
function spoils(combat: Combat.Implementation): Work | undefined {
  const all = monstersIn(combat);
  const looted = (flagOf(combat, "looted") as string[] | undefined) ?? [];
  const monsters = all.map(({ uuid }) => uuid).filter((uuid) => !looted.includes(uuid));
  if (!monsters.length || !all.every(isOut)) return undefined;
  const request = { action: "victory", actor: PARTY_UUID, combat: combat.uuid, monsters } as const;
  return {
    id: `${combat.uuid}:victory:${looted.length}`,
    plan: () => planEvent(request, record(combat, "looted", [...looted, ...monsters])),
  };
}

function shakenMorale(combat: Combat.Implementation): Work | undefined {
  const monsters = monstersIn(combat);
  const stage = moraleStage(monsters.filter(isOut).length, monsters.length);
  const checked = (flagOf(combat, "morale") as number | undefined) ?? 0;
  if (stage === checked) return undefined;
  const id = `${combat.uuid}:morale:${stage}`;
  const bookkeeping = record(combat, "morale", stage);
  // The stage falls when a death is undone, and its check is then due again.
  if (stage < checked)
    return { id, plan: () => Promise.resolve({ id: foundry.utils.randomID(), differences: bookkeeping, marks: [] }) };
  return {
    id,
    plan: () => planEvent({ action: "sideMorale", actor: PARTY_UUID, combat: combat.uuid }, bookkeeping, gmsOnly()),
  };
}

/** Time and morale are worked out from the state of each combat, so a reload or a second tab changes nothing. */
export const runCombats: Chore = () =>
  game.combats
    .filter(({ started }) => started)
    .reduce<Work | undefined>(
      (work, combat) => work ?? passingTime(combat) ?? shakenMorale(combat) ?? spoils(combat),
      undefined,
    );
