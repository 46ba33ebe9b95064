import { takeHoard } from "../campaign/hoards";
import { isUntouched, isWipedOut } from "../campaign/roster";
import { kindName } from "../combat/letters";
import type { Monster } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addExactly } from "../money";
import { text } from "../text";
import { goodsOn, hasPaid, type Claim } from "./claims";
import { bank, rollLoot } from "./treasure";

export function markPaid(draft: Draft, { who }: { who: string }): void {
  const monster = draft.creature(who);
  if (monster.type === "monster") monster.paidAs = who;
}

/** A monster that is still there hands over what it has now. A set stone leaves with its holder. */
function strip(context: ActionContext, claim: Claim, monster: Monster | undefined): void {
  const to = context.draft.world.partyId;
  const { gold } = monster ?? claim;
  if (gold)
    context.now(
      monster ? { kind: "payGold", who: monster.id, to, amount: gold } : { kind: "changeGold", who: to, by: gold },
    );
  if (!monster) {
    if (claim.goods.length) context.now({ kind: "receive", who: to, items: claim.goods });
    return;
  }
  for (const item of goodsOn(monster)) {
    if (item.type !== "crystal" && monster.items.includes(item))
      context.now({ kind: "handOver", who: monster.id, to, item: item.id, quantity: item.quantity });
  }
}

/** Every beaten monster gives its XP. Those who fled take their goods with them. `encounters` are those in the fight. */
export async function victory(
  context: ActionContext,
  { claims, encounters = [] }: { claims: Claim[]; encounters?: string[] },
): Promise<void> {
  let gold = 0;
  let xp = 0;
  let gifts = 0;
  context.headline(text(context.draft.combat ? "Party.Victory" : "Party.Spoils"), "party:victory");
  for (const claim of claims) {
    const found = context.draft.find(claim.id);
    const monster = found?.type === "monster" ? found : undefined;
    if (monster && hasPaid(monster)) continue;
    if (monster) context.now({ kind: "markPaid", who: monster.id });
    // Nobody learns the name of a monster that was never seen.
    if (!(monster ?? claim).hidden) context.record(context.actor, { event: "beaten", name: kindName(claim) });
    xp += claim.xp;
    if (claim.fled) continue;
    gold = addExactly(gold, await rollLoot(context, claim));
    gifts += (monster ?? claim).gifts ?? 0;
    strip(context, claim, monster);
  }
  for (const encounter of encounters.map((id) => context.draft.find(id))) {
    if (encounter?.type !== "encounter") continue;
    context.now({ kind: "markBeaten", who: encounter.id, monsters: claims.map(({ id }) => id) });
    // A fight that was broken off wins only the encounters that have nobody left.
    const isWon = context.draft.combat ? !isUntouched(encounter) : isWipedOut(encounter);
    if (isWon && !encounter.paid) gold = addExactly(gold, await takeHoard(context, encounter));
  }
  bank(context, gold, xp, gifts);
  await context.rules.onEvent(context, { moment: "victory", claims });
}
