import { trySkill, type SkillOrder } from "../../rules/checks/skill-rolls";
import { fighters, foesOf, standing } from "../../rules/combat/sides";
import { hasSpent } from "../../rules/combat/spending";
import { bareCondition, hindrance, isOut, requireAble } from "../../rules/creatures/conditions";
import { ruleEffect } from "../../rules/creatures/lasting-effects";
import { isPerson, type Creature } from "../../rules/creatures/types";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { stamp, type Offer } from "../../rules/engine/offers";
import { partyOn } from "../../rules/party/place";
import { livingMembers } from "../../rules/party/time";
import { refuse } from "../../rules/refusal";
import { mark } from "../../rules/schema/stores";
import { sameValue } from "../../rules/schema/values";
import { mention, text } from "../../rules/text";
import { isOneOf } from "../../rules/vocabulary";
import { manoeuvre } from "./fields";
import { spendPoints, teamChange, teamRequest } from "./team";
import { TACTICS } from "./vocabulary";

const TACTIC_BONUSES = { box: { ac: 1, attack: -1 }, wedge: { attack: 1, ac: -1 }, circle: { meleeAttack: 2 } };
const GLORY = 2;

export const teamInFight = (draft: Draft): Creature[] => standing(draft).filter(isPerson);

export const roundOf = (draft: Draft): number => draft.combat?.round ?? refuse("Refuse.NoCombat");

export const isInTeamworkAttack = (draft: Draft, creature: Creature): boolean =>
  manoeuvre.of(creature).joinedIn === draft.combat?.round;

/** All who join act on the leader's turn. If that has gone by, or the leader can't act, they act on their own. */
export function actingIn(draft: Draft, creature: Creature): Creature[] {
  if (!isInTeamworkAttack(draft, creature)) return [creature];
  const team = teamInFight(draft).filter((member) => isInTeamworkAttack(draft, member));
  const leader = team.findLast((member) => manoeuvre.of(member).ledIn === draft.combat?.round);
  if (leader === creature) return [leader, ...team.filter((member) => member !== leader)];
  const waits = leader && !hindrance(leader, roundOf(draft)) && team.indexOf(creature) < team.indexOf(leader);
  return waits ? [] : [creature];
}

/** Marks the whole team for this fight. What they all have already is not bought again. */
export function adopt(draft: Draft, marks: Partial<Pick<ReturnType<typeof manoeuvre.of>, "glory" | "tactic">>): void {
  const team = fighters(draft).filter(isPerson);
  if (team.every((member) => sameValue(manoeuvre.of(member), { ...manoeuvre.of(member), ...marks })))
    refuse("Refuse.InForce");
  for (const member of team) mark(draft, manoeuvre.change(member, marks));
}

export function takePart(context: ActionContext, member: Creature): void {
  const round = roundOf(context.draft);
  const glory = manoeuvre.of(member).glory ? { attack: GLORY } : {};
  context.now(manoeuvre.change(member, { joinedIn: round }));
  context.now({
    kind: "afflict",
    who: member.id,
    effect: ruleEffect("teamwork", text("Team.Attack"), { doubling: 1, ...glory }, round),
  });
}

export function requireFresh(draft: Draft, member: Creature): void {
  requireAble(draft, member);
  if (!isPerson(member)) refuse("Refuse.NotCharacter");
  draft.require(!hasSpent(member, "action") && !isInTeamworkAttack(draft, member), "Refuse.AlreadyActed", {
    name: mention(member),
  });
}

/** A free action at the start of the round. The others join from its card. */
export function callTeamworkAttack(context: ActionContext): void {
  const { creature: leader, draft } = context;
  const round = roundOf(draft);
  requireFresh(draft, leader);
  context.headline(text("Team.Attack"), "assault:all");
  spendPoints(context, 1);
  takePart(context, leader);
  context.now(manoeuvre.change(leader, { ledIn: round }));
  const others = teamInFight(draft).filter(
    (member) => member !== leader && !hasSpent(member, "action") && !hindrance(member, round),
  );
  const offers = others.map((member): Offer => ({
    group: `join:${member.id}`,
    label: text("Team.Join", { name: mention(member) }),
    request: { ...teamRequest("joinTeamworkAttack", member.id, {}), since: [stamp(draft, member, "action")] },
  }));
  context.now({ kind: "offer", offers });
}

export function joinTeamworkAttack(context: ActionContext): void {
  requireFresh(context.draft, context.creature);
  context.headline(text("Team.Attack"), "assault:all");
  takePart(context, context.creature);
}

/** Those who took part lose their turn in the next round. */
export function payForTeamworkAttack(context: ActionContext, round: number): void {
  for (const member of fighters(context.draft)) {
    if (manoeuvre.of(member).joinedIn === round)
      context.onConfirm({ kind: "afflict", who: member.id, effect: bareCondition("recovering", round + 1) });
  }
}

/** Whoever waited for a leader whose turn has passed, or who has fallen or gone, has no part in the attack to pay for. */
export function releaseLeftOut(context: ActionContext, who: string): void {
  const { draft } = context;
  const order = draft.combat?.fighters ?? [];
  const hasHadTurn = ({ id }: Creature): boolean => order.indexOf(id) <= order.indexOf(who);
  const leads = (member: Creature): boolean => manoeuvre.of(member).ledIn === draft.combat?.round;
  const team = teamInFight(draft).filter((member) => isInTeamworkAttack(draft, member));
  if (team.some((member) => leads(member) && !hasHadTurn(member) && !isOut(member))) return;
  for (const member of team) {
    if (leads(member) || hasSpent(member, "action") || !hasHadTurn(member)) continue;
    context.onConfirm(manoeuvre.change(member, { joinedIn: null }));
    const bonus = member.effects.find(({ tag }) => tag === "teamwork");
    if (bonus) context.onConfirm({ kind: "dropEffect", who: member.id, effect: bonus.id });
  }
}

export async function assist(context: ActionContext, order: SkillOrder): Promise<void> {
  spendPoints(context, 1);
  const passed = await trySkill(context, order);
  context.note(partyOn(context.draft), text(passed ? "Team.AllSucceed" : "Team.AllFail"), {
    tone: passed ? "heal" : "hurt",
  });
  if (!passed || order.skill !== "stealth") return;
  for (const { id } of livingMembers(context.draft))
    context.onConfirm({ kind: "place", who: id, position: "concealed" });
}

export function formUp(context: ActionContext, { tactic }: { tactic: string }): void {
  const { draft } = context;
  if (!isOneOf(TACTICS, tactic)) refuse("Refuse.Unknown", { value: tactic, choices: TACTICS.join(", ") });
  roundOf(draft);
  const team = teamInFight(draft);
  const [first] = team;
  draft.require(
    tactic !== "circle" || (first !== undefined && team.length > foesOf(draft, first).length),
    "Refuse.Outnumbered",
  );
  context.headline(text(`Team.Tactic.${tactic}`), "type:party");
  context.now(teamChange("adopt", { tactic }));
  spendPoints(context, 1);
  for (const { id } of fighters(draft).filter(isPerson)) {
    context.now({
      kind: "afflict",
      who: id,
      effect: ruleEffect("tactic", text(`Team.Tactic.${tactic}`), TACTIC_BONUSES[tactic], "fightEnd"),
    });
  }
}
