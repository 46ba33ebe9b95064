import type { Monster } from "../creatures/types";
import { parseFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import { isGoods } from "../items/types";
import { toGold, toSilver } from "../money";
import { asRefused, refuse } from "../refusal";
import { mention, text } from "../text";
import { partyOn } from "./place";
import { livingMembers } from "./time";

/** Rolls on a table. Goods go to the stash, and text such as "3d6 GP" is returned as coins. */
async function drawTreasure(play: Play, tableId: string): Promise<number> {
  const party = partyOn(play.table);
  let gold = 0;
  for (const { name, item, missing } of await play.table.world.almanac.draw(tableId)) {
    const coins = name.replace(/\s*gp$/i, "");
    if (item) play.pay({ kind: "receive", who: party.id, items: [item] });
    else if (missing) play.note(party, text("Row.ResultGone", { name }), { secret: true });
    else if (parseFormula(coins)) gold += Math.max(0, await play.rollQuietly(coins, ""));
    else play.note(party, name);
  }
  return gold;
}

/** `carried` is gold that has already been taken from the beaten, and gives no XP. */
export function bank(play: Play, gold: number, xp: number, carried = 0): void {
  const who = play.table.world.partyId;
  if (gold) play.pay({ kind: "changeGold", who, by: gold });
  play.pay({ kind: "gainXP", who, amount: xp + Math.floor(gold) });
  if (gold || carried)
    play.pay({
      kind: "offer",
      offers: [{ group: "split", label: text("Action.Split"), request: { action: "split", actor: who } }],
    });
}

export async function treasure(play: Play, { table }: { table: string }): Promise<void> {
  play.headline(text("Party.Treasure"), "party:treasure");
  bank(play, await drawTreasure(play, table), 0);
}

/** A roll of a monster's coins and hoard. The GM is told of a part that can't be rolled, and the rest is paid. */
export async function rollLoot(play: Play, { loot, name }: Pick<Monster, "loot" | "name">): Promise<number> {
  const orNothing = (part: Promise<number>): Promise<number> =>
    part.catch((error: unknown) => {
      const reason = asRefused(error).refused;
      play.note(partyOn(play.table), text("Row.LootMissing", { name, reason }), { secret: true });
      return 0;
    });
  const coins = loot.coins ? Math.max(0, await orNothing(play.rollQuietly(loot.coins, name))) : 0;
  return coins + (loot.table && (await play.chance(loot.chance)) ? await orNothing(drawTreasure(play, loot.table)) : 0);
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
  if (amount < 0) requireMember(play);
  play.headline(text("Party.Purse"), "party:treasure");
  play.pay(
    amount > 0
      ? { kind: "payGold", who: member, to: purse, amount }
      : { kind: "payGold", who: purse, to: member, amount: -amount },
  );
}

function requireMember({ table, actor }: Play): void {
  table.require(table.world.members.includes(actor.id), "Refuse.NotMember", { name: mention(actor) });
}

export function takeFromStash(play: Play, order: { item: string; quantity?: number }): void {
  requireMember(play);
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
