import type { Keeper } from "./creatures/types";
import type { Table } from "./engine/table";
import { refuse } from "./refusal";
import { mention, text } from "./text";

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
