import { isBeast, isPerson, type Creature } from "../creatures/types";
import type { Draft } from "../engine/draft";
import { mention, text } from "../text";

/** Temporary mana goes first. */
export function payMana(draft: Draft, creature: Creature, amount: number): void {
  const { mana } = creature;
  const available = mana.value + mana.temp;
  draft.require(available >= amount, "Refuse.NoMana", { name: mention(creature), needed: amount, mana: available });
  const fromTemp = Math.min(mana.temp, amount);
  mana.temp -= fromTemp;
  mana.value = Math.max(0, mana.value - (amount - fromTemp));
}

export function spendMana(draft: Draft, { who, amount }: { who: string; amount: number }): void {
  const creature = draft.creature(who);
  payMana(draft, creature, amount);
  draft.report(creature, text("Row.ManaSpent"), { amount, tone: "mana", isAside: true });
}

export function gainMana(draft: Draft, { who, amount }: { who: string; amount: number }): void {
  const creature = draft.creature(who);
  const gained = Math.max(0, Math.min(amount, creature.mana.max - creature.mana.value));
  if (gained < amount) draft.clamp(creature, "mana.value");
  creature.mana.value += gained;
  draft.record(creature, { event: "manaGained", amount: gained });
}

export function gainTemporaryMana(draft: Draft, { who, amount }: { who: string; amount: number }): void {
  const creature = draft.creature(who);
  if (isBeast(creature)) return;
  creature.mana.temp += amount;
  draft.record(creature, { event: "manaGained", amount, isTemporary: true });
}

/** Makes a change that may move the maximum. What was spent stays spent. */
export function keepingSpentMana(draft: Draft, creature: Creature, change: () => void): void {
  const before = draft.rules.magic.maxMana(creature);
  change();
  const gained = isBeast(creature) ? 0 : draft.rules.magic.maxMana(creature) - before;
  const owed = isPerson(creature) ? creature.manaOwed : 0;
  const left = creature.mana.value + gained - owed;
  creature.mana.max += gained;
  creature.mana.value = Math.max(0, Math.min(creature.mana.max, left));
  if (isPerson(creature)) creature.manaOwed = Math.max(0, -left);
}

export function refillMana(draft: Draft, { who }: { who: string }): void {
  const creature = draft.creature(who);
  if (isPerson(creature)) creature.manaOwed = 0;
  if (creature.mana.value < creature.mana.max) gainMana(draft, { who, amount: creature.mana.max });
  else draft.clamp(creature, "mana.value");
}
