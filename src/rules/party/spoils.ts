import type { Monster } from "../creatures/types";
import type { Play } from "../engine/play";
import type { Table } from "../engine/table";
import { addExactly } from "../money";
import { text } from "../text";
import { goodsOn, hasPaid, type Claim } from "./claims";
import { partyOn } from "./place";
import { bank, rollLoot } from "./treasure";

export function markPaid(table: Table, { who }: { who: string }): void {
  const monster = table.creature(who);
  if (monster.type === "monster") monster.paidAs = who;
}

/** A monster that is still there hands over what it has now. A set stone leaves with its holder. */
function strip(play: Play, claim: Claim, monster: Monster | undefined): void {
  const to = play.table.world.partyId;
  const { gold } = monster ?? claim;
  if (gold)
    play.pay(
      monster ? { kind: "payGold", who: monster.id, to, amount: gold } : { kind: "changeGold", who: to, by: gold },
    );
  if (!monster) {
    if (claim.goods.length) play.pay({ kind: "receive", who: to, items: claim.goods });
    return;
  }
  for (const item of goodsOn(monster)) {
    if (item.type !== "crystal" && monster.items.includes(item))
      play.pay({ kind: "handOver", who: monster.id, to, item: item.id, quantity: item.quantity });
  }
}

/** Every beaten monster gives its XP. Those who fled take their goods with them. */
export async function victory(play: Play, { claims }: { claims: Claim[] }): Promise<void> {
  let [gold, xp] = [0, 0];
  const purse = partyOn(play.table).gold;
  play.headline(text(play.table.combat ? "Party.Victory" : "Party.Spoils"), "party:victory");
  for (const claim of claims) {
    const found = play.table.find(claim.id);
    const monster = found?.type === "monster" ? found : undefined;
    if (monster && hasPaid(monster)) continue;
    if (monster) play.pay({ kind: "markPaid", who: monster.id });
    xp += claim.xp;
    if (claim.fled) continue;
    gold = addExactly(gold, await rollLoot(play, claim));
    strip(play, claim, monster);
  }
  bank(play, gold, xp, partyOn(play.table).gold - purse);
  await play.rules.onEvent(play, { moment: "victory", claims });
}
