import { hasPockets, type ActorState, type Carrier } from "./creatures/types";
import type { ActionContext } from "./engine/context";
import type { Draft } from "./engine/draft";
import { addExactly, isWholeSilver, MAX_AMOUNT, toGold } from "./money";
import { refuse } from "./refusal";
import { mention, text } from "./text";

export function addGold(carrier: Carrier, by: number): void {
  if (!isWholeSilver(by)) refuse("Refuse.BadMoney", { value: String(by) });
  const gold = addExactly(carrier.gold, by);
  if (gold < 0) refuse("Refuse.NoGold", { name: mention(carrier), needed: -by, gold: carrier.gold });
  if (gold > MAX_AMOUNT) refuse("Input.OutOfRange", { field: text("Pool.gold"), min: 0, max: MAX_AMOUNT, value: gold });
  carrier.gold = gold;
}

export function changeGold(draft: Draft, { who, by }: { who: string; by: number }): void {
  const carrier = draft.actor(who);
  addGold(carrier, by);
  draft.record(carrier, { event: by < 0 ? "goldSpent" : "goldGained", amount: Math.abs(by) });
}

export function noteGift(giver: ActorState, taker: ActorState, worth: number): void {
  if (taker.type === "monster" && giver.type !== "monster") taker.gifts = addExactly(taker.gifts, worth);
}

export function payGold(draft: Draft, { who, to, amount }: { who: string; to: string; amount: number }): void {
  const payer = draft.actor(who);
  const payee = draft.actor(to);
  if (!(amount >= 0)) refuse("Refuse.BadMoney", { value: String(amount) });
  addGold(payer, -amount);
  addGold(payee, amount);
  noteGift(payer, payee, amount);
  draft.record(payee, { event: "goldGained", amount, by: who });
}

export function giveGold(context: ActionContext, { to, amount }: { to: string; amount: number }): void {
  const { actor, draft } = context;
  const payee = draft.actor(to);
  if (!(amount > 0 && amount <= MAX_AMOUNT))
    refuse("Input.OutOfRange", { field: text("Pool.gold"), min: toGold(1), max: MAX_AMOUNT, value: String(amount) });
  if (payee === actor) refuse("Refuse.SameOwner", { item: text("Pool.gold") });
  if (!hasPockets(payee)) refuse("Refuse.DoesNotFit", { name: mention(payee), item: text("Pool.gold") });
  context.headline(text("Action.GiveGold"), "party:treasure");
  context.now({ kind: "payGold", who: actor.id, to, amount });
}
