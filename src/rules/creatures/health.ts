import { CHECK_TARGET, checkTerms } from "../checks/checks";
import { damageTaken, type Blow } from "../combat/damage";
import { sum } from "../dice/terms";
import type { Table } from "../engine/table";
import { text, type Text } from "../text";
import { addCondition, has, isDown, removeCondition } from "./conditions";
import { isBeast, type Creature } from "./types";

export interface Hurt extends Blow {
  who: string;
  verdict: Text;
  /** A later strike of a series, which is discarded once its target has dropped. */
  followUp?: boolean;
}

export function hurt(table: Table, change: Hurt): void {
  const target = table.creature(change.who);
  if (change.followUp && isDown(target)) return;
  const { amount, terms } = damageTaken(target, change);
  if (amount === 0) {
    table.report(target, text("Row.Unharmed"), { amount, terms });
    return;
  }
  table.report(target, change.verdict, { amount, terms, tone: change.half ? "plain" : "hurt" });
  target.hp.value = Math.max(0, target.hp.value - amount);
  if (target.hp.value > 0) return;
  // Reaching 0 counts as a clamp even when exact: the fall depends on every earlier hit.
  table.clamp(target, "hp.value");
  if (!has(target, "dead")) fall(table, target, !change.nonLethal);
}

function fall(table: Table, creature: Creature, lethal: boolean): void {
  const dies = lethal && (isBeast(creature) || !survives(table, creature));
  if (dies) removeCondition(creature, "unconscious");
  addCondition(table, creature, dies ? "dead" : "unconscious");
  if (table.preview) return;
  const fate = isBeast(creature) ? "Row.Defeated" : "Condition.dead";
  table.report(creature, text(dies ? fate : "Condition.unconscious"), { tone: "fall" });
}

function survives(table: Table, creature: Creature): boolean {
  if (table.preview) return true;
  const natural = table.die(20);
  const bonus = sum(checkTerms(creature, "con", "save"));
  const passed = natural + bonus >= CHECK_TARGET;
  table.report(creature, text("Row.DeathSave", { natural, bonus, target: CHECK_TARGET }), { amount: natural + bonus });
  return passed;
}

export function heal(table: Table, change: { who: string; amount: number }): void {
  const target = table.creature(change.who);
  if (has(target, "dead") && !table.force) {
    table.report(target, text("Row.BeyondHealing"));
    return;
  }
  const gained = Math.max(0, Math.min(change.amount, target.hp.max - target.hp.value));
  if (gained < change.amount) table.clamp(target, "hp.value");
  target.hp.value += gained;
  // A foe's row shows the whole amount, since what it gained would give away how hurt it was.
  table.report(target, text("Row.Healed"), { amount: target.side === "foe" ? change.amount : gained, tone: "heal" });
  if (target.hp.value === 0) return;
  removeCondition(target, "unconscious");
  removeCondition(target, "dead");
}

export function setHitPoints(table: Table, change: { who: string; max: number }): void {
  const creature = table.creature(change.who);
  if (has(creature, "dead")) {
    table.report(creature, text("Row.BeyondHealing"));
    return;
  }
  creature.hp = { value: change.max, max: change.max };
  table.clamp(creature, "hp.value");
  removeCondition(creature, "unconscious");
  table.report(creature, text("Roll.HitPoints"), { amount: change.max, tone: "heal" });
}
