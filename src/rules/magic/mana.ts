import { isBeast, type Creature } from "../creatures/types";
import type { Table } from "../engine/table";
import { mention, text } from "../text";

/** Temporary mana goes first. */
export function payMana(table: Table, creature: Creature, amount: number): void {
  const { mana } = creature;
  const available = mana.value + mana.temp;
  table.require(available >= amount, "Refuse.NoMana", { name: mention(creature), needed: amount, mana: available });
  const fromTemp = Math.min(mana.temp, amount);
  mana.temp -= fromTemp;
  mana.value = Math.max(0, mana.value - (amount - fromTemp));
}

export function spendMana(table: Table, { who, amount }: { who: string; amount: number }): void {
  const creature = table.creature(who);
  payMana(table, creature, amount);
  table.report(creature, text("Row.ManaSpent"), { amount, tone: "mana" });
}

export function gainMana(table: Table, { who, amount }: { who: string; amount: number }): void {
  const creature = table.creature(who);
  const gained = Math.max(0, Math.min(amount, creature.mana.max - creature.mana.value));
  if (gained < amount) table.clamp(creature, "mana.value");
  creature.mana.value += gained;
  table.report(creature, text("Row.ManaGained"), { amount: gained, tone: "mana" });
}

export function gainTemporaryMana(table: Table, { who, amount }: { who: string; amount: number }): void {
  const creature = table.creature(who);
  if (isBeast(creature)) return;
  creature.mana.temp += amount;
  table.report(creature, text("Row.TempMana"), { amount, tone: "mana" });
}

/** Makes a change that may move the maximum. What was spent stays spent. */
export function keepingSpentMana(table: Table, creature: Creature, change: () => void): void {
  const before = table.rules.magic.maxMana(creature);
  change();
  const gained = isBeast(creature) ? 0 : table.rules.magic.maxMana(creature) - before;
  creature.mana.max += gained;
  creature.mana.value = Math.max(0, Math.min(creature.mana.max, creature.mana.value + gained));
}

export function refillMana(table: Table, { who }: { who: string }): void {
  gainMana(table, { who, amount: table.creature(who).mana.max });
}
