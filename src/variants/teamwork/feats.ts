import { checkTerms, D20 } from "../../rules/checks/checks";
import { creaturesOn, fighters } from "../../rules/combat/sides";
import { bareCondition, isDown, isOut } from "../../rules/creatures/conditions";
import { isPerson } from "../../rules/creatures/types";
import type { ActionContext } from "../../rules/engine/context";
import type { Offer } from "../../rules/engine/offers";
import { addExactly, isWholeSilver, toGold, toSilver } from "../../rules/money";
import type { Claim } from "../../rules/party/claims";
import { partyOn } from "../../rules/party/place";
import { bank, rollLoot } from "../../rules/party/treasure";
import { refuse } from "../../rules/refusal";
import { mention, text } from "../../rules/text";
import { isInTeamworkAttack, roundOf, takePart, teamInFight } from "./manoeuvres";
import { hasFeat, spendPoints, teamChange, teamOn, teamRequest } from "./team";

const INTIMIDATION_PER_MEMBER = 10;

/** One holding costs half. To move the discount, give up the old one or pay the rest of its price. */
export function buyHeadquarters(
  context: ActionContext,
  { name, price, keepOld }: { name: string; price: number; keepOld?: boolean },
): void {
  if (!(price >= 0) || !isWholeSilver(price)) refuse("Refuse.BadMoney", { value: String(price) });
  spendPoints(context, 0, "weRule");
  const discount = toGold(Math.floor(toSilver(price) / 2));
  const cost = addExactly(price - discount, keepOld ? teamOn(context.draft).discount : 0);
  context.remark(name);
  context.now({ kind: "changeGold", who: context.draft.world.partyId, by: -cost });
  context.now(teamChange("changeTeam", { set: { headquarters: name, discount } }));
}

export function offerTreasureHoard(context: ActionContext, claims: Claim[]): void {
  if (!hasFeat(context.draft, "treasureHoard")) return;
  const rich = claims.filter(({ fled, loot }) => !fled && (loot.coins || loot.table));
  const offers = [...new Map(rich.map((monster) => [JSON.stringify(monster.loot), monster])).values()].map(
    (monster): Offer => ({
      group: "hoard",
      label: text("Team.Hoard", { name: context.draft.find(monster.id) ? mention(monster) : monster.name }),
      request: teamRequest("treasureHoard", context.draft.world.partyId, { name: monster.name, loot: monster.loot }),
    }),
  );
  context.now({ kind: "offer", offers });
}

export async function treasureHoard(context: ActionContext, monster: Parameters<typeof rollLoot>[1]): Promise<void> {
  spendPoints(context, 1, "treasureHoard");
  bank(context, await rollLoot(context, monster), 0);
}

/** Ending the combat can't be taken back. */
function endFight(context: ActionContext): void {
  context.final = true;
  context.now({ kind: "closeCombat" });
}

export function cheatDeath(context: ActionContext): void {
  const { draft } = context;
  roundOf(draft);
  const team = fighters(draft).filter(isPerson);
  const { session } = partyOn(draft);
  draft.require(team.every(isDown), "Refuse.StillStanding");
  draft.require(teamOn(draft).cheatedIn !== session, "Refuse.OncePerSession");
  spendPoints(context, 1, "cheatDeath");
  context.now(teamChange("changeTeam", { set: { cheatedIn: session } }));
  for (const member of team)
    if (isDown(member) && !member.fight.longDead)
      context.now({ kind: "heal", who: member.id, amount: 1, revives: true });
  endFight(context);
}

export function gloryOfBattle(context: ActionContext): void {
  const { draft } = context;
  roundOf(draft);
  context.now(teamChange("adopt", { glory: true }));
  spendPoints(context, 1, "gloryOfBattle");
  for (const member of fighters(draft).filter(isPerson))
    if (isInTeamworkAttack(draft, member)) takePart(context, member);
}

export function emergencyRetreat(context: ActionContext): void {
  roundOf(context.draft);
  spendPoints(context, 1, "emergencyRetreat");
  context.note(partyOn(context.draft), text("Team.Escapes"));
  endFight(context);
}

/** Everyone rolls CHA once, and the sum is held against each foe named. */
export async function fearsomeRoster(context: ActionContext, { targets }: { targets: string[] }): Promise<void> {
  const { draft } = context;
  roundOf(draft);
  const foes = creaturesOn(draft, [...new Set(targets)]).filter((foe) => foe.side === "foe" && !isOut(foe));
  if (!foes.length) refuse("Refuse.PickTarget");
  spendPoints(context, foes.length, "fearsomeRoster");
  const team = teamInFight(draft);
  let total = 0;
  for (const member of team) {
    total += (
      await context.roll(member, {
        kind: "plain",
        label: text("Ability.cha"),
        dice: D20,
        terms: checkTerms(member, "cha", "check"),
      })
    ).total;
  }
  for (const foe of foes) {
    if (total >= INTIMIDATION_PER_MEMBER * team.length + 2 * foe.level)
      context.onConfirm({ kind: "afflict", who: foe.id, effect: bareCondition("fled", "fightEnd") });
    else context.note(foe, text("Row.Holds"));
  }
}
