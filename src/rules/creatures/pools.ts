// How hit points and mana follow the numbers that they come from.
import { refuse } from "../refusal";
import type { Rules } from "../rule-set";
import { text } from "../text";
import { isPerson, type Character, type Creature } from "./types";

interface Pool {
  value: number;
  max: number;
}

/** A full pool stays full, and any other keeps what fits. */
export function moveMaximum(pool: Pool, max: number): void {
  pool.value = pool.value >= pool.max ? max : Math.min(pool.value, max);
  pool.max = max;
}

/** Whether a creature's pools, or its being up or down, are at odds with the rules. */
export const isUnsettled = ({ hp, mana, fight }: Pick<Creature, "hp" | "mana" | "fight">, down: boolean): boolean =>
  hp.value > hp.max || mana.value > mana.max || (hp.max > 0 && hp.value <= 0 ? !(down && fight.fallen) : fight.fallen);

/** The maximum mana after a change, with whatever effects and bonuses added to it before. */
export const manaAfter = (rules: Rules, before: Creature, after: Creature): number =>
  Math.max(0, before.mana.max + rules.magic.maxMana(after) - rules.magic.maxMana(before));

export function requireLevel({ levels }: Rules, { type }: Character, level: number): void {
  const min = Number(type === "character");
  if (!Number.isInteger(level) || level < min || level > levels.length)
    refuse("Input.OutOfRange", { field: text("Field.level"), min, max: levels.length, value: level });
}

/** The dice of single levels aren't kept, so a lost level takes its share of them. */
export function hitPointsAtLevel({ hp, level, abilities: { con } }: Character, lower: number): number {
  return hp.max && Math.max(1, Math.round(((hp.max - con) * Math.max(1, lower)) / level) + con);
}

/** What a write that is not an action sets. `hp`, `mana` and `maxHP` are there only if it names them. */
export interface Edit {
  after: Creature;
  hp?: number;
  mana?: number;
  maxHP?: number;
  /** How much it adds to the maximum mana directly. */
  manaBonus: number;
}

function grownHitPoints(before: Character, after: Character, throwDie: (faces: number) => number): number {
  let max = after.level < before.level ? hitPointsAtLevel(before, after.level) : before.hp.max;
  for (let level = before.level; level < after.level; level++) max += throwDie(before.hitDie);
  return before.hp.max && Math.max(1, max + after.abilities.con - before.abilities.con);
}

/** Brings the pools of `edit.after` into line with it. */
export function followEdit(rules: Rules, before: Creature, edit: Edit, throwDie: (faces: number) => number): void {
  const { after } = edit;
  const people = isPerson(before) && isPerson(after);
  if (people && after.level !== before.level) requireLevel(rules, after, after.level);
  moveMaximum(after.hp, edit.maxHP ?? (people ? grownHitPoints(before, after, throwDie) : before.hp.max));
  if (people) moveMaximum(after.mana, Math.max(0, manaAfter(rules, before, after) + edit.manaBonus));
  after.mana.value = Math.min(edit.mana ?? after.mana.value, after.mana.max);
  if (edit.hp === undefined) return;

  const value = Math.max(0, Math.min(edit.hp, after.hp.max));
  if (value < after.hp.value) rules.onWound(after, after.hp.value - value);
  else rules.onHeal(after, value - after.hp.value);
  after.hp.value = value;
}
