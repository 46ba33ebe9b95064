// Numbers typed into a sheet or a token's bar.
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { changeGold } from "../gold";
import { gainMana, spendMana } from "../magic/mana";
import { addExactly, MAX_AMOUNT } from "../money";
import { refuse } from "../refusal";
import { mention, text } from "../text";
import { requireAmount } from "./adjust";
import { addLevel, gainXP } from "./advancement";
import { has } from "./conditions";
import { heal, hurt } from "./health";
import { hitPointsAtLevel, moveMaximum, requireLevel } from "./pools";
import type { ActorState } from "./types";
import type { Creature } from "./types";

export type Pool = "hp" | "maxHP" | "mana" | "gold" | "xp" | "level";

export type Adjustment = { pool: Pool; by: number } | { pool: Pool; to: number };

const stepOf = (adjustment: Adjustment, now: number): number =>
  "by" in adjustment ? adjustment.by : addExactly(adjustment.to, -now);

function requireWithin(adjustment: Adjustment, max: number): void {
  if ("to" in adjustment && adjustment.to > max)
    refuse("Input.OutOfRange", { field: text(`Pool.${adjustment.pool}`), min: 0, max, value: adjustment.to });
}

function setHealth(draft: Draft, creature: Creature, adjustment: Adjustment): void {
  // Someone with no class yet has no maximum to stay under.
  if (!creature.hp.max && "to" in adjustment) creature.hp.max = adjustment.to;
  requireWithin(adjustment, creature.hp.max);
  const by = stepOf(adjustment, creature.hp.value);
  requireAmount(Math.abs(by));
  const who = creature.id;
  // Typed damage has no type, so nothing resists it.
  if (by < 0) hurt(draft, { who, how: "hurt", parts: [{ amount: -by, type: null, magical: false }] });
  if (by <= 0) return;
  draft.require(!has(creature, "dead"), "Refuse.BeyondHealing", { name: mention(creature) });
  heal(draft, { who, amount: by });
}

function setMaximum(draft: Draft, creature: Creature, adjustment: Adjustment): void {
  const max = creature.hp.max + stepOf(adjustment, creature.hp.max);
  if (!Number.isInteger(max) || max < 1 || max > MAX_AMOUNT)
    refuse("Input.OutOfRange", { field: text("Pool.maxHP"), min: 1, max: MAX_AMOUNT, value: max });
  moveMaximum(creature.hp, max);
  draft.report(creature, text("Pool.maxHP"), { amount: max });
}

function setMana(draft: Draft, { id: who, mana }: Creature, adjustment: Adjustment): void {
  requireWithin(adjustment, mana.max);
  const by = stepOf(adjustment, mana.value);
  requireAmount(Math.abs(by));
  if (by >= 0) gainMana(draft, { who, amount: by });
  else if ("by" in adjustment) spendMana(draft, { who, amount: -by });
  else {
    // Spending would take temporary mana first, and leave the typed number unmet.
    mana.value += by;
    draft.report({ id: who }, text("Row.ManaSpent"), { amount: -by, tone: "mana", isAside: true });
  }
}

function setXP(draft: Draft, actor: ActorState, adjustment: Adjustment): void {
  if (!("xp" in actor)) refuse("Refuse.NotCharacter");
  const amount = stepOf(adjustment, actor.xp);
  requireAmount(actor.xp + amount);
  gainXP(draft, { who: actor.id, amount });
  if (amount < 0) draft.record(actor, { event: "xpGained", amount });
}

/** A typed total is compared with the number as it is at the commit, so that it is what ends up there. */
export function setNumber(draft: Draft, { who, ...adjustment }: Adjustment & { who: string }): void {
  const actor = draft.actor(who);
  if (adjustment.pool === "gold") changeGold(draft, { who, by: stepOf(adjustment, actor.gold) });
  else if (adjustment.pool === "xp") setXP(draft, actor, adjustment);
  else {
    const set = { hp: setHealth, maxHP: setMaximum, mana: setMana, level: lowerLevel }[adjustment.pool];
    set(draft, draft.creature(who), adjustment);
  }
}

function lowerLevel(draft: Draft, { id }: Creature, adjustment: Adjustment): void {
  const person = draft.person(id);
  const level = person.level + stepOf(adjustment, person.level);
  if (level >= person.level) refuse("Refuse.Duplicate");
  moveMaximum(person.hp, hitPointsAtLevel(person, level));
  person.level = level;
  draft.report(person, text("Row.Level", { level }));
}

export async function adjust(context: ActionContext, order: Adjustment): Promise<void> {
  const adjustment: Adjustment =
    "by" in order ? { pool: order.pool, by: order.by } : { pool: order.pool, to: order.to };
  const who = context.actor.id;
  context.headline(text(`Pool.${order.pool}`));
  if (order.pool !== "level") {
    context.onConfirm({ kind: "setNumber", who, ...adjustment });
    return;
  }
  const person = context.draft.person(who);
  const level = person.level + stepOf(adjustment, person.level);
  requireLevel(context.rules, person, level);
  if (level < person.level) context.onConfirm({ kind: "setNumber", who, pool: "level", to: level });
  while (person.level < level) await addLevel(context, person);
}
