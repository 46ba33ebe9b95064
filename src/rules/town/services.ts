// The inn and the temple.
import { has } from "../creatures/conditions";
import { heal } from "../creatures/health";
import { dropEffect } from "../creatures/lasting-effects";
import type { Carrier, Creature, LastingEffect, Town } from "../creatures/types";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addExactly, toGold, toSilver } from "../money";
import { partyOn } from "../party/place";
import { livingMembers, sleepAll } from "../party/time";
import { requireMember } from "../party/treasure";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { AILMENTS, type Condition } from "../vocabulary";
import { requireInTown, townAt } from "./stock";

/** Someone can be raised until this many town turns have passed since they died. */
const WEEKS_TO_RAISE = 2;
const BOONS: Condition[] = ["flying", "invisible"];

function visit(context: ActionContext, id: string, service: "inn" | "temple"): Town {
  const town = townAt(context.draft, id);
  requireMember(context);
  requireInTown(context.draft, town);
  context.draft.require(town[service], "Refuse.NoService", { name: mention(town), service: text(`Field.${service}`) });
  context.headline(text(`Field.${service}`), service === "inn" ? "time:sleep" : "town:temple");
  context.remark(town.name);
  return town;
}

/** The purse pays as much as it can, then any others named, and whoever asks pays the rest. */
function pay(context: ActionContext, price: number, ...others: Carrier[]): void {
  let left = price;
  for (const { id, gold } of [partyOn(context.draft), ...others]) {
    const share = Math.min(left, gold);
    if (share) context.now({ kind: "changeGold", who: id, by: -share });
    left = addExactly(left, -share);
  }
  if (left) context.now({ kind: "changeGold", who: context.actor.id, by: -left });
}

export const innBill = (draft: Draft, { innPrice }: Town): number =>
  toGold(toSilver(innPrice) * livingMembers(draft).length);

export async function lodge(context: ActionContext, { to }: { to: string }): Promise<void> {
  pay(context, innBill(context.draft, visit(context, to, "inn")));
  await sleepAll(context, true);
}

export const raisePriceOf = ({ raisePrice }: Town, { level }: Creature): number =>
  toGold(toSilver(raisePrice) * Math.max(1, level));
export const canBeRaised = ({ world }: Draft, { fight }: Creature): boolean =>
  world.runsItself === true || fight.weeksDead < WEEKS_TO_RAISE;

/** With no GM to find another way, a temple takes what the party has. */
export function raisingBill(draft: Draft, town: Town, patient: Creature): number {
  const price = raisePriceOf(town, patient);
  return draft.world.runsItself ? Math.min(price, addExactly(partyOn(draft).gold, patient.gold)) : price;
}

/** The lasting effects that a temple would end: those with a harmful condition, and any other harm that won't pass by itself. */
export const afflictionsOf = ({ effects }: Creature): LastingEffect[] =>
  effects.filter(({ conditions, carried, until, casting, eachRound, modifiers }) => {
    const harms = modifiers.some(({ value }) => value < 0) || eachRound?.some(({ type }) => type) === true;
    return (
      !carried &&
      (conditions.some((one) => AILMENTS.includes(one) && !BOONS.includes(one)) ||
        (harms && !casting && until === undefined))
    );
  });

/** Checked again at the commit, so that two who ask together pay once. */
export function bless(draft: Draft, { who, effect }: { who: string; effect?: string }): void {
  const patient = draft.person(who);
  const name = mention(patient);
  if (effect) {
    if (!afflictionsOf(patient).some(({ id }) => id === effect)) refuse("Refuse.NoLongerHas", { name });
    dropEffect(draft, { who, effect });
    return;
  }
  if (!has(patient, "dead")) refuse("Refuse.NotDead", { name });
  draft.require(canBeRaised(draft, patient), "Refuse.LongDead", { name });
  heal(draft, { who, amount: 1, revives: true });
}

/** Ends one effect, or with none named, raises the dead with 1 HP. */
export function pray(
  context: ActionContext,
  { to, patient, effect }: { to: string; patient: string; effect?: string },
): void {
  const town = visit(context, to, "temple");
  context.now({ kind: "bless", who: patient, effect });
  const person = context.draft.person(patient);
  if (effect) pay(context, town.curePrice);
  else pay(context, raisingBill(context.draft, town, person), person);
}
