import { has } from "../creatures/conditions";
import { isBeast, type Creature } from "../creatures/types";
import { absorbs } from "../effects/traits";
import type { Draft } from "../engine/draft";
import { consume, itemOn } from "../items/inventory";
import { itemsOf } from "../items/summary";
import { isStone, type Crystal, type Stone } from "../items/types";
import { usesLeft } from "../items/uses";
import { refuse } from "../refusal";
import type { Rules } from "../rule-set";
import type { SpellCost } from "./economy";

const FREE: SpellCost = { mana: 0, burns: false };

export const costOf = (rules: Rules, caster: Creature, stone: Stone): SpellCost =>
  isBeast(caster) ? FREE : rules.magic.cost(caster, stone);

/** Whether the stone could be cast right now, with nobody asked. */
export function canCast(rules: Rules, caster: Creature, stone: Stone): boolean {
  if (stone.type === "crystal" && !usesLeft(stone, caster)) return false;
  if (stone.quantity < 1 || stone.broken || has(caster, "silenced")) return false;
  return (
    isBeast(caster) ||
    (!rules.magic.obstacle(caster, stone) && rules.magic.canAfford(caster, rules.magic.cost(caster, stone).mana, stone))
  );
}

/** The spells that someone could cast on their turn, without burning them. */
export const readySpells = (rules: Rules, caster: Creature): Crystal[] =>
  itemsOf(caster, "crystal").filter(
    (crystal) => !absorbs(crystal) && canCast(rules, caster, crystal) && !costOf(rules, caster, crystal).burns,
  );

/** Whether it can be cast only beyond the caster's means, which some magic rules allow, at a risk. */
export const wouldOverdraw = (rules: Rules, caster: Creature, stone: Stone): boolean =>
  rules.magic.allowsOverdraw === true &&
  !canCast(rules, caster, stone) &&
  canCast({ ...rules, magic: { ...rules.magic, canAfford: () => true } }, caster, stone);

/** Pays what the card quoted, provided that it is still the price. */
export function payForStone(draft: Draft, change: SpellCost & { who: string; item: string }): void {
  const caster = draft.creature(change.who);
  const stone = itemOn(caster, change.item, isStone);
  const obstacle = isBeast(caster) ? null : draft.rules.magic.obstacle(caster, stone);
  if (obstacle) draft.require(false, obstacle.key, obstacle.data);
  const { mana, burns } = costOf(draft.rules, caster, stone);
  if (mana !== change.mana || burns !== change.burns) refuse("Refuse.CostChanged", { item: stone.name });
  draft.rules.magic.pay(draft, caster, mana, stone);
  if (burns) consume(draft, caster, stone);
}
