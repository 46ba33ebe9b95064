import { isMonster } from "../combat/morale";
import { creaturesOn } from "../combat/sides";
import { has } from "../creatures/conditions";
import type { Monster } from "../creatures/types";
import { parseFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import { isInnate } from "../items/give";
import { isGoods } from "../items/types";
import { addExactly, toGold, toSilver } from "../money";
import { refuse } from "../refusal";
import { text } from "../text";
import { partyOn } from "./place";
import { livingMembers } from "./time";

const XP_PER_HIT_DIE = 100;

export const xpOf = ({ level }: Monster): number => XP_PER_HIT_DIE * (level || 0.5);

/** Rolls on a table. Goods go to the stash, and text such as "3d6 GP" is returned as coins. */
async function drawTreasure(play: Play, tableId: string): Promise<number> {
  const party = partyOn(play.table);
  const drawn = await play.table.world.almanac.draw(tableId);
  const coins = drawn?.name.replace(/\s*gp$/i, "") ?? "";
  if (drawn?.item) play.pay({ kind: "receive", who: party.id, items: [drawn.item] });
  else if (parseFormula(coins)) return Math.max(0, await play.rollQuietly(coins, ""));
  else if (drawn) play.note(party, drawn.name);
  return 0;
}

export function bank(play: Play, gold: number, xp: number): void {
  const who = play.table.world.partyId;
  if (gold) play.pay({ kind: "changeGold", who, by: gold });
  play.pay({ kind: "gainXP", who, amount: xp + Math.floor(gold) });
  if (gold)
    play.pay({
      kind: "offer",
      offers: [{ group: "split", label: text("Action.Split"), request: { action: "split", actor: who } }],
    });
}

export async function treasure(play: Play, { table }: { table: string }): Promise<void> {
  play.headline(text("Party.Treasure"), "party:treasure");
  bank(play, await drawTreasure(play, table), 0);
}

/** A roll of a monster's coins and hoard. */
export async function rollLoot(play: Play, { loot, name }: Pick<Monster, "loot" | "name">): Promise<number> {
  const coins = loot.coins ? Math.max(0, await play.rollQuietly(loot.coins, name)) : 0;
  return coins + (loot.table && (await play.chance(loot.chance)) ? await drawTreasure(play, loot.table) : 0);
}

/** What is left when the last monster is out of a fight. Those who fled take their goods with them. */
export async function victory(play: Play, order: { monsters: string[] }): Promise<void> {
  const monsters = creaturesOn(play.table, order.monsters).filter(isMonster);
  const to = play.table.world.partyId;
  let gold = 0;
  play.headline(text("Party.Victory"), "party:victory");
  for (const monster of monsters.filter((beaten) => !has(beaten, "fled"))) {
    gold = addExactly(gold, await rollLoot(play, monster));
    if (monster.gold) play.pay({ kind: "payGold", who: monster.id, to, amount: monster.gold });
    for (const item of monster.items
      .filter(isGoods)
      .filter((goods) => goods.price > 0 && goods.quantity > 0 && !isInnate(goods))) {
      // A monster's spells are innate, and a set stone leaves with its holder.
      if (item.type !== "crystal" && monster.items.includes(item))
        play.pay({ kind: "handOver", who: monster.id, to, item: item.id, quantity: item.quantity });
    }
  }
  bank(
    play,
    gold,
    monsters.reduce((total, monster) => total + xpOf(monster), 0),
  );
  await play.rules.onEvent(play, { moment: "victory", monsters: order.monsters });
}

/** Even shares in whole silver for the living characters. What won't divide stays in the purse. */
export function split(play: Play): void {
  const party = partyOn(play.table);
  const characters = livingMembers(play.table).filter(({ type }) => type === "character");
  const amount = characters.length && toGold(Math.floor(toSilver(party.gold) / characters.length));
  if (!amount) refuse("Refuse.NothingToSplit");
  play.headline(text("Action.Split"), "party:treasure");
  for (const { id } of characters) play.pay({ kind: "payGold", who: party.id, to: id, amount });
}

/** Moves gold between a member and the purse. A negative amount is taken out. */
export function deposit(play: Play, { amount }: { amount: number }): void {
  const [member, purse] = [play.actor.id, play.table.world.partyId];
  if (!amount) refuse("Refuse.BadMoney", { value: String(amount) });
  play.headline(text("Party.Purse"), "party:treasure");
  play.pay(
    amount > 0
      ? { kind: "payGold", who: member, to: purse, amount }
      : { kind: "payGold", who: purse, to: member, amount: -amount },
  );
}

export function takeFromStash(play: Play, order: { item: string; quantity?: number }): void {
  const party = partyOn(play.table);
  const item = party.items.filter(isGoods).find(({ id }) => id === order.item) ?? refuse("Refuse.WareGone");
  play.headline(item.name, item.img);
  play.pay({
    kind: "handOver",
    who: party.id,
    to: play.actor.id,
    item: item.id,
    quantity: order.quantity ?? item.quantity,
  });
}
