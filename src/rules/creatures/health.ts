import { CHECK_TARGET, checkTerms } from "../checks/checks";
import { afterHarm, type Aftermath } from "../combat/aftermath";
import { damageTaken, type Blow } from "../combat/damage";
import { sum } from "../dice/terms";
import type { Table } from "../engine/table";
import { healEntity, hurtEntity } from "../summons/hit-dice";
import { dismissEntityOf } from "../summons/presence";
import { mention, text, type Text } from "../text";
import { addCondition, has, isDown } from "./conditions";
import { endSustained, removeCondition } from "./effects";
import { isUnsettled } from "./pools";
import { isBeast, type Creature } from "./types";

export interface Hurt extends Blow, Aftermath {
  who: string;
  verdict: Text;
  /** Who dealt it, when the card's own actor didn't. */
  by?: string;
  /** A later strike of a series, which is discarded once its target has dropped. */
  followUp?: boolean;
}

export function hurt(table: Table, change: Hurt): void {
  const target = table.creature(change.who);
  const wasDown = isDown(target);
  if (wasDown && (change.followUp === true || target.type === "summon")) return;
  const { amount, terms } = damageTaken(target, change);
  const { by } = change;
  if (amount === 0) {
    table.report(target, text("Row.Unharmed"), { amount, terms, by });
    return;
  }
  table.report(target, change.verdict, { amount, terms, by, tone: "hurt" });
  const lost = Math.min(amount, target.hp.value);
  if (target.type === "summon") hurtEntity(table, target, amount);
  else wound(table, target, lost, !table.rules.onWound(target, amount) && !change.nonLethal);
  afterHarm(table, target, change, { lost, dropped: !wasDown && isDown(target) });
}

function wound(table: Table, target: Creature, lost: number, lethal: boolean): void {
  target.hp.value -= lost;
  removeCondition(table, target, "asleep");
  if (target.hp.value > 0) return;
  // Reaching 0 counts as a clamp even when exact: the fall depends on every earlier hit.
  table.clamp(target, "hp.value");
  if (!has(target, "dead")) fall(table, target, lethal);
}

function fall(table: Table, creature: Creature, lethal: boolean): void {
  const dies = lethal && (isBeast(creature) || !survives(table, creature));
  if (dies) removeCondition(table, creature, "unconscious");
  addCondition(table, creature, dies ? "dead" : "unconscious");
  Object.assign(creature.fight, { fallen: true, longDead: false });
  const fate = isBeast(creature) ? "Row.Defeated" : "Condition.dead";
  if (!table.preview) table.report(creature, text(dies ? fate : "Condition.unconscious"), { tone: "fall" });
  removeCondition(table, creature, "bleeding");
  endSustained(table, creature);
  dismissEntityOf(table, creature);
}

function survives(table: Table, creature: Creature): boolean {
  if (table.preview) return true;
  const natural = table.die(20);
  const bonus = sum(checkTerms(creature, "con", "save"));
  const passed = natural + bonus >= CHECK_TARGET;
  table.report(creature, text("Row.DeathSave", { natural, bonus, target: CHECK_TARGET }), { amount: natural + bonus });
  return passed;
}

export interface Heal {
  who: string;
  amount: number;
  /** How many dice the healing rolled, which is how many a summon rerolls. */
  dice?: number;
  revives?: boolean;
}

export function heal(table: Table, change: Heal): void {
  const target = table.creature(change.who);
  if (target.type === "summon") {
    healEntity(table, target, change.dice ?? 1);
    return;
  }
  if (has(target, "dead") && !change.revives && !table.force) {
    table.report(target, text("Row.BeyondHealing"));
    return;
  }
  const gained = Math.max(0, Math.min(change.amount, target.hp.max - target.hp.value));
  if (gained < change.amount) table.clamp(target, "hp.value");
  target.hp.value += gained;
  table.rules.onHeal(target, gained);
  // A foe's row shows the whole amount, since what it gained would give away how hurt it was.
  table.report(target, text("Row.Healed"), { amount: target.side === "foe" ? change.amount : gained, tone: "heal" });
  if (target.hp.value === 0) return;
  wake(table, target);
  removeCondition(table, target, "bleeding");
}

function wake(table: Table, creature: Creature): void {
  creature.fight.fallen = false;
  for (const condition of ["unconscious", "dead"] as const) removeCondition(table, creature, condition);
}

/** Brings pools back into range, and has falling and waking follow, whatever moved the numbers. Someone whom the GM gets back on their feet has 1 HP. */
export function reconcile(table: Table, { who }: { who: string }): void {
  const creature = table.creature(who);
  const { hp, mana, fight } = creature;
  if (creature.type === "summon" || !isUnsettled(creature, isDown(creature))) return;
  hp.value = Math.min(hp.value, hp.max);
  mana.value = Math.min(mana.value, mana.max);
  if (hp.value > 0 || !hp.max) {
    if (fight.fallen && isDown(creature)) table.report(creature, text("Row.GetsUp"), { tone: "heal" });
    if (fight.fallen) wake(table, creature);
  } else if (isDown(creature)) fight.fallen = true;
  else if (fight.fallen) heal(table, { who, amount: 1 });
  else fall(table, creature, true);
}

export function requireNewlyDead(table: Table, creature: Creature): void {
  const name = mention(creature);
  table.require(has(creature, "dead"), "Refuse.NotDead", { name });
  table.require(!creature.fight.longDead, "Refuse.LongDead", { name });
}

export function setHitPoints(table: Table, change: { who: string; max: number }): void {
  const creature = table.creature(change.who);
  if (has(creature, "dead")) {
    table.report(creature, text("Row.BeyondHealing"));
    return;
  }
  creature.hp = { value: change.max, max: change.max };
  table.clamp(creature, "hp.value");
  wake(table, creature);
  table.report(creature, text("Roll.HitPoints"), { amount: change.max, tone: "heal" });
}
