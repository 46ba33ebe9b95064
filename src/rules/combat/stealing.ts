import { rollSkill } from "../checks/skill-rolls";
import type { Creature, Monster } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { isStone } from "../items/types";
import { treasureIn } from "../items/worth";
import { goodsOn, hasPaid } from "../party/claims";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { monsterAt, spendAction } from "./commands";
import { engage, requireReach } from "./engaging";
import { meleeWeaponOf } from "./reactions";
import { atRandom } from "./routines";

export const isRobbed = (monster: Monster): boolean => monster.robbedAs === monster.id || hasPaid(monster);

function requireUnrobbed(monster: Monster): void {
  if (isRobbed(monster)) refuse("Refuse.Robbed", { name: mention(monster) });
}

export function markRobbed(draft: Draft, { who, ofCoins }: { who: string; ofCoins: boolean }): void {
  const monster = draft.creature(who);
  if (monster.type !== "monster") return;
  requireUnrobbed(monster);
  monster.robbedAs = who;
  if (ofCoins) monster.coinlessAs = who;
}

/** Stolen coins and valuables give XP, as they would among the spoils. */
function earn(context: ActionContext, { gifts }: Monster, worth: number): void {
  const amount = Math.floor(worth - gifts);
  if (amount > 0) context.onConfirm({ kind: "gainXP", who: context.draft.world.partyId, amount });
}

/** What it carries, and what it would have dropped. */
async function takeCoins(context: ActionContext, thief: Creature, monster: Monster): Promise<void> {
  const rolled = monster.loot.coins ? Math.max(0, await context.rollQuietly(monster.loot.coins, monster.name)) : 0;
  const { gold } = monster;
  if (!rolled && !gold) context.note(monster, text("Row.NothingToSteal"));
  if (gold) context.onConfirm({ kind: "payGold", who: monster.id, to: thief.id, amount: gold });
  if (rolled) context.onConfirm({ kind: "changeGold", who: thief.id, by: rolled });
  earn(context, monster, rolled + gold);
}

export async function steal(
  context: ActionContext,
  { to, modifier }: { to: string; modifier?: number },
): Promise<void> {
  const { draft } = context;
  const monster = monsterAt(context, to);
  requireUnrobbed(monster);
  const thief = spendAction(context);
  requireReach(draft, thief, monster, meleeWeaponOf(thief));
  const passed = await rollSkill(context, { skill: "steal", modifier });
  engage(context, thief, monster);
  if (passed) await rob(context, thief, monster);
  else context.note(thief, text("Row.FailsToSteal"));
}

/** A theft that has succeeded. What it brings is a find, and the party's luck. */
export async function rob(context: ActionContext, thief: Creature, monster: Monster): Promise<void> {
  const { draft } = context;
  context.isFind = context.isFateful = true;
  const { steal: named } = monster.loot;
  const listed = named ? await draft.world.content.goods(named) : undefined;
  if (named && !listed) context.note(monster, text("Row.StealGone", { item: named }), { secret: true });
  // What it fights with is in its hand, and a set stone goes only with its holder.
  const loose = goodsOn(monster).filter(
    (item) => !(item.type === "weapon" && item.routine) && !(isStone(item) && item.holder),
  );
  const carried = listed ? undefined : await atRandom(context, thief, loose);
  context.onConfirm({ kind: "markRobbed", who: monster.id, ofCoins: !listed && !carried });
  const worth = treasureIn(listed ? [listed] : carried ? [{ ...carried, quantity: 1 }] : []);
  if (listed) context.onConfirm({ kind: "receive", who: thief.id, items: [listed] });
  else if (carried)
    context.onConfirm({ kind: "handOver", who: monster.id, to: thief.id, item: carried.id, quantity: 1 });
  else await takeCoins(context, thief, monster);
  earn(context, monster, worth);
}
