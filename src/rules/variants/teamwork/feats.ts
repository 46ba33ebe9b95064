import { checkTerms, D20 } from "../../checks/checks";
import { creaturesOn, fighters } from "../../combat/sides";
import { bareCondition, isDown, isOut } from "../../creatures/conditions";
import { isPerson } from "../../creatures/types";
import type { Offer } from "../../engine/offers";
import type { Play } from "../../engine/play";
import { addExactly, isWholeSilver, toGold, toSilver } from "../../money";
import type { Claim } from "../../party/claims";
import { partyOn } from "../../party/place";
import { bank, rollLoot } from "../../party/treasure";
import { refuse } from "../../refusal";
import { mention, text } from "../../text";
import { isInTeamworkAttack, roundOf, takePart, teamInFight } from "./manoeuvres";
import { hasFeat, spendPoints, teamOn } from "./team";

const INTIMIDATION_PER_MEMBER = 10;

/** One holding costs half. To move the discount, give up the old one or pay the rest of its price. */
export function buyHeadquarters(
  play: Play,
  { name, price, keepOld }: { name: string; price: number; keepOld?: boolean },
): void {
  if (!(price >= 0) || !isWholeSilver(price)) refuse("Refuse.BadMoney", { value: String(price) });
  spendPoints(play, 0, "weRule");
  const discount = toGold(Math.floor(toSilver(price) / 2));
  const cost = addExactly(price - discount, keepOld ? teamOn(play.table).discount : 0);
  play.remark(name);
  play.pay({ kind: "changeGold", who: play.table.world.partyId, by: -cost });
  play.pay({ kind: "optional", name: "changeTeam", detail: { set: { headquarters: name, discount } } });
}

export function offerTreasureHoard(play: Play, claims: Claim[]): void {
  if (!hasFeat(play.table, "treasureHoard")) return;
  const rich = claims.filter(({ fled, loot }) => !fled && (loot.coins || loot.table));
  const offers = [...new Map(rich.map((monster) => [JSON.stringify(monster.loot), monster])).values()].map(
    (monster): Offer => ({
      group: "hoard",
      label: text("Team.Hoard", { name: play.table.find(monster.id) ? mention(monster) : monster.name }),
      request: {
        action: "optional",
        name: "treasureHoard",
        actor: play.table.world.partyId,
        order: { name: monster.name, loot: monster.loot },
      },
    }),
  );
  play.pay({ kind: "offer", offers });
}

export async function treasureHoard(play: Play, monster: Parameters<typeof rollLoot>[1]): Promise<void> {
  spendPoints(play, 1, "treasureHoard");
  bank(play, await rollLoot(play, monster), 0);
}

/** Ending the combat can't be taken back. */
function endFight(play: Play): void {
  play.final = true;
  play.pay({ kind: "closeCombat" });
}

export function cheatDeath(play: Play): void {
  const { table } = play;
  roundOf(table);
  const team = fighters(table).filter(isPerson);
  const { session } = partyOn(table);
  table.require(team.every(isDown), "Refuse.StillStanding");
  table.require(teamOn(table).cheatedIn !== session, "Refuse.OncePerSession");
  spendPoints(play, 1, "cheatDeath");
  play.pay({ kind: "optional", name: "changeTeam", detail: { set: { cheatedIn: session } } });
  for (const member of team)
    if (isDown(member) && !member.fight.longDead) play.pay({ kind: "heal", who: member.id, amount: 1, revives: true });
  endFight(play);
}

export function gloryOfBattle(play: Play): void {
  const { table } = play;
  roundOf(table);
  play.pay({ kind: "optional", name: "adopt", detail: { name: "glory", value: 1 } });
  spendPoints(play, 1, "gloryOfBattle");
  for (const member of fighters(table).filter(isPerson)) if (isInTeamworkAttack(table, member)) takePart(play, member);
}

export function emergencyRetreat(play: Play): void {
  roundOf(play.table);
  spendPoints(play, 1, "emergencyRetreat");
  play.note(partyOn(play.table), text("Team.Escapes"));
  endFight(play);
}

/** Everyone rolls CHA once, and the sum is held against each foe named. */
export async function fearsomeRoster(play: Play, { targets }: { targets: string[] }): Promise<void> {
  const { table } = play;
  roundOf(table);
  const foes = creaturesOn(table, [...new Set(targets)]).filter((foe) => foe.side === "foe" && !isOut(foe));
  if (!foes.length) refuse("Refuse.PickTarget");
  spendPoints(play, foes.length, "fearsomeRoster");
  const team = teamInFight(table);
  let total = 0;
  for (const member of team) {
    total += (
      await play.roll(member, {
        kind: "plain",
        label: text("Ability.cha"),
        dice: D20,
        terms: checkTerms(member, "cha", "check"),
      })
    ).total;
  }
  for (const foe of foes) {
    if (total >= INTIMIDATION_PER_MEMBER * team.length + 2 * foe.level)
      play.cause({ kind: "afflict", who: foe.id, effect: bareCondition("fled", "fightEnd") });
    else play.note(foe, text("Row.Holds"));
  }
}
