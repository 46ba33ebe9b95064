import { rollSkill, type SkillOrder } from "../../checks/skills";
import { markOf, setMark } from "../../combat/marks";
import { fighters, foesOf, standing } from "../../combat/sides";
import { hasSpent } from "../../combat/spending";
import { bareCondition, hindrance, requireAble } from "../../creatures/conditions";
import { ruleEffect } from "../../creatures/effects";
import { isPerson, type Creature } from "../../creatures/types";
import type { Offer } from "../../engine/offers";
import { stamp } from "../../engine/offers";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { partyOn } from "../../party/place";
import { livingMembers } from "../../party/time";
import { refuse } from "../../refusal";
import { mention, text } from "../../text";
import { isOneOf } from "../../vocabulary";
import { spendPoints } from "./team";

export const TACTICS = ["box", "wedge", "circle"] as const;
const TACTIC_BONUSES = { box: { ac: 1, attack: -1 }, wedge: { attack: 1, ac: -1 }, circle: { meleeAttack: 2 } };
const GLORY = 2;

export const teamInFight = (table: Table): Creature[] => standing(table).filter(isPerson);

export const roundOf = (table: Table): number => table.combat?.round ?? refuse("Refuse.NoCombat");

export const isInTeamworkAttack = (table: Table, creature: Creature): boolean =>
  markOf(creature, "teamwork") === table.combat?.round;

/** All who join act on the leader's turn. If that has gone by, or the leader can't act, they act on their own. */
export function actingIn(table: Table, creature: Creature): Creature[] {
  if (!isInTeamworkAttack(table, creature)) return [creature];
  const team = teamInFight(table).filter((member) => isInTeamworkAttack(table, member));
  const leader = team.findLast((member) => markOf(member, "leads") === table.combat?.round);
  if (leader === creature) return [leader, ...team.filter((member) => member !== leader)];
  const waits = leader && !hindrance(leader, roundOf(table)) && team.indexOf(creature) < team.indexOf(leader);
  return waits ? [] : [creature];
}

/** Marks the whole team for this fight. What they all have already is not bought again. */
export function adopt(table: Table, { name, value }: { name: string; value: number }): void {
  const team = fighters(table).filter(isPerson);
  if (team.every((member) => markOf(member, name) === value)) refuse("Refuse.InForce");
  for (const { id } of team) setMark(table, { who: id, name, value });
}

export function takePart(play: Play, member: Creature): void {
  const round = roundOf(play.table);
  const glory = markOf(member, "glory") ? { attack: GLORY } : {};
  play.pay({ kind: "setMark", who: member.id, name: "teamwork", value: round });
  play.pay({
    kind: "afflict",
    who: member.id,
    effect: ruleEffect("teamwork", text("Team.Attack"), { doubling: 1, ...glory }, round),
  });
}

function requireFresh(table: Table, member: Creature): void {
  requireAble(table, member);
  if (!isPerson(member)) refuse("Refuse.NotCharacter");
  table.require(!hasSpent(member, "action") && !isInTeamworkAttack(table, member), "Refuse.AlreadyActed", {
    name: mention(member),
  });
}

/** A free action at the start of the round. The others join from its card. */
export function callTeamworkAttack(play: Play): void {
  const { creature: leader, table } = play;
  const round = roundOf(table);
  requireFresh(table, leader);
  play.headline(text("Team.Attack"), "assault:all");
  spendPoints(play, 1);
  takePart(play, leader);
  play.pay({ kind: "setMark", who: leader.id, name: "leads", value: round });
  const others = teamInFight(table).filter(
    (member) => member !== leader && !hasSpent(member, "action") && !hindrance(member, round),
  );
  const offers = others.map((member): Offer => ({
    group: `join:${member.id}`,
    label: text("Team.Join", { name: mention(member) }),
    request: {
      action: "optional",
      name: "joinTeamworkAttack",
      actor: member.id,
      order: {},
      since: [stamp(table, member, "action")],
    },
  }));
  play.pay({ kind: "offer", offers });
}

export function joinTeamworkAttack(play: Play): void {
  requireFresh(play.table, play.creature);
  play.headline(text("Team.Attack"), "assault:all");
  takePart(play, play.creature);
}

/** Those who took part lose their turn in the next round. */
export function payForTeamworkAttack(play: Play, round: number): void {
  for (const member of fighters(play.table)) {
    if (markOf(member, "teamwork") === round)
      play.cause({ kind: "afflict", who: member.id, effect: bareCondition("recovering", round + 1) });
  }
}

export async function assist(play: Play, order: SkillOrder): Promise<void> {
  spendPoints(play, 1);
  const passed = await rollSkill(play, order);
  play.note(partyOn(play.table), text(passed ? "Team.AllSucceed" : "Team.AllFail"), { tone: passed ? "heal" : "hurt" });
  if (!passed || order.skill !== "stealth") return;
  for (const { id } of livingMembers(play.table)) play.cause({ kind: "place", who: id, position: "concealed" });
}

export function formUp(play: Play, { tactic }: { tactic: string }): void {
  const { table } = play;
  if (!isOneOf(TACTICS, tactic)) refuse("Refuse.Unknown", { value: tactic, choices: TACTICS.join(", ") });
  roundOf(table);
  const team = teamInFight(table);
  const [first] = team;
  table.require(
    tactic !== "circle" || (first !== undefined && team.length > foesOf(table, first).length),
    "Refuse.Outnumbered",
  );
  play.headline(text(`Team.Tactic.${tactic}`), "type:party");
  play.pay({ kind: "optional", name: "adopt", detail: { name: "tactic", value: TACTICS.indexOf(tactic) } });
  spendPoints(play, 1);
  for (const { id } of fighters(table).filter(isPerson)) {
    play.pay({ kind: "setMark", who: id, name: "circle", value: tactic === "circle" ? 1 : null });
    play.pay({
      kind: "afflict",
      who: id,
      effect: ruleEffect("tactic", text(`Team.Tactic.${tactic}`), TACTIC_BONUSES[tactic], "fightEnd"),
    });
  }
}
