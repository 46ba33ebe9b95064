import type { ActorState, Character, Monster } from "../creatures/types";
import { parseFormula } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { isGoods } from "../items/types";
import { treasureIn } from "../items/worth";
import { addExactly, toGold, toSilver } from "../money";
import { asRefused, refuse } from "../refusal";
import { mention, text } from "../text";
import { partyOn } from "./place";
import { livingMembers } from "./time";

/** Rolls on a table. Goods go to the stash, and text such as "3d6 GP" is returned as coins. */
export async function drawTreasure(context: ActionContext, tableId: string, tableName?: string): Promise<number> {
  const party = partyOn(context.draft);
  let gold = 0;
  context.usedChance = true;
  for (const { name, item, missing } of await context.draft.world.content.draw(tableId, tableName)) {
    const coins = name.replace(/\s*gp$/i, "");
    if (item) context.now({ kind: "receive", who: party.id, items: [item] });
    else if (missing) context.note(party, text("Row.ResultGone", { name }), { secret: true });
    else if (parseFormula(coins)) gold += Math.max(0, await context.rollQuietly(coins, ""));
    else context.note(party, name);
  }
  return gold;
}

const wealthOf = (party: ActorState | undefined): number =>
  party ? addExactly(party.gold, treasureIn(party.items)) : 0;

export const fortuneOf = (party: ActorState | undefined) => ({ gold: party?.gold ?? 0, all: wealthOf(party) });

/** Ends an action that found something. All the coins and valuables that it brought give XP, except the party's own `gifts`. */
export function bank(context: ActionContext, gold: number, xp: number, gifts = 0): void {
  const party = partyOn(context.draft);
  const who = context.draft.world.partyId;
  const { gold: goldBefore, all } = context.wealthBefore ?? fortuneOf(context.draft.world.load(who));
  if (gold) context.now({ kind: "changeGold", who, by: gold });
  const found = addExactly(wealthOf(party), -all - gifts);
  context.now({ kind: "gainXP", who, amount: xp + Math.max(0, Math.floor(found)) });
  if (party.gold !== goldBefore)
    context.now({
      kind: "offer",
      offers: [{ group: "split", label: text("Action.Split"), request: { action: "split", actor: who } }],
    });
}

export async function treasure(context: ActionContext, { table }: { table: string }): Promise<void> {
  context.headline(text("Party.Treasure"), "party:treasure");
  bank(context, await drawTreasure(context, table), 0);
}

/** The GM is told of a part of a treasure that can't be rolled, and the rest is paid. */
export const orUnpaid = (context: ActionContext, name: string, part: Promise<number>): Promise<number> =>
  part.catch((error: unknown) => {
    const reason = asRefused(error).refused;
    context.note(partyOn(context.draft), text("Row.LootMissing", { name, reason }), { secret: true });
    return 0;
  });

/** A roll of a monster's coins and hoard. */
export async function rollLoot(
  context: ActionContext,
  { loot, name }: Pick<Monster, "loot" | "name">,
): Promise<number> {
  const orNothing = (part: Promise<number>): Promise<number> => orUnpaid(context, name, part);
  const coins = loot.coins ? Math.max(0, await orNothing(context.rollQuietly(loot.coins, name))) : 0;
  return (
    coins + (loot.table && (await context.chance(loot.chance)) ? await orNothing(drawTreasure(context, loot.table)) : 0)
  );
}

/** Even shares in whole silver for the living characters. What won't divide stays in the purse. */
export function sharesOfPurse(draft: Draft): { characters: Character[]; amount: number } {
  const characters = livingMembers(draft).filter(({ type }) => type === "character");
  const amount = characters.length && toGold(Math.floor(toSilver(partyOn(draft).gold) / characters.length));
  return amount ? { characters, amount } : refuse("Refuse.NothingToSplit");
}

export function split(context: ActionContext): void {
  const party = partyOn(context.draft);
  const { characters, amount } = sharesOfPurse(context.draft);
  context.headline(text("Action.Split"), "party:treasure");
  for (const { id } of characters) context.now({ kind: "payGold", who: party.id, to: id, amount });
}

/** Moves gold between a member and the purse. A negative amount is taken out. */
export function deposit(context: ActionContext, { amount }: { amount: number }): void {
  const member = context.actor.id;
  const purse = context.draft.world.partyId;
  if (!amount) refuse("Refuse.BadMoney", { value: String(amount) });
  if (amount < 0) requireMember(context);
  context.headline(text("Party.Purse"), "party:treasure");
  context.now(
    amount > 0
      ? { kind: "payGold", who: member, to: purse, amount }
      : { kind: "payGold", who: purse, to: member, amount: -amount },
  );
}

export function requireMember({ draft, actor }: ActionContext): void {
  draft.require(draft.world.members.includes(actor.id), "Refuse.NotMember", { name: mention(actor) });
}

export function takeFromStash(context: ActionContext, order: { item: string; quantity?: number }): void {
  requireMember(context);
  const party = partyOn(context.draft);
  const item = party.items.filter(isGoods).find(({ id }) => id === order.item) ?? refuse("Refuse.WareGone");
  context.headline(item.name, item.img);
  context.now({
    kind: "handOver",
    who: party.id,
    to: context.actor.id,
    item: item.id,
    quantity: order.quantity ?? item.quantity,
  });
}
