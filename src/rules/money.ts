import type { Keeper } from "./creatures/types";
import type { Play } from "./engine/play";
import type { Table } from "./engine/table";
import { refuse } from "./refusal";
import { mention, text } from "./text";

/** The most that any count may reach. */
export const MAX_AMOUNT = 1_000_000_000;

/** Money is worked in whole silver, so that it never drifts. */
export const toSilver = (gold: number): number => Math.round(gold * 10);
export const toGold = (silver: number): number => silver / 10;

/** Adds two stored numbers. None is finer than a tenth. */
export const addExactly = (a: number, b: number): number => toGold(toSilver(a) + toSilver(b));

export const isWholeSilver = (gold: number): boolean => Math.abs(gold * 10 - toSilver(gold)) < 1e-4;

export function addGold(keeper: Keeper, by: number): void {
  if (!isWholeSilver(by)) refuse("Refuse.BadMoney", { value: String(by) });
  const gold = addExactly(keeper.gold, by);
  if (gold < 0) refuse("Refuse.NoGold", { name: mention(keeper), needed: -by, gold: keeper.gold });
  if (gold > MAX_AMOUNT) refuse("Input.OutOfRange", { field: text("Pool.gold"), min: 0, max: MAX_AMOUNT, value: gold });
  keeper.gold = gold;
}

export function changeGold(table: Table, { who, by }: { who: string; by: number }): void {
  const keeper = table.actor(who);
  addGold(keeper, by);
  table.report(keeper, text(by < 0 ? "Row.GoldSpent" : "Row.GoldGained"), { amount: Math.abs(by), tone: "gold" });
}

export function payGold(table: Table, { who, to, amount }: { who: string; to: string; amount: number }): void {
  const [payer, payee] = [table.actor(who), table.actor(to)];
  if (!(amount >= 0)) refuse("Refuse.BadMoney", { value: String(amount) });
  addGold(payer, -amount);
  addGold(payee, amount);
  table.report(payee, text("Row.GoldGained"), { amount, tone: "gold", by: who });
}

export function giveGold(play: Play, { to, amount }: { to: string; amount: number }): void {
  const { actor, table } = play;
  const payee = table.actor(to);
  if (!(amount > 0 && amount <= MAX_AMOUNT))
    refuse("Input.OutOfRange", { field: text("Pool.gold"), min: toGold(1), max: MAX_AMOUNT, value: String(amount) });
  if (payee === actor) refuse("Refuse.SameOwner", { item: text("Pool.gold") });
  if (payee.type === "summon" || payee.type === "town")
    refuse("Refuse.DoesNotFit", { name: mention(payee), item: text("Pool.gold") });
  play.headline(text("Action.GiveGold"), "party:treasure");
  play.pay({ kind: "payGold", who: actor.id, to, amount });
}
